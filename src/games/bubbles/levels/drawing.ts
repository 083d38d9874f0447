import { EMPTY } from '../rules/bubbles.ts';
import { type Choices, choicesOf, type Design, DESIGNED, IMPORTED, SECONDS } from '../rules/design.ts';

/** A level of the campaign, and the line that it begins with. */
export type Lesson = { readonly design: Design; readonly teaches: string };

type Terms = Choices & Partial<Pick<Design, 'cannons' | 'seconds'>>;

/**
 * Reads a level that is drawn with a space between cells. If its second row is one cell short, the grid is
 * staggered. Empty rows at the bottom are left out.
 */
export function lesson(name: string, teaches: string, terms: Terms, picture: string): Lesson {
  const { cannons = 1, seconds = SECONDS.usual } = terms;
  const drawn = picture.trim().replaceAll(' ', '').split('\n');
  const size = drawn[0]!.length === IMPORTED.columns ? IMPORTED : DESIGNED;
  const grid = drawn[1]!.length === size.columns ? 'rectangular' : 'staggered';
  const emptyRow = (row: number): string => EMPTY.repeat(size.columns - (grid === 'staggered' ? row % 2 : 0));
  const rows = Array.from({ length: size.rows }, (_, row) => drawn[row] ?? emptyRow(row));
  return { design: { name, grid, cannons, seconds, rows, ...choicesOf(terms) }, teaches };
}
