// Edits to the picture of a shape.
import { MOST } from '../../../../kits/cards/rule-file/rule-file.ts';
import { CARD_MARK } from '../../../../kits/cards/rule-file/shape.ts';

type Rows = readonly string[];

const GAP = '.';

function rowsOf(...counts: number[]): Rows {
  const widest = Math.max(...counts);
  return counts.map((cards) => GAP.repeat(widest - cards) + Array(cards).fill(CARD_MARK).join(GAP));
}

export const SHAPES: Readonly<Record<string, Rows>> = {
  Triangle: rowsOf(1, 2, 3, 4, 5, 6, 7),
  Peaks: ['...o.....o.....o', '..o.o...o.o...o.o', '.o.o.o.o.o.o.o.o.o', 'o.o.o.o.o.o.o.o.o.o'],
  Diamond: rowsOf(1, 2, 3, 4, 5, 4, 3, 2, 1),
  Wall: rowsOf(7, 6, 7, 6),
};

/** In the middle of the widest picture that there can be, so that it has room to grow on both sides. */
export function widened(rows: Rows): string[] {
  const margin = (MOST.shapeWidth - Math.max(...rows.map((row) => row.length))) >> 1;
  return rows.map((row) => (GAP.repeat(margin) + row).padEnd(MOST.shapeWidth, GAP));
}

/** Takes away the card that lies on this half place, or else puts one there, in place of any that it would overlap. */
export function toggled(rows: Rows, row: number, x: number): Rows {
  const wide = widened(rows);
  const marks = wide[row]!.split('');
  const under = [x, x - 1].find((at) => marks[at] === CARD_MARK);
  const left = Math.min(x, MOST.shapeWidth - 1);
  if (under === undefined) {
    marks.fill(GAP, Math.max(0, left - 1), left + 2);
    marks[left] = CARD_MARK;
  } else {
    marks[under] = GAP;
  }
  return wide.with(row, marks.join(''));
}

/** A new row covers the one above it, as in a pyramid. */
export function withRows(rows: Rows, count: number): Rows {
  if (count <= rows.length) return rows.slice(0, count);
  const wide = widened(rows);
  const above = wide.at(-1)!;
  let row = '';
  for (let x = 0; x < MOST.shapeWidth; x++) {
    const covers = above[x - 1] === CARD_MARK || above[x + 1] === CARD_MARK;
    row += covers && !row.endsWith(CARD_MARK) ? CARD_MARK : GAP;
  }
  return withRows([...wide, row], count);
}
