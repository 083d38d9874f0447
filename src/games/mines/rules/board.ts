import type { Outcome } from '../../../core/contract.ts';
import { type Bbbv, countBbbv } from './bbbv.ts';
import { Faces } from './faces.ts';
import { type Cell, eachNeighbour, neighbours } from './grid.ts';
import type { Input } from './input.ts';
import { layMinefield, MINE, type Minefield } from './minefield.ts';
import { MARKS } from './refuse.ts';
import { canOpen, Face, isOpen, isOver, type Scene, type Status, UNOPENED_NUMBERS } from './scene.ts';
import type { Setup } from './setup.ts';

/** The private state of one play. It is only ever given inputs that `refuse` has let through. */
export class Board {
  readonly #setup: Setup;
  readonly #field: Minefield;
  readonly #faces: Faces;
  #status: Status = 'ready';
  #flags = 0;
  #opened = 0;
  #clicks = 0;
  #last: Scene['last'] = null;
  #bbbv: Bbbv | undefined;

  constructor(setup: Setup) {
    this.#setup = setup;
    this.#field = layMinefield(setup.rows);
    this.#faces = new Faces(this.#field);
  }

  scene(): Scene {
    const { width, height, mines } = this.#field;
    return {
      width,
      height,
      status: this.#status,
      rows: this.#faces.rows(),
      mines,
      flags: this.#flags,
      opened: this.#opened,
      first: this.#status === 'ready' ? this.#setup.first : null,
      last: this.#last && { ...this.#last },
      clicks: this.#clicks,
      bbbv: this.#bbbv ? { total: this.#bbbv.total, solved: this.#bbbv.solved } : null,
    };
  }

  /** The score is the 3BV solved, which says how far a lost game got. */
  outcome(): Outcome | undefined {
    return this.#bbbv && { winners: this.#status === 'won' ? [0] : [], score: this.#bbbv.solved };
  }

  apply({ kind, cell, wasted = 0 }: Input): void {
    this.#clicks += 1 + wasted;
    this.#last = { cell, move: (this.#last?.move ?? 0) + 1 };
    if (kind === 'open') this.#open([cell]);
    else if (kind === 'chord') this.#open(neighbours(this.#field, cell));
    else this.#mark(cell, MARKS[kind]);

    if (this.#status === 'playing' && this.#isCleared()) this.#status = 'won';
    if (isOver(this.#status)) this.#finish();
  }

  #mark(cell: Cell, face: string): void {
    if (this.#faces.at(cell) === Face.flag) this.#flags--;
    if (face === Face.flag) this.#flags++;
    this.#faces.set(cell, face);
  }

  /** Floods through a queue, since the largest board would overflow the call stack. */
  #open(cells: readonly Cell[]): void {
    this.#status = 'playing';
    const zeros: Cell[] = [];
    const open = (cell: Cell): void => {
      if (!canOpen(this.#faces.at(cell))) return;
      const number = this.#field.numbers[cell];
      if (number === MINE) {
        this.#faces.set(cell, Face.fatalMine);
        this.#status = 'lost';
        return;
      }
      this.#faces.set(cell, String(number));
      this.#opened++;
      if (number === 0) zeros.push(cell);
    };
    for (const cell of cells) open(cell);
    for (const zero of zeros) eachNeighbour(this.#field, zero, open);
  }

  /** With every safe cell open only mines can hold flags, so counting the flags is enough. */
  #isCleared(): boolean {
    const { numbers, mines } = this.#field;
    return (
      this.#opened === numbers.length - mines && (this.#setup.finish === 'open' || this.#flags === mines)
    );
  }

  #finish(): void {
    const { numbers, mines } = this.#field;
    const faces = this.#faces;
    const won = this.#status === 'won';
    this.#bbbv = countBbbv(this.#field, (cell) => isOpen(faces.at(cell)));
    if (won) this.#flags = mines;

    numbers.forEach((number, cell) => {
      const face = faces.at(cell);
      if (face === Face.flag && number !== MINE) faces.set(cell, Face.wrongFlag);
      if (!canOpen(face)) return;
      if (number === MINE) faces.set(cell, won ? Face.flag : Face.mine);
      else faces.set(cell, UNOPENED_NUMBERS.charAt(number));
    });
  }
}
