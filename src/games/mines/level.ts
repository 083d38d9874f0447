import * as z from 'zod/mini';
import { BadInput } from '../../core/bad-input.ts';
import { phrase } from '../../core/language.ts';
import { parser, wholeNumber } from '../../core/parser.ts';
import { type Cell, LAST_CELL, MAX_SIDE, type Size } from './rules/grid.ts';
import { countMines, sizeOf } from './rules/minefield.ts';
import { FINISH_RULES, type FinishRule, type Setup, START_RULES, type StartRule } from './rules/setup.ts';

export type Level = Size & {
  readonly mines: number;
  readonly start: StartRule;
  readonly finish: FinishRule;
  /** The player's first click. Without one, the deal picks a cell and marks it. */
  readonly first?: Cell;
};

export const PRESETS = {
  easy: { width: 10, height: 10, mines: 10, start: 'safe', finish: 'open' },
  medium: { width: 16, height: 16, mines: 40, start: 'safe', finish: 'open' },
  hard: { width: 30, height: 16, mines: 99, start: 'safe', finish: 'open' },
  beginner: { width: 8, height: 8, mines: 10, start: 'safe', finish: 'open' },
  'beginner-9': { width: 9, height: 9, mines: 10, start: 'safe', finish: 'open' },
} as const satisfies Record<string, Level>;

/** An opening needs nine cells. A safe start keeps two, or the first click would always win. */
const FEWEST_SAFE_CELLS: Record<StartRule, number> = { safe: 2, opening: 9, 'no-guess': 9 };

function mostMines({ width, height }: Size, start: StartRule): number {
  return width * height - FEWEST_SAFE_CELLS[start];
}

const parseFields = parser(
  z.object({
    width: z.number(),
    height: z.number(),
    mines: z.number(),
    start: z.enum(START_RULES),
    finish: z.enum(FINISH_RULES),
    first: z.exactOptional(wholeNumber(0, LAST_CELL)),
  }),
);

export function parseLevel(raw: unknown): Level {
  const level = parseFields(raw);
  const { width, height, mines, start, first = 0 } = level;
  for (const side of ['width', 'height'] as const) {
    if (!isWithin(level[side], MAX_SIDE))
      throw new BadInput(
        side === 'width'
          ? phrase('the width must be 1 to {most} cells', { most: MAX_SIDE })
          : phrase('the height must be 1 to {most} cells', { most: MAX_SIDE }),
        [side],
      );
  }

  const most = mostMines(level, start);
  const values = {
    width,
    height,
    start: start === 'no-guess' ? 'sure' : start,
    most,
    least: FEWEST_SAFE_CELLS[start] + 1,
  };
  if (most < 1)
    throw new BadInput(
      phrase(
        'a {width}×{height} board{start, select, opening { with an opening start} sure { with no guessing} other {}} is too small: it needs at least {least} cells',
        values,
      ),
      ['width'],
    );
  if (!isWithin(mines, most))
    throw new BadInput(
      phrase(
        'a {width}×{height} board{start, select, opening { with an opening start} sure { with no guessing} other {}} takes 1 to {most} mines',
        values,
      ),
      ['mines'],
    );
  if (first >= width * height) throw new BadInput(phrase('the first cell is off the board'), ['first']);
  return level;
}

function isWithin(value: number, most: number): boolean {
  return Number.isInteger(value) && value >= 1 && value <= most;
}

/** An imported board may hold a number of mines that cannot be dealt. Easy follows such a one. */
export function levelOf({ rows, start, finish }: Setup): Level {
  const level: Level = {
    ...sizeOf(rows),
    mines: countMines(rows),
    start: start === 'imported' ? 'safe' : start,
    finish,
  };
  return isWithin(level.mines, mostMines(level, level.start)) ? level : PRESETS.easy;
}

/** Such as `30x16/99`. */
export function boardOf({ width, height, mines }: Size & { mines: number }): string {
  return `${width}x${height}/${mines}`;
}

/** Best times are kept for each size, mine count, start rule and finish rule: `30x16/99 safe open`. */
export function tableOf({ rows, start, finish }: Setup): string {
  return `${boardOf({ ...sizeOf(rows), mines: countMines(rows) })} ${start} ${finish}`;
}

export function readTable(table: string): Size & { mines: number; start: string; finish: string } {
  const [board = '', start = '', finish = ''] = table.split(' ');
  const [width = 0, height = 0, mines = 0] = board.split(/[x/]/).map(Number);
  return { width, height, mines, start, finish };
}
