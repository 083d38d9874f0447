// The way round a patch of hexes.
import type { PackedSheet } from '../packed-sheet.ts';

/** Sides in order, clockwise round what they hold. Each is 6 × its cell + its direction. */
export type Outline = number[];

export function cellOf(side: number): number {
  return Math.floor(side / 6);
}

export function beyond(packed: PackedSheet, side: number): number {
  return packed.next(cellOf(side), side % 6);
}

/** The outlines round each patch of these cells, which are in order, that has one value in `of`. */
export function outlinesOf(
  packed: PackedSheet,
  cells: readonly number[],
  of: Uint8Array | Uint32Array,
): Outline[] {
  const first = cells[0] ?? 0;
  // A bit for each side that has been walked, and one for being among the cells.
  const AMONG = 64;
  const marks = new Uint8Array((cells.at(-1) ?? 0) - first + 1);
  for (const cell of cells) marks[cell - first] = AMONG;
  const joins = (cell: number, other: number): boolean =>
    of[other] === of[cell] &&
    other >= first &&
    other - first < marks.length &&
    marks[other - first]! >= AMONG;

  const outlines: Outline[] = [];
  for (const start of cells) {
    for (let side = 0; side < 6; side++) {
      if (marks[start - first]! & (1 << side) || joins(start, packed.next(start, side))) continue;
      const outline: Outline = [];
      for (let cell = start, direction = side; !(marks[cell - first]! & (1 << direction));) {
        marks[cell - first]! |= 1 << direction;
        outline.push(6 * cell + direction);
        const ahead = packed.next(cell, direction + 1);
        const turnsOut = joins(cell, ahead);
        direction = (direction + (turnsOut ? 5 : 1)) % 6;
        if (turnsOut) cell = ahead;
      }
      outlines.push(outline);
    }
  }
  return outlines;
}

/** The unbroken stretches of an outline whose sides pass a test. If all do, that is the outline itself. */
export function stretchesOf(outline: Outline, passes: (side: number) => boolean): Outline[] {
  const gap = outline.findIndex((side) => !passes(side));
  if (gap < 0) return [outline];
  const stretches: Outline[] = [[]];
  for (const side of [...outline.slice(gap), ...outline.slice(0, gap)]) {
    if (passes(side)) stretches.at(-1)!.push(side);
    else if (stretches.at(-1)!.length > 0) stretches.push([]);
  }
  return stretches.filter((stretch) => stretch.length > 0);
}
