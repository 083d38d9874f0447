// Puts hints into words. It imports no solver, so a page can load it alone.
import { t } from '../../../../core/language.ts';
import { listed, sentences } from '../../../../core/words.ts';
import type { Clue, Deduction, Hint } from './report.ts';

/** From two up. One is worded by each message, since it agrees with its noun in many languages. */
const NUMERALS = [t('two'), t('three'), t('four'), t('five'), t('six'), t('seven'), t('eight')];
/** More numbers than this are counted, not listed. */
const MOST_NAMED = 5;

/** What to say while the hint's cell, or its first step, is highlighted. */
export function explainHint(hint: Hint): string {
  switch (hint.kind) {
    case 'start':
      return t('Start here.');
    case 'over':
      return t('This game is over.');
    case 'tangled':
      return t('This position is too tangled to work out in full. This cell looks as good as any.');
    case 'guess': {
      const [risk, leastRisk] = [percent(hint.risk), percent(hint.leastRisk)];
      return risk === leastRisk
        ? t('No cell is certain. This is the best guess, with a mine {risk} of the time.', { risk })
        : t(
            'No cell is certain. This is the best guess, with a mine {risk} of the time: the safest cell has {leastRisk}, but would help less.',
            { risk, leastRisk },
          );
    }
    case 'certain': {
      const { steps, wrongFlags } = hint;
      const reason = explain(steps[0]);
      if (wrongFlags.length === 0) return reason;
      const warning =
        wrongFlags.length === 1 ? t('One of your flags is wrong.') : t('Some of your flags are wrong.');
      return sentences(warning, steps.length > 1 && t('To see why, start here.'), reason);
    }
  }
}

/** One or two sentences, to be read while the deduction's numbers and cells are highlighted. */
export function explain(deduction: Deduction): string {
  const { clues, safe } = deduction;
  switch (deduction.kind) {
    case 'one-number':
      return oneNumber(clues[0]!);
    case 'two-numbers':
      return twoNumbers(clues[0]!, clues[1]!, deduction);
    case 'several-numbers': {
      const clash = t(
        'With a mine in {safe, plural, one {the cell} other {any cell}} marked safe, {clues, select, listed {the {numbers}} other {these {numbers} numbers}} cannot all be right.',
        { safe: safe.length, ...named(clues) },
      );
      return sentences(clash, conclusion(deduction));
    }
    case 'mine-count':
      return mineCount(deduction);
  }
}

/** In percent. Only what is certain reads as 0 or 100. */
export function figureOf(chance: number): string {
  if (chance > 0 && chance < 0.01) return '<1';
  if (chance > 0.99 && chance < 1) return '>99';
  // Two cells that both have 37.5% must read alike, though their last bits may differ.
  return String(Math.round(100 * chance + 1e-9));
}

export function percent(chance: number): string {
  const figure = figureOf(chance);
  if (figure === '<1') return t('under 1%');
  return figure === '>99' ? t('over 99%') : t('{figure}%', { figure });
}

function oneNumber({ value, needs, covered }: Clue): string {
  const cells = covered.length;
  if (value === 0)
    return t(
      'An empty cell touches no mines, so the covered {cells, plural, one {cell is} other {cells are}} safe.',
      { cells },
    );
  if (needs === 0) {
    return t(
      'This {value} already touches {value, plural, one {a mine} other {{spelt} mines}}, so its other {cells, plural, one {cell is} other {cells are}} safe.',
      { value, spelt: spelt(value), cells },
    );
  }
  const values = { value, cells, spelt: spelt(cells) };
  return needs === value
    ? t(
        'This {value} touches only {cells, plural, =2 {two covered cells, so both are mines} one {one covered cell, so it is a mine} other {{spelt} covered cells, so all of them are mines}}.',
        values,
      )
    : t(
        'This {value} needs {cells, plural, =2 {two more mines and has only two cells left, so both are mines} one {one more mine and has only one cell left, so it is a mine} other {{spelt} more mines and has only {spelt} cells left, so all of them are mines}}.',
        values,
      );
}

function twoNumbers(first: Clue, second: Clue, { safe, mines }: Deduction): string {
  const areAlike = first.value === second.value;
  const values = {
    first: first.value,
    second: second.value,
    hasSome: first.needs < first.value,
    needs: first.needs,
    spelt: spelt(first.needs),
    allows: second.needs,
    allowsSpelt: spelt(second.needs),
    safe: safe.length,
    mines: mines.length,
  };
  if (mines.length === 0) {
    return areAlike
      ? t(
          'One {first} {hasSome, select, true {still needs} other {needs}} {needs, plural, one {one mine, and it} other {{spelt} mines, and they}} can only be in the cells shared with the other {second}. That is all the other {second} needs, so its remaining {safe, plural, one {cell is} other {cells are}} safe.',
          values,
        )
      : t(
          'The {first} {hasSome, select, true {still needs} other {needs}} {needs, plural, one {one mine, and it} other {{spelt} mines, and they}} can only be in the cells shared with the {second}. That is all the {second} needs, so its remaining {safe, plural, one {cell is} other {cells are}} safe.',
          values,
        );
  }
  return areAlike
    ? t(
        'One {first} {hasSome, select, true {still needs} other {needs}} {needs, plural, one {one mine} other {{spelt} mines}}, but the other {second} allows only {allows, plural, one {one} other {{allowsSpelt}}} in the cells they share. So the first {first}’s remaining {mines, plural, one {cell is a mine} other {cells are mines}}{safe, plural, =0 {} one {, and the other {second}’s remaining cell is safe} other {, and the other {second}’s remaining cells are safe}}.',
        values,
      )
    : t(
        'The {first} {hasSome, select, true {still needs} other {needs}} {needs, plural, one {one mine} other {{spelt} mines}}, but the {second} allows only {allows, plural, one {one} other {{allowsSpelt}}} in the cells they share. So the {first}’s remaining {mines, plural, one {cell is a mine} other {cells are mines}}{safe, plural, =0 {} one {, and the {second}’s remaining cell is safe} other {, and the {second}’s remaining cells are safe}}.',
        values,
      );
}

function mineCount(deduction: Deduction & { kind: 'mine-count' }): string {
  const { clues, safe, mines, minesLeft, fewest } = deduction;
  if (safe.length === 0) {
    return t(
      'Every safe cell is open, so the last covered {mines, plural, one {cell is a mine} other {cells are mines}}.',
      { mines: mines.length },
    );
  }
  const values = { left: minesLeft, spelt: spelt(minesLeft), safe: safe.length, ...named(clues) };
  if (minesLeft === 0)
    return t(
      'All the mines are found, so the remaining {safe, plural, one {cell is} other {cells are}} safe.',
      values,
    );
  const reason =
    fewest === minesLeft
      ? t(
          'Only {left, plural, one {one mine is} other {{spelt} mines are}} left, and {clues, select, single {this {numbers} needs} listed {the {numbers} need} other {these {numbers} numbers need}} {left, plural, =2 {both} one {it} other {them all}}, with none to spare.',
          values,
        )
      : t(
          'Exactly {left, plural, one {one mine is} other {{spelt} mines are}} left, and with a mine in {safe, plural, one {the cell} other {any cell}} marked safe, no way of fitting {clues, select, single {this {numbers}} listed {the {numbers}} other {these {numbers} numbers}} adds up to that.',
          values,
        );
  return sentences(reason, conclusion(deduction));
}

function conclusion({ safe, mines }: Deduction): string {
  return t(
    'So {safe, plural, one {that cell is} other {those cells are}} safe{mines, plural, =0 {} one {, and one other must be a mine} other {, and {spelt} others must be mines}}.',
    { safe: safe.length, mines: mines.length, spelt: spelt(mines.length) },
  );
}

/** The values for `this 2`, `the 1, 2 and 2` and `these six numbers`. */
function named(clues: readonly Clue[]): { clues: 'single' | 'listed' | 'counted'; numbers: string } {
  if (clues.length > MOST_NAMED) return { clues: 'counted', numbers: spelt(clues.length) };
  const values = clues.toSorted((a, b) => a.cell - b.cell).map(({ value }) => String(value));
  return { clues: values.length === 1 ? 'single' : 'listed', numbers: listed(values) };
}

/** Small counts are spelt out, so that they are not taken for a number on the board. */
function spelt(count: number): string {
  return NUMERALS[count - 2] ?? String(count);
}
