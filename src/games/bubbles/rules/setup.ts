import * as z from 'zod/mini';
import { BadInput, quote } from '../../../core/bad-input.ts';
import { parseName, parseOrigin } from '../../../core/design.ts';
import type { Difficulty } from '../../../core/difficulty.ts';
import { parser, wholeNumber } from '../../../core/parser.ts';
import { EMPTY, isContent } from './bubbles.ts';
import { gridOf, type Pattern, PATTERNS } from './grid.ts';

export const SECONDS = { least: 20, usual: 120, most: 200, step: 10 } as const;
/** The two sizes that a level can have. */
export const DESIGNED = { rows: 9, columns: 12 } as const;
export const IMPORTED = { rows: 10, columns: 8 } as const;
export const SEEDS = 0x1_0000_0000;

/** A level as its maker drew it. */
export type Design = {
  readonly name: string;
  readonly grid: Pattern;
  readonly cannons: 1 | 2;
  readonly seconds: number;
  /** From the top, a character to a cell. */
  readonly rows: readonly string[];
};

/** All chance in a play comes from `seed`. `generated` says that the generator made it. */
export type Setup = Design & { readonly seed: number; readonly generated?: Difficulty };

const parseFields = parser(
  z.object({
    name: z.string(),
    grid: z.enum(PATTERNS),
    cannons: z.literal([1, 2]),
    seconds: wholeNumber(SECONDS.least, SECONDS.most),
    rows: z.array(z.string().check(z.maxLength(100))).check(z.minLength(1), z.maxLength(100)),
  }),
  {
    '': 'the level',
    name: 'the name',
    grid: 'the grid',
    cannons: 'the number of cannons',
    seconds: 'the time in seconds',
    rows: 'the list of rows',
    'rows.#': 'row #',
  },
);
const parseSeed = parser(z.object({ seed: wholeNumber(0, SEEDS - 1) }));

export function parseSetup(raw: unknown): Setup {
  return { ...parseDesign(raw), ...parseSeed(raw), ...parseOrigin(raw) };
}

export function parseDesign(raw: unknown): Design {
  const design = parseFields(raw);
  const { rows } = design;
  const columns = rows[0]!.length === IMPORTED.columns ? IMPORTED.columns : DESIGNED.columns;
  const wanted = columns === IMPORTED.columns ? IMPORTED.rows : DESIGNED.rows;
  if (rows.length !== wanted)
    throw new BadInput(`a level ${columns} cells wide has ${wanted} rows, but this has ${rows.length}`, [
      'rows',
    ]);
  const grid = gridOf({ grid: design.grid, rows: [EMPTY.repeat(columns)] });
  rows.forEach((text, row) => {
    const fault = (cause: string): BadInput => new BadInput(`row ${row + 1}${cause}`, ['rows', row]);
    const stray = text.split('').findIndex((sign) => !isContent(sign));
    if (stray >= 0) throw fault(`, cell ${stray + 1}: ${quote(text.charAt(stray))} is no kind of bubble`);
    if (text.length !== grid.lengthOf(row))
      throw fault(` has ${text.length} cells, not ${grid.lengthOf(row)}`);
  });
  return { ...design, name: parseName(design.name) };
}
