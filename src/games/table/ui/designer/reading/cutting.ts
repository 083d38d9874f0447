// Where to cut a picture of a whole sheet of counters or cards.
import type { Rect } from '../../../../../kits/hex/index.ts';
import type { Size } from '../../../rules/table.ts';

/** The margins and the gap are in pixels. */
export type Cuts = Readonly<Record<'columns' | 'rows' | 'left' | 'top' | 'right' | 'bottom' | 'gap', number>>;

/**
 * Row by row, in whole pixels and all of one size. A sheet of backs is `mirrored`, as it is when printed on the other
 * side. Empty if the margins leave no room.
 */
export function boxesCut(sheet: Size, cuts: Cuts, mirrored = false): Rect[] {
  const { columns, rows, left, top, right, bottom, gap } = cuts;
  const across = (sheet.width - left - right + gap) / columns;
  const down = (sheet.height - top - bottom + gap) / rows;
  const [width, height] = [Math.floor(across - gap), Math.floor(down - gap)];
  if (!(width >= 2 && height >= 2)) return [];
  return Array.from({ length: columns * rows }, (_, index) => {
    const x = Math.round(left + (index % columns) * across);
    const y = Math.round(top + Math.floor(index / columns) * down);
    return { x: mirrored ? sheet.width - x - width : x, y, width, height };
  });
}

/** Whether RGBA pixels are all of about one colour. */
export function isBlank(pixels: ArrayLike<number>): boolean {
  for (let at = 4; at < pixels.length; at++) if (Math.abs(pixels[at]! - pixels[at % 4]!) > 12) return false;
  return true;
}
