import type { Shape } from './rule-file.ts';

/** The place of one card in a shape. Its pile is `place-N`, by its index in the list. */
export type Place = {
  readonly row: number;
  /** Its left edge, in half cards. */
  readonly x: number;
  readonly coveredBy: readonly number[];
  readonly covers: readonly number[];
};

export const CARD_MARK = 'o';

const known = new WeakMap<Shape, readonly Place[]>();

/** Row by row from the top, and from left to right. */
export function placesOf(shape: Shape): readonly Place[] {
  if (!known.has(shape)) known.set(shape, findPlaces(shape.rows));
  return known.get(shape)!;
}

function findPlaces(rows: readonly string[]): Place[] {
  const marks = rows.flatMap((text, row) =>
    text.split('').flatMap((mark, x) => (mark === CARD_MARK ? [{ row, x }] : [])),
  );
  const overlapping = (row: number, x: number): number[] =>
    marks.flatMap((other, index) => (other.row === row && Math.abs(other.x - x) < 2 ? [index] : []));
  return marks.map(({ row, x }) => ({
    row,
    x,
    coveredBy: overlapping(row + 1, x),
    covers: overlapping(row - 1, x),
  }));
}
