import { type Colour, type Content, EMPTY, isSpecial, type Power, Special } from './bubbles.ts';
import type { Cell, Grid } from './grid.ts';
import type { Firing, Removal } from './scene.ts';

const SMALLEST_GROUP = 3;
export const POINTS = { shot: -300, removed: 150, dropped: 250, secondLeft: 50, swept: 5000 } as const;

/** Takes bubbles off a board, and keeps the account of it. */
export class Clearing {
  readonly removals: Removal[] = [];
  readonly firings: Firing[] = [];
  readonly #grid: Grid;
  readonly #contents: Content[];

  constructor(grid: Grid, contents: Content[]) {
    this.#grid = grid;
    this.#contents = contents;
  }

  /** A shot that a bin swallows earns nothing. */
  get points(): number {
    return this.removals.reduce(
      (sum, { how }) => sum + (how === 'dropped' ? POINTS.dropped : how === 'binned' ? 0 : POINTS.removed),
      0,
    );
  }

  /** Settles a shot, then: bins, matching, powers, falling. `reveal` says what a mystery turns out to be. */
  land(cell: Cell, colour: Colour, reveal: () => Power): void {
    const neighbours = this.#grid.neighbours(cell);
    const specials = neighbours.filter((other) => isSpecial(this.#contents[other]!));
    this.#contents[cell] = colour;
    if (specials.some((other) => this.#contents[other] === Special.bin)) this.remove(cell, 'binned', 0);
    else this.#match(cell, colour);
    this.#trigger(specials, colour, reveal);
    if (this.removals.length > 0) this.dropFloating();
  }

  remove(cell: Cell, how: Removal['how'], wave: number): void {
    const bubble = this.#contents[cell]!;
    if (bubble === EMPTY) return;
    this.#contents[cell] = EMPTY;
    this.removals.push({ cell, bubble, how, wave });
  }

  dropFloating(): void {
    const wave = this.removals.reduce((last, removal) => Math.max(last, removal.wave), 0);
    for (const cell of this.#grid.floating(this.#contents)) this.remove(cell, 'dropped', wave);
  }

  #match(start: Cell, colour: Colour): void {
    const group = new Map([[start, 0]]);
    for (const [cell, wave] of group) {
      for (const other of this.#grid.neighbours(cell)) {
        if (this.#contents[other] === colour && !group.has(other)) group.set(other, wave + 1);
      }
    }
    if (group.size >= SMALLEST_GROUP) for (const [cell, wave] of group) this.remove(cell, 'popped', wave);
  }

  /** Breadth first. A special stays on the board until its turn, and is queued only once, so every chain ends. */
  #trigger(first: readonly Cell[], colour: Colour, reveal: () => Power): void {
    const queue = new Map<Cell, { cause: Content; wave: number }>(
      first.map((cell) => [cell, { cause: colour, wave: 1 }]),
    );
    for (const [cell, { cause, wave }] of queue) {
      const special = this.#contents[cell]!;
      this.remove(cell, 'blasted', wave);
      if (!isSpecial(special) || special === Special.bin) continue;
      const power = special === Special.mystery ? reveal() : special;
      this.firings.push({ cell, power, wave });

      const beside = this.#grid.neighbours(cell);
      for (const other of this.#grid.cells) {
        const content = this.#contents[other]!;
        const isHit =
          power === Special.bomb
            ? beside.includes(other)
            : power === Special.star
              ? content === cause
              : this.#grid.rowOf(other) === this.#grid.rowOf(cell);
        if (!isSpecial(content)) {
          if (isHit) this.remove(other, 'blasted', wave + 1);
        } else if ((isHit || beside.includes(other)) && !queue.has(other)) {
          // A chain is given two waves a link, so that the eye can follow it.
          queue.set(other, { cause: power, wave: wave + 2 });
        }
      }
    }
  }
}
