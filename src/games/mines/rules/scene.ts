import { type Cell, columnOf, rowOf, type Size } from './grid.ts';

/** What a cell shows, as one character. An open cell shows its number, `0` to `8`. */
export const Face = {
  covered: '#',
  flag: 'F',
  question: '?',
  // The rest appear only after a loss.
  mine: '*',
  fatalMine: '!',
  wrongFlag: 'X',
} as const;

/** After a loss, the numbers 0 to 8 of the cells that the player had not opened. */
export const UNOPENED_NUMBERS = 'abcdefghi';

export type Status = 'ready' | 'playing' | 'won' | 'lost';

export type Scene = Size & {
  readonly status: Status;
  /** One face for each cell. */
  readonly rows: readonly string[];
  readonly mines: number;
  readonly flags: number;
  /** How many cells the player has opened. */
  readonly opened: number;
  /** The cell to open first, until it is open. */
  readonly first: Cell | null;
  /** The cell of the latest move, and that move's number, for sound and animation. */
  readonly last: { readonly cell: Cell; readonly move: number } | null;
  /** Wasted ones included. */
  readonly clicks: number;
  /** The board's 3BV and how much of it was done. It would give away mines, so it waits for the end. */
  readonly bbbv: { readonly total: number; readonly solved: number } | null;
};

export function isOver(status: Status): status is 'won' | 'lost' {
  return status === 'won' || status === 'lost';
}

export function faceAt(scene: Scene, cell: Cell): string {
  return scene.rows[rowOf(scene, cell)]?.[columnOf(scene, cell)] ?? '';
}

export function isOpen(face: string): boolean {
  return face >= '0' && face <= '8';
}

/** Only a flag protects a cell: a question mark opens like any other cover. */
export function canOpen(face: string): boolean {
  return face === Face.covered || face === Face.question;
}
