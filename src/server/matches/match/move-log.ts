import { FIRST_MOVE, type MoveRow } from '../stored/stored-moves.ts';
import { Tickets } from './tickets.ts';

/** Of one place's inputs in one match. Each also counts for what its row costs. */
const MAX_BYTES = 8 * 1024 * 1024;
/** What a row costs besides its text. */
export const ROW_BYTES = 80;
/** The place of a mark that is about the match itself. */
export const NO_PLACE = -1;

/** Numbers a match's moves, holds those that are not yet saved, and knows one that comes again. */
export class MoveLog {
  readonly #code: string;
  readonly #tickets: Tickets[] = [];
  readonly #bytes: number[] = [];
  #unsaved: MoveRow[] = [];
  #count = FIRST_MOVE.number;
  #lastAt = FIRST_MOVE.after;
  /** Of all its inputs, as JSON. */
  characters = 0;
  /** When the last input was made. */
  activeAt = 0;

  constructor(code: string) {
    this.#code = code;
  }

  has(place: number, ticket: string): boolean {
    return this.#tickets[place]?.has(ticket) ?? false;
  }

  isFull(place: number): boolean {
    return (this.#bytes[place] ?? 0) >= MAX_BYTES;
  }

  add(
    place: number,
    at: number,
    madeAt: number,
    input: string | null = null,
    ticket: string | null = null,
  ): void {
    const move = {
      after: this.#lastAt,
      matchCode: this.#code,
      number: this.#count,
      place,
      at,
      madeAt,
      ticket,
      input,
    };
    this.#unsaved.push(move);
    this.recall(move);
  }

  recall({ number, place, madeAt, ticket, input }: MoveRow): void {
    this.#count = number + 1;
    this.#lastAt = madeAt;
    if (input === null) return;
    this.characters += input.length;
    this.activeAt = madeAt;
    this.#bytes[place] = (this.#bytes[place] ?? 0) + ROW_BYTES + input.length;
    if (ticket !== null) (this.#tickets[place] ??= new Tickets()).add(ticket);
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.length > 0;
  }

  takeUnsaved(): MoveRow[] {
    const moves = this.#unsaved;
    this.#unsaved = [];
    return moves;
  }
}
