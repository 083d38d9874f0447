import { t } from '../../../../core/language.ts';
import { sentences } from '../../../../core/words.ts';
import { type Cell, columnOf, rowOf, type Size } from '../../rules/grid.ts';
import { percent } from '../../solver/coach/explain.ts';
import type { Click, Clue, Deduction, Review } from '../../solver/coach/report.ts';
import type { Mark } from './marks.ts';

/** More cells than this are counted, not listed. */
const MOST_LISTED = 8;

/** What a screen reader adds to a marked cell's name. */
export const MARK_NOTES: Readonly<Record<Mark, string>> = {
  clue: t('part of the reason'),
  safe: t('safe'),
  mine: t('must be a mine'),
  known: t('known mine'),
  guess: t('best guess'),
  safest: t('the safest'),
  clicked: t('clicked'),
  certain: t('certain click'),
  forced: t('forced guess'),
  needless: t('needless guess'),
};

export function chanceNote(chance: number): string {
  if (chance === 0) return MARK_NOTES.safe;
  return chance === 1 ? MARK_NOTES.mine : t('{risk} chance of a mine', { risk: percent(chance) });
}

/** A cell's row and column as people count them, for a message. */
export function placeOf(size: Size, cell: Cell): { row: number; column: number } {
  return { row: rowOf(size, cell) + 1, column: columnOf(size, cell) + 1 };
}

/** Where a deduction's marks are, for those who cannot see them. */
export function placesOf(
  size: Size,
  { clues, safe, mines }: Deduction,
  wrongFlags: readonly Cell[] = [],
): string {
  const at = (cell: Cell): string => t('row {row}, column {column}', placeOf(size, cell));
  const numberAt = ({ cell, value }: Clue): string =>
    t('{value} at row {row}, column {column}', { value, ...placeOf(size, cell) });
  return sentences(
    clues.length > 0 && t('Numbers: {places}.', { places: firstOf(clues, numberAt) }),
    safe.length > 0 && t('Safe: {places}.', { places: firstOf(safe, at) }),
    mines.length > 0 && t('Mines: {places}.', { places: firstOf(mines, at) }),
    wrongFlags.length > 0 && t('Wrong flags: {places}.', { places: firstOf(wrongFlags, at) }),
  );
}

function firstOf<Each>(all: readonly Each[], name: (each: Each) => string): string {
  const names = all.slice(0, MOST_LISTED).map((each) => name(each));
  if (all.length > MOST_LISTED) names.push(t('and {count} more', { count: all.length - MOST_LISTED }));
  return names.join('; ');
}

export const VERDICT_NAMES: Readonly<Record<Click['verdict'], string>> = {
  first: t('first click'),
  certain: t('certain'),
  forced: MARK_NOTES.forced,
  needless: MARK_NOTES.needless,
  tangled: t('too tangled to judge'),
};

export function countOf({ clicks }: Review, verdict: Click['verdict']): number {
  return clicks.filter((click) => click.verdict === verdict).length;
}

/** The review in a sentence. It names no player, since a replay may be anyone's. */
export function summaryOf(review: Review, won: boolean): string {
  const [forced, needless] = [countOf(review, 'forced'), countOf(review, 'needless')];
  const tangled = countOf(review, 'tangled');
  if (tangled > 0)
    return t(
      '{count, plural, one {# click} other {# clicks}} could not be judged: the position was too tangled.',
      { count: tangled },
    );
  if (needless > 0)
    return t(
      '{count, plural, =2 {Two guesses were} one {One guess was} other {# guesses were}} needless: a safe cell could be proved.',
      { count: needless },
    );
  if (forced > 0) return won ? t('Every guess was forced.') : t('Every guess was forced. Bad luck!');
  return won ? t('Not one guess. Flawless!') : t('The first click met a mine. Bad luck!');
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
        ? t('There was nothing to go on, and this board had a mine here.')
        : t('There was nothing to go on yet.');
    case 'certain':
      return chord
        ? t('Every cell that this chord opened was certain to be safe.')
        : t('This cell was certain to be safe.');
    case 'tangled':
      return t('This position was too tangled to work out in full.');
    case 'needless': {
      const better = onlyFlags
        ? t('A crossed-out flag marks what was certain to be safe.')
        : t('A tick marks what was certain to be safe.');
      return sentences(riskOf(click.risk, chord), better);
    }
    case 'forced': {
      const noBetter = fatal ? t('No cell was safer. Bad luck!') : t('No cell was safer.');
      const others = hadSaferCell(click)
        ? t('At the diamond the chance was {risk}.', { risk: percent(click.leastRisk) })
        : noBetter;
      return sentences(t('No cell was certain to be safe.'), riskOf(click.risk, chord), others);
    }
  }
}

function riskOf(chance: number, chord: boolean): string {
  if (chance >= 1)
    return chord
      ? t('A flag was wrong, so this chord was certain to hit a mine.')
      : t('This cell was certain to be a mine.');
  const risk = percent(chance);
  return chord
    ? t('The chance of a mine in this chord was {risk}.', { risk })
    : t('The chance of a mine here was {risk}.', { risk });
}

/** By enough to show in whole percents. */
export function hadSaferCell({ risk, leastRisk }: { risk: number; leastRisk: number }): boolean {
  return percent(risk) !== percent(leastRisk);
}
