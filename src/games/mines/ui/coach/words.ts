import { counted } from '../../../../core/words.ts';
import { type Cell, columnOf, rowOf, type Size } from '../../rules/grid.ts';
import { percent } from '../../solver/explain.ts';
import type { Click, Deduction, Review } from '../../solver/report.ts';
import type { Mark } from './marks.ts';

/** More cells than this are counted, not listed. */
const MOST_LISTED = 8;

/** What a screen reader adds to a marked cell's name. */
export const MARK_NOTES: Readonly<Record<Mark, string>> = {
  clue: 'part of the reason',
  safe: 'safe',
  mine: 'must be a mine',
  known: 'known mine',
  guess: 'best guess',
  safest: 'the safest',
  clicked: 'clicked',
  certain: 'certain click',
  forced: 'forced guess',
  needless: 'needless guess',
};

export function chanceNote(chance: number): string {
  if (chance === 0) return MARK_NOTES.safe;
  return chance === 1 ? MARK_NOTES.mine : `${percent(chance)} chance of a mine`;
}

export function placeOf(size: Size, cell: Cell): string {
  return `row ${rowOf(size, cell) + 1}, column ${columnOf(size, cell) + 1}`;
}

/** Where a deduction's marks are, for those who cannot see them. */
export function placesOf(
  size: Size,
  { clues, safe, mines }: Deduction,
  wrongFlags: readonly Cell[] = [],
): string {
  const list = (title: string, cells: readonly Cell[], name = (_index: number): string => ''): string[] => {
    const places = cells.slice(0, MOST_LISTED).map((cell, index) => name(index) + placeOf(size, cell));
    if (cells.length > MOST_LISTED) places.push(`and ${cells.length - MOST_LISTED} more`);
    return places.length === 0 ? [] : [`${title}: ${places.join('; ')}.`];
  };
  const numbers = clues.map(({ cell }) => cell);
  return [
    ...list('Numbers', numbers, (index) => `${clues[index]!.value} at `),
    ...list('Safe', safe),
    ...list('Mines', mines),
    ...list('Wrong flags', wrongFlags),
  ].join(' ');
}

export const VERDICT_NAMES: Readonly<Record<Click['verdict'], string>> = {
  first: 'first click',
  certain: 'certain',
  forced: 'forced guess',
  needless: 'needless guess',
  tangled: 'too tangled to judge',
};

export function countOf({ clicks }: Review, verdict: Click['verdict']): number {
  return clicks.filter((click) => click.verdict === verdict).length;
}

/** The review in a sentence. It names no player, since a replay may be anyone's. */
export function summaryOf(review: Review, won: boolean): string {
  const [forced, needless] = [countOf(review, 'forced'), countOf(review, 'needless')];
  const tangled = countOf(review, 'tangled');
  if (tangled > 0) return `${counted(tangled, 'click')} could not be judged: the position was too tangled.`;
  if (needless > 0)
    return `${['One guess was', 'Two guesses were'][needless - 1] ?? `${needless} guesses were`} needless: a safe cell could be proved.`;
  if (forced > 0) return won ? 'Every guess was forced.' : 'Every guess was forced. Bad luck!';
  return won ? 'Not one guess. Flawless!' : 'The first click met a mine. Bad luck!';
}

type Circumstances = {
  readonly chord: boolean;
  readonly fatal: boolean;
  /** The safe cells that are pointed out all had flags. */
  readonly onlyFlags: boolean;
};

/** Why a click got its verdict. */
export function reasonFor(click: Click, { chord, fatal, onlyFlags }: Circumstances): string {
  switch (click.verdict) {
    case 'first':
      return fatal
        ? 'There was nothing to go on, and this board had a mine here.'
        : 'There was nothing to go on yet.';
    case 'certain':
      return chord
        ? 'Every cell that this chord opened was certain to be safe.'
        : 'This cell was certain to be safe.';
    case 'tangled':
      return 'This position was too tangled to work out in full.';
    case 'needless':
      return `${riskOf(click.risk, chord)}. ${onlyFlags ? 'A crossed-out flag' : 'A tick'} marks what was certain to be safe.`;
    case 'forced': {
      const others = hadSaferCell(click)
        ? `. At the diamond the chance was ${percent(click.leastRisk)}.`
        : `, and no cell was safer.${fatal ? ' Bad luck!' : ''}`;
      return `No cell was certain to be safe. ${riskOf(click.risk, chord)}${others}`;
    }
  }
}

function riskOf(risk: number, chord: boolean): string {
  if (risk < 1) return `The chance of a mine ${chord ? 'in this chord' : 'here'} was ${percent(risk)}`;
  return chord
    ? 'A flag was wrong, so this chord was certain to hit a mine'
    : 'This cell was certain to be a mine';
}

/** By enough to show in whole percents. */
export function hadSaferCell({ risk, leastRisk }: { risk: number; leastRisk: number }): boolean {
  return percent(risk) !== percent(leastRisk);
}
