import * as z from 'zod/mini';
import { BadInput, quote } from '../../../core/bad-input.ts';
import { parseName } from '../../../core/design.ts';
import { isRecord } from '../../../core/json.ts';
import { phrase } from '../../../core/language.ts';
import { parser, wholeNumber } from '../../../core/parser.ts';
import { EMPTY, isContent } from './bubbles.ts';
import { gridOf, type Pattern, PATTERNS } from './grid.ts';

export const SECONDS = { least: 20, usual: 120, most: 200, step: 10 } as const;
/** The shots from one fall of a ceiling to the next. */
export const CEILING = { least: 2, usual: 8, most: 30 } as const;
/** The two sizes that a level can have. */
export const DESIGNED = { rows: 9, columns: 12 } as const;
export const IMPORTED = { rows: 10, columns: 8 } as const;

export const SCENERIES = ['meadow', 'reef', 'sawmill', 'cavern', 'stars'] as const;
export type Scenery = (typeof SCENERIES)[number];
export const USUAL_SCENERY: Scenery = 'stars';

/** Where a level departs from the usual rules. Each is absent unless it does. */
export type Choices = {
  /** No time limit, no points for time, and no strays. */
  readonly clock?: false;
  /** A blunt one takes the shot that touches it, and the game goes on. */
  readonly chainsaw?: false | 'blunt';
  /** No bubble appears every 20 seconds. */
  readonly strays?: false;
  readonly rockets?: false;
  /** It comes down a row after every so many shots. */
  readonly ceiling?: number;
  /** A cannon has one shot in the air at a time, and fires by itself if it is left. */
  readonly hurry?: true;
  /** A loaded bubble whose colour has left the board takes the commonest colour that is still there. */
  readonly recolour?: true;
};

/** A level as its maker drew it. */
export type Design = Choices & {
  readonly name: string;
  readonly grid: Pattern;
  readonly cannons: 1 | 2;
  /** It means nothing without the clock. */
  readonly seconds: number;
  /** From the top, a character to a cell. */
  readonly rows: readonly string[];
  /** It changes no result. */
  readonly scenery?: Scenery;
  /** Only in what `modes.ts` makes. New rows come in from above. */
  readonly mode?: 'endless' | 'duel';
};

type Spelt = { readonly [Name in keyof Choices]?: unknown };

/** Leaves out whatever is as usual, so that levels which play alike are written alike. */
export function choicesOf({ clock, chainsaw, strays, rockets, ceiling, hurry, recolour }: Spelt): Choices {
  return {
    ...(clock === false && { clock }),
    ...((chainsaw === false || chainsaw === 'blunt') && { chainsaw }),
    ...(strays === false && clock !== false && { strays }),
    ...(rockets === false && { rockets }),
    ...(typeof ceiling === 'number' && { ceiling }),
    ...(hurry === true && { hurry }),
    ...(recolour === true && { recolour }),
  };
}

/** A copy with none of a setup's other fields. */
export function copyDesign(design: Design): Design {
  const { name, grid, cannons, seconds, rows, scenery, mode } = design;
  return {
    name,
    grid,
    cannons,
    seconds,
    rows: [...rows],
    ...choicesOf(design),
    ...(scenery && { scenery }),
    ...(mode && { mode }),
  };
}

const parseFields = parser(
  z.object({
    name: z.string(),
    grid: z.enum(PATTERNS),
    cannons: z.literal([1, 2]),
    seconds: wholeNumber(SECONDS.least, SECONDS.most),
    rows: z.array(z.string().check(z.maxLength(100))).check(z.minLength(1), z.maxLength(100)),
    clock: z.optional(z.boolean()),
    chainsaw: z.optional(z.literal([true, false, 'blunt'])),
    strays: z.optional(z.boolean()),
    rockets: z.optional(z.boolean()),
    ceiling: z.optional(wholeNumber(CEILING.least, CEILING.most)),
    hurry: z.optional(z.boolean()),
    recolour: z.optional(z.boolean()),
    scenery: z.optional(z.enum(SCENERIES)),
  }),
  {
    '': phrase('the level'),
    name: phrase('the name'),
    grid: phrase('the grid'),
    cannons: phrase('the number of cannons'),
    seconds: phrase('the time in seconds'),
    rows: phrase('the list of rows'),
    'rows.#': (row) => phrase('row {row}', { row }),
    ceiling: phrase('the number of shots that bring the ceiling down'),
    scenery: phrase('the scenery'),
  },
);

export function parseDesign(raw: unknown): Design {
  const fields = parseFields(isRecord(raw) && raw.clock === false ? { seconds: SECONDS.usual, ...raw } : raw);
  const { name, grid: pattern, cannons, seconds, rows, scenery } = fields;
  const columns = rows[0]!.length === IMPORTED.columns ? IMPORTED.columns : DESIGNED.columns;
  const wanted = columns === IMPORTED.columns ? IMPORTED.rows : DESIGNED.rows;
  if (rows.length !== wanted)
    throw new BadInput(
      phrase('a level {columns} cells wide has {wanted} rows, but this has {count}', {
        columns,
        wanted,
        count: rows.length,
      }),
      ['rows'],
    );
  const grid = gridOf({ grid: pattern, rows: [EMPTY.repeat(columns)] });
  rows.forEach((text, row) => {
    const [place, wantedCells] = [['rows', row], grid.lengthOf(row)];
    const stray = text.split('').findIndex((sign) => !isContent(sign));
    if (stray >= 0) {
      const values = { row: row + 1, cell: stray + 1, sign: quote(text.charAt(stray)) };
      throw new BadInput(phrase('row {row}, cell {cell}: {sign} is no kind of bubble', values), place);
    }
    if (text.length !== wantedCells) {
      const values = { row: row + 1, count: text.length, wanted: wantedCells };
      throw new BadInput(
        phrase('row {row} has {count, plural, one {# cell} other {# cells}}, not {wanted}', values),
        place,
      );
    }
  });
  return {
    name: parseName(name),
    grid: pattern,
    cannons,
    seconds,
    rows,
    ...choicesOf(fields),
    ...(scenery && { scenery }),
  };
}
