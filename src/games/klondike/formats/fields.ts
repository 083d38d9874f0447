import { BadInput, quote } from '../../../core/bad-input.ts';
import { phrase } from '../../../core/language.ts';
import type { Board } from '../rules/setup.ts';

/** A board's text may say how many cards make a draw. */
export type StatedBoard = Board & { readonly draw?: 1 | 3 };

/** A board in a file, with the line on which it starts and the name that it has there, if any. */
export type FoundBoard = {
  readonly board: StatedBoard;
  readonly line: number;
  readonly id?: string | number;
};

export function readDraw(text: string): 1 | 3 {
  const word = text.trim().toLowerCase();
  if (word === '1' || word === 'one') return 1;
  if (word === '3' || word === 'three') return 3;
  throw new BadInput(phrase('the draw should be 1 or 3, not {text}', { text: quote(text.trim()) }));
}
