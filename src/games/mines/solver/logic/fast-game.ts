import type { Cell } from '../../rules/grid.ts';
import { MINE } from '../../rules/minefield.ts';
import { learnFromPair } from './pairs.ts';
import { type Dimensions, Position, SAFE, UNKNOWN } from './position.ts';

/** A game played at full speed, without the rules' scenes. Whoever decides on moves is given only `position`. */
export class FastGame {
  readonly position: Position;
  readonly isMine: Uint8Array;
  /** For each cell, mine or not, how many of its neighbours are mines. */
  readonly #numbers: Uint8Array;
  /** How much of what the position has learnt has been acted on. */
  #done = 0;

  constructor(board: Dimensions) {
    this.position = new Position(board);
    this.isMine = new Uint8Array(this.position.cells);
    this.#numbers = new Uint8Array(this.position.cells + 1);
  }

  /** Starts afresh, with all cells covered. */
  begin(mines: readonly Cell[]): void {
    this.position.reset(mines.length);
    this.isMine.fill(0);
    this.#numbers.fill(0);
    this.#done = 0;
    for (const cell of mines) this.#lay(cell, 1);
  }

  get isCleared(): boolean {
    return this.position.unknown === this.position.minesLeft && this.position.safe === 0;
  }

  /** Opens the cells that are marked safe, and all that single numbers prove safe after that. */
  advance(): void {
    const { position } = this;
    const { learnt, states } = position;
    do {
      for (; this.#done < learnt.length; this.#done++) {
        const cell = learnt[this.#done]!;
        if (states[cell] !== SAFE) continue;
        if (this.isMine[cell]) throw new Error('A cell that was proved safe is a mine');
        position.open(cell, this.#numbers[cell]!);
      }
      position.followUp();
    } while (this.#done < learnt.length);
  }

  /** The same, and all that pairs of numbers prove. */
  advanceByPairs(): void {
    do this.advance();
    while (learnFromPair(this.position));
  }

  /** Adds or removes a mine under the player's feet. What is known stays true, but may no longer be provable. */
  flip(cell: Cell): void {
    const { position } = this;
    const wasKnown = position.states[cell] !== UNKNOWN;
    const change = this.isMine[cell] ? -1 : 1;
    if (wasKnown) position.forget(cell);
    this.#lay(cell, change);
    position.minesLeft += change;
    for (const number of position.numbersAround(cell)) position.renumber(number, this.#numbers[number]!);
    if (wasKnown) position.learn(cell, change > 0 ? MINE : SAFE);
  }

  #lay(cell: Cell, change: number): void {
    this.isMine[cell]! += change;
    for (let side = 0; side < 8; side++) this.#numbers[this.position.near[cell * 8 + side]!]! += change;
  }
}
