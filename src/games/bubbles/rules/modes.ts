// The endless game and the duel have no maker: their rows are drawn by chance, and more keep coming.
import { builtIn } from '../../../core/language.ts';
import { type Below, oneOf } from '../../../core/random.ts';
import { type Bubble, type Colour, type Content, EMPTY, mustGo, Special } from './bubbles.ts';
import { chance, Stream } from './chance.ts';
import { type Design, DESIGNED, IMPORTED, SCENERIES, SECONDS } from './design.ts';
import { TICKS_PER_SECOND } from './flight.ts';
import { gridOf } from './grid.ts';
import type { NextRow } from './scene.ts';

export type Mode = NonNullable<Design['mode']>;

/** An endless game that lasts until so many new rows have come counts as won, and so enters the records. */
export const ROWS_FOR_A_RECORD = 10;

type Recipe = {
  readonly name: string;
  readonly size: { readonly rows: number; readonly columns: number };
  readonly openingRows: number;
  /** The row that brings in each colour after the first three. The opening's are row 0, and the next is row 1. */
  readonly moreColours: readonly number[];
  /** In seconds: the wait for the first new row, and how long it takes until rows come twice as often. */
  readonly wait: { readonly first: number; readonly doubling: number };
  /** One new row in so many has a power in it. */
  readonly powerOdds?: number;
};

const RECIPES: Readonly<Record<Mode, Recipe>> = {
  endless: {
    name: builtIn('Endless'),
    size: DESIGNED,
    openingRows: 5,
    moreColours: [0, 10, 30],
    wait: { first: 18, doubling: 120 },
    powerOdds: 3,
  },
  duel: {
    name: builtIn('Duel'),
    size: IMPORTED,
    openingRows: 6,
    moreColours: [0, 0],
    wait: { first: 18, doubling: 90 },
  },
};

const PALETTE: readonly Colour[] = ['r', 'b', 'o', 'g', 'p', 'w'];
const POWERS: readonly Bubble[] = [Special.bomb, Special.bomb, Special.lightning, Special.star];
/** One bubble in so many repeats the one on its left, which makes groups. */
const REPEAT_ODDS = 3;
const FEWEST_BUBBLES = 24;

export function openingOf(mode: Mode, opening: number): Design {
  const { name, size, openingRows } = RECIPES[mode];
  const grid = gridOf({ grid: 'staggered', rows: [EMPTY.repeat(size.columns)] });
  const below = chance(opening, Stream.rows, 0);
  const rows = Array.from({ length: size.rows }, (_, row) =>
    row < openingRows ? drawRow(mode, 0, grid.lengthOf(row), below) : EMPTY.repeat(grid.lengthOf(row)),
  );
  return {
    name,
    grid: grid.pattern,
    cannons: 1,
    seconds: SECONDS.usual,
    rows,
    clock: false,
    chainsaw: false,
    ...(mode === 'duel' && { rockets: false }),
    scenery: oneOf(SCENERIES, below),
    mode,
  };
}

export function drawRow(mode: Mode, nth: number, length: number, below: Below): string {
  const { moreColours, powerOdds } = RECIPES[mode];
  const colours = PALETTE.slice(0, 3 + moreColours.filter((from) => nth >= from).length);
  const row: Bubble[] = [];
  for (let column = 0; column < length; column++)
    row.push(column > 0 && below(REPEAT_ODDS) === 0 ? row.at(-1)! : oneOf(colours, below));
  if (nth > 0 && powerOdds && below(powerOdds) === 0) row[below(length)] = oneOf(POWERS, below);
  return row.join('');
}

/** From a row that came at `ticks` to the next. */
export function ticksBeforeRow(mode: Mode, ticks: number): number {
  const { first, doubling } = RECIPES[mode].wait;
  return Math.ceil((first * TICKS_PER_SECOND) / (1 + ticks / (doubling * TICKS_PER_SECOND)));
}

/** An endless game that is running out of bubbles gets its next row within a second. */
export function hastened(mode: Mode, row: NextRow, contents: readonly Content[], ticks: number): NextRow {
  if (mode !== 'endless' || contents.filter(mustGo).length >= FEWEST_BUBBLES) return row;
  return { at: Math.min(row.at, ticks + TICKS_PER_SECOND), cells: row.cells };
}
