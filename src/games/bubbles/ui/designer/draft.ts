// A draft has a record for each bubble, keyed by its cell number, and one for each setting.
import { UNTITLED } from '../../../../ui/designed/words.ts';
import type { Draft } from '../../../../ui/designer.ts';
import { type Content, EMPTY, isContent } from '../../rules/bubbles.ts';
import { type Cell, gridOf, type Pattern } from '../../rules/grid.ts';
import { choicesOf, type Design, DESIGNED, SCENERIES, SECONDS } from '../../rules/design.ts';

export function blank(grid: Pattern): Design {
  return designOf({ grid, cannons: 1, seconds: SECONDS.usual, ...DESIGNED }, UNTITLED);
}

export function draftOf(design: Design): Draft {
  const { grid, cannons, seconds, rows, scenery } = design;
  const contents = gridOf(design).read(rows);
  const bubbles = [...contents.entries()].filter(([, content]) => content !== EMPTY);
  return {
    grid,
    cannons,
    seconds,
    columns: rows[0]!.length,
    rows: rows.length,
    ...choicesOf(design),
    ...(scenery && { scenery }),
    ...Object.fromEntries(bubbles),
  };
}

export function designOf(draft: Draft, name: string): Design {
  const pattern = draft.grid === 'rectangular' ? 'rectangular' : 'staggered';
  const grid = gridOf({ grid: pattern, rows: [EMPTY.repeat(Number(draft.columns))] });
  const rows = Array.from({ length: Number(draft.rows) }, (_, row) =>
    Array.from({ length: grid.lengthOf(row) }, (__, column) =>
      contentAt(draft, row * grid.columns + column),
    ).join(''),
  );
  const scenery = SCENERIES.find((each) => each === draft.scenery);
  return {
    name,
    grid: pattern,
    cannons: draft.cannons === 2 ? 2 : 1,
    seconds: Number(draft.seconds),
    rows,
    ...choicesOf(draft),
    ...(scenery && { scenery }),
  };
}

export function contentAt(draft: Draft, cell: Cell): Content {
  const sign = draft[cell];
  return typeof sign === 'string' && isContent(sign) ? sign : EMPTY;
}

/** The cells that a maker can fill. */
export function cellsOf(design: Design): Cell[] {
  const grid = gridOf(design);
  return grid.cells.filter((cell) => grid.rowOf(cell) < design.rows.length);
}
