// The figures by which an archive's games are sorted, averaged and drawn.
import { t } from '../../../../core/language.ts';
import { decimal } from '../../../../core/words.ts';
import type { ArchivedReplay } from '../../../../ui/archive.ts';
import type { Point } from '../../../../ui/widgets/trend.tsx';
import { percent } from '../../../../ui/words.ts';
import { leastBbbv, SUMMED } from '../../rankings.ts';
import type { Cause, Summary } from './summary.ts';

export type Row = ArchivedReplay<Summary>;

export type Measure = {
  readonly name: string;
  /** Undefined where a game has none. */
  readonly of: (game: Summary) => number | undefined;
  readonly show: (value: number) => string;
  readonly best: 'least' | 'most';
};

const asShare = (share: number): string => percent(share, 1);

export const MEASURES = {
  // Ranked times are quoted in seconds, however long.
  time: { name: t('Time'), of: ({ ms }) => ms, show: (ms) => decimal(ms / 1000, 3), best: 'least' },
  bbbv: { name: t('3BV'), of: ({ bbbv }) => bbbv, show: String, best: 'most' },
  speed: {
    name: t('3BV/s'),
    of: ({ solved, ms }) => (ms > 0 ? (1000 * solved) / ms : undefined),
    show: (speed) => decimal(speed, 2),
    best: 'most',
  },
  efficiency: {
    name: t('Efficiency'),
    of: ({ solved, clicks }) => (clicks > 0 ? solved / clicks : undefined),
    show: asShare,
    best: 'most',
  },
  needless: {
    name: t('Needless guesses'),
    of: ({ needless }) => needless,
    show: (count) => decimal(count, Math.round(10 * count) % 10 === 0 ? 0 : 1),
    best: 'least',
  },
  wins: { name: t('Win rate'), of: ({ result }) => Number(result === 'won'), show: asShare, best: 'most' },
} as const satisfies Record<string, Measure>;
export type MeasureName = keyof typeof MEASURES;

/** A pace is taken only from wins: a game that is lost at once would beat every record. Assisted games never count. */
export function pointsOf(rows: readonly Row[], name: MeasureName): Point[] {
  const winsOnly = name !== 'wins' && name !== 'needless';
  return rows.flatMap(({ playedAt, summary }) => {
    const counts = !summary.assisted && (!winsOnly || summary.result === 'won');
    const value = counts ? MEASURES[name].of(summary) : undefined;
    return value === undefined ? [] : [{ playedAt, value }];
  });
}

/** As in the score tables, a board of too little 3BV sets no record. */
export function bestOf(rows: readonly Row[], name: 'time' | 'speed'): number | undefined {
  const kind = name === 'time' ? 'time' : 'pace';
  const fit = rows.filter(({ summary }) => summary.bbbv >= leastBbbv(summary.board, kind));
  const values = pointsOf(fit, name).map(({ value }) => value);
  return values.toSorted((a, b) => a - b).at(MEASURES[name].best === 'least' ? 0 : -1);
}

/** The best times on the three boards that the rankings add up, if each has one. */
export function summedTimes(rows: readonly Row[]): number[] | undefined {
  const times = SUMMED.flatMap(
    (board) =>
      bestOf(
        rows.filter(({ summary }) => summary.board === board),
        'time',
      ) ?? [],
  );
  return times.length === SUMMED.length ? times : undefined;
}

/** Each cause with the games that it lost, the costliest first. */
export function lossesOf(rows: readonly Row[]): [Cause, number][] {
  const losses = new Map<Cause, number>();
  for (const { summary } of rows)
    if (summary.cause) losses.set(summary.cause, (losses.get(summary.cause) ?? 0) + 1);
  return [...losses].toSorted((a, b) => b[1] - a[1]);
}

export type Order = { readonly by: MeasureName | 'date'; readonly rising: boolean };

/** By a pace, wins come first whichever way it runs. */
export function sorted(rows: readonly Row[], { by, rising }: Order): Row[] {
  if (by === 'date') return rising ? [...rows] : rows.toReversed();
  const isPace = by !== 'bbbv' && by !== 'needless';
  const group = ({ summary }: Row): number =>
    Number(isPace && (summary.result !== 'won' || summary.assisted));
  const value = ({ summary }: Row): number => (MEASURES[by].of(summary) ?? 0) * (rising ? 1 : -1);
  return rows.toSorted((a, b) => group(a) - group(b) || value(a) - value(b));
}
