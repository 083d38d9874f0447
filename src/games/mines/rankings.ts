// The orders in which ranked players compare their wins. A win's score is its board's 3BV.
import type { Ranking, Rankings, Recording } from '../../core/contract.ts';
import { t } from '../../core/language.ts';
import { decimal, sentences } from '../../core/words.ts';
import { boardOf, PRESETS, readTable, tableOf } from './level.ts';
import { withRules } from './rule-words.ts';
import type { Input } from './rules/input.ts';
import { FINISH_RULES, parseSetup, START_RULES } from './rules/setup.ts';

export const SUMMED = [PRESETS.beginner, PRESETS.medium, PRESETS.hard].map(boardOf);

/** The world ranking's limits, which keep a freak of a board from setting a record that nobody could match. */
const LEAST_BBBV = new Map([
  [boardOf(PRESETS.medium), 30],
  [boardOf(PRESETS.hard), 100],
]);
/** On any other board. Two or three quick clicks say nothing of a pace. */
const LEAST_ELSEWHERE = { time: 2, pace: 4 };
type Kind = keyof typeof LEAST_ELSEWHERE;

const sumTable = (start: string, finish: string): string => `sum ${start} ${finish}`;

export function leastBbbv(board: string, kind: Kind): number {
  return LEAST_BBBV.get(board) ?? LEAST_ELSEWHERE[kind];
}

/** A mark counts even if it was taken away again. */
export function isFlagless(inputs: readonly Input[]): boolean {
  return inputs.every(({ kind }) => kind === 'open' || kind === 'chord');
}

// oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the rules took each when it was played.
const inputsOf = ({ log }: Recording): Input[] => log.map(([, , input]) => input as Input);
const boardIn = (table: string): string => table.split(' ')[0]!;
const seconds = (ms: number): string => t('{seconds} s', { seconds: decimal(ms / 1000, 3) });

/** Keeps a ranking to boards of enough 3BV, and says so in its rule. */
function limited(kind: Kind, about: string, ranking: Omit<Ranking, 'rule'>): Ranking {
  return {
    ...ranking,
    measure(recording, bbbv) {
      const least = leastBbbv(boardIn(tableOf(parseSetup(recording.setup))), kind);
      return bbbv >= least ? ranking.measure(recording, bbbv) : undefined;
    },
    rule(table) {
      const { start, finish } = readTable(table);
      if (start === 'imported' || (finish === 'flag' && ranking.id === 'no-flags')) return undefined;
      const [first, second, third] = SUMMED.map((board) => leastBbbv(board, kind));
      const limit =
        table === sumTable(start, finish)
          ? t('The three boards need a 3BV of at least {first}, {second} and {third}.', {
              first,
              second,
              third,
            })
          : t('The board needs a 3BV of at least {least}.', { least: leastBbbv(boardIn(table), kind) });
      return sentences(about, limit);
    },
  };
}

export const rankings: Rankings = {
  version: 1,
  all: [
    limited('time', t('The quickest win.'), {
      id: 'time',
      name: t('Time'),
      best: 'least',
      measure: ({ until }) => until,
      show: seconds,
    }),
    limited('pace', t('The board’s 3BV for each second of a win.'), {
      id: 'speed',
      name: t('3BV/s'),
      best: 'most',
      measure: ({ until }, bbbv) => (until > 0 ? (1000 * bbbv) / until : undefined),
      show: (speed) => t('{speed} 3BV/s', { speed: decimal(speed, 3) }),
    }),
    limited('pace', t('The board’s 3BV for each click of a win, wasted ones included.'), {
      id: 'efficiency',
      name: t('Efficiency'),
      best: 'most',
      measure: (recording, bbbv) =>
        bbbv / inputsOf(recording).reduce((clicks, { wasted = 0 }) => clicks + 1 + wasted, 0),
      show: (share) => t('{figure}%', { figure: decimal(100 * share, 1) }),
    }),
    limited('time', t('The quickest win in which no flag was ever set.'), {
      id: 'no-flags',
      name: t('No flags'),
      best: 'least',
      measure: (recording) => (isFlagless(inputsOf(recording)) ? recording.until : undefined),
      show: seconds,
    }),
  ],
  sums: START_RULES.flatMap((start) =>
    FINISH_RULES.map((finish) => ({
      table: sumTable(start, finish),
      name: withRules(t('Sum of three: 8×8, Medium and Hard'), { start, finish }),
      parts: SUMMED.map((board) => `${board} ${start} ${finish}`),
    })),
  ),
};
