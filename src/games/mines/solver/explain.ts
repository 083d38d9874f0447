// Puts hints into words. It imports no solver, so a page can load it alone.
import type { Clue, Deduction, Hint } from './report.ts';

const NUMERALS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
/** More numbers than this are counted, not listed. */
const MOST_NAMED = 5;

/** What to say while the hint's cell, or its first step, is highlighted. */
export function explainHint(hint: Hint): string {
  switch (hint.kind) {
    case 'start':
      return 'Start here.';
    case 'over':
      return 'This game is over.';
    case 'tangled':
      return 'This position is too tangled to work out in full. This cell looks as good as any.';
    case 'guess': {
      const risk = `No cell is certain. This is the best guess, with a mine ${percent(hint.risk)} of the time`;
      return percent(hint.risk) === percent(hint.leastRisk)
        ? `${risk}.`
        : `${risk}: the safest cell has ${percent(hint.leastRisk)}, but would help less.`;
    }
    case 'certain': {
      const { steps, wrongFlags } = hint;
      const reason = explain(steps[0]);
      if (wrongFlags.length === 0) return reason;
      const warning = wrongFlags.length === 1 ? 'One of your flags is wrong' : 'Some of your flags are wrong';
      return steps.length === 1 ? `${warning}. ${reason}` : `${warning}. To see why, start here. ${reason}`;
    }
  }
}

/** One or two sentences, to be read while the deduction's numbers and cells are highlighted. */
export function explain(deduction: Deduction): string {
  const { clues } = deduction;
  switch (deduction.kind) {
    case 'one-number':
      return oneNumber(clues[0]!);
    case 'two-numbers':
      return twoNumbers(clues[0]!, clues[1]!, deduction);
    case 'several-numbers':
      return `With a mine in ${anyOf(deduction)}, ${named(clues)} cannot all be right. So ${outcome(deduction)}.`;
    case 'mine-count':
      return mineCount(deduction);
  }
}

/** Only what is certain reads as 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.01) return 'under 1%';
  if (chance > 0.99 && chance < 1) return 'over 99%';
  // Two cells that both have 37.5% must read alike, though their last bits may differ.
  return `${Math.round(100 * chance + 1e-9)}%`;
}

function oneNumber({ value, needs, covered }: Clue): string {
  const count = covered.length;
  if (value === 0) return `An empty cell touches no mines, so the covered ${cellsAre(count)} safe.`;
  if (needs === 0) {
    return `This ${value} already touches ${value === 1 ? 'a mine' : spelt(value, 'mine')}, so its other ${cellsAre(count)} safe.`;
  }
  const verdict = ['it is a mine', 'both are mines'][count - 1] ?? 'all of them are mines';
  return needs === value
    ? `This ${value} touches only ${spelt(count, 'covered cell')}, so ${verdict}.`
    : `This ${value} needs ${spelt(needs, 'more mine')} and has only ${spelt(count, 'cell')} left, so ${verdict}.`;
}

function twoNumbers(first: Clue, second: Clue, { safe, mines }: Deduction): string {
  const areAlike = first.value === second.value;
  const one = `${areAlike ? 'One' : 'The'} ${first.value}`;
  const other = `the ${areAlike ? 'other ' : ''}${second.value}`;
  const needs = `${one} needs ${spelt(first.needs, first.needs < first.value ? 'more mine' : 'mine')}`;
  const restIsSafe = `${other}’s remaining ${cellsAre(safe.length)} safe`;
  if (mines.length === 0) {
    const where = `${first.needs === 1 ? 'it' : 'they'} can only be in the cells shared with ${other}`;
    return `${needs}, and ${where}. That is all ${other} needs, so its remaining ${cellsAre(safe.length)} safe.`;
  }
  const own = `the ${areAlike ? 'first ' : ''}${first.value}’s remaining ${cellsAre(mines.length)}`;
  return (
    `${needs}, but ${other} allows only ${NUMERALS[second.needs]} in the cells they share. ` +
    `So ${own} ${mines.length === 1 ? 'a mine' : 'mines'}${safe.length > 0 ? `, and ${restIsSafe}` : ''}.`
  );
}

function mineCount(deduction: Deduction & { kind: 'mine-count' }): string {
  const { clues, safe, mines, minesLeft, fewest } = deduction;
  if (safe.length === 0) {
    return `Every safe cell is open, so the last covered ${cellsAre(mines.length)} ${mines.length === 1 ? 'a mine' : 'mines'}.`;
  }
  if (minesLeft === 0) return `All the mines are found, so the remaining ${cellsAre(safe.length)} safe.`;
  const left = `${spelt(minesLeft, 'mine')} ${minesLeft === 1 ? 'is' : 'are'} left`;
  if (fewest === minesLeft) {
    const all = ['it', 'both'][minesLeft - 1] ?? 'them all';
    return `Only ${left}, and ${named(clues)} ${clues.length === 1 ? 'needs' : 'need'} ${all}. With none to spare, ${outcome(deduction)}.`;
  }
  return `Exactly ${left}, and with a mine in ${anyOf(deduction)}, no way of fitting ${named(clues)} adds up to that. So ${outcome(deduction)}.`;
}

function anyOf({ safe }: Deduction): string {
  return safe.length === 1 ? 'the cell marked safe' : 'any cell marked safe';
}

function outcome({ safe, mines }: Deduction): string {
  const proved = safe.length === 1 ? 'that cell is safe' : 'those cells are safe';
  if (mines.length === 0) return proved;
  return `${proved}, and ${mines.length === 1 ? 'one other must be a mine' : `${numeral(mines.length)} others must be mines`}`;
}

/** `this 2`, `the 1, 2 and 2`, `these six numbers`. */
function named(clues: readonly Clue[]): string {
  if (clues.length > MOST_NAMED) return `these ${spelt(clues.length, 'number')}`;
  const values = clues.toSorted((a, b) => a.cell - b.cell).map(({ value }) => value);
  return values.length === 1
    ? `this ${values[0]}`
    : `the ${values.slice(0, -1).join(', ')} and ${values.at(-1)}`;
}

function cellsAre(count: number): string {
  return count === 1 ? 'cell is' : 'cells are';
}

/** Small counts are spelt out, so that they are not taken for a number on the board. */
function spelt(count: number, noun: string): string {
  return `${numeral(count)} ${noun}${count === 1 ? '' : 's'}`;
}

function numeral(count: number): string {
  return NUMERALS[count] ?? String(count);
}
