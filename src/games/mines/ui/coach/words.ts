import { counted } from '../../../../ui/words.ts';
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
export function placesOf(size: Size, { clues, safe, mines }: Deduction): string {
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

/** The review in a sentence. */
export function summaryOf(review: Review, won: boolean): string {
  const [forced, needless] = [countOf(review, 'forced'), countOf(review, 'needless')];
  const tangled = countOf(review, 'tangled');
  if (tangled > 0) return `${counted(tangled, 'click')} could not be judged: the position was too tangled.`;
  if (needless > 0)
    return `${needless === 1 ? 'Once' : `${needless} times`} you guessed while a safe cell could be proved.`;
  if (forced > 0)
    return won ? 'You guessed only when you had to.' : 'You guessed only when you had to. Bad luck!';
  return won ? 'Not one guess. Flawless!' : 'The first click met a mine. Bad luck!';
}

/** Why a click got its verdict. A `chord` opened the cells round it, and a `fatal` click ended the game. */
export function reasonFor(click: Click, chord: boolean, fatal: boolean): string {
  const what = chord ? 'This chord' : 'This cell';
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
    case 'needless': {
      if (click.risk === 1) {
        const blunder = chord
          ? 'A flag was wrong, so this chord was certain to hit a mine'
          : 'This cell was certain to be a mine';
        return `${blunder}. A tick marks what was safe.`;
      }
      return `${what} had a mine ${percent(click.risk)} of the time${fatal ? ', and this was one' : ''}. A tick marks what was certain to be safe.`;
    }
    case 'forced': {
      const risk =
        click.risk === 1 ? 'was certain to hit a mine' : `had a mine ${percent(click.risk)} of the time`;
      const others = hadSaferCell(click)
        ? `; the one with the diamond only ${percent(click.leastRisk)}.`
        : `, and none was safer.${fatal ? ' Bad luck!' : ''}`;
      return `No cell was certain to be safe. ${what} ${risk}${others}`;
    }
  }
}

/** By enough to show in whole percents. */
export function hadSaferCell({ risk, leastRisk }: { risk: number; leastRisk: number }): boolean {
  return percent(risk) !== percent(leastRisk);
}
