import type { VNode } from 'preact';
import { t } from '../../core/language.ts';
import { rich } from '../rich.tsx';
import { dateOnly } from '../words.ts';
import './trend.css';

export type Point = { readonly playedAt: number; readonly value: number };

const LONGEST_AVERAGE = 50;
/** The share of games, at the worse end, that may fall off the graph. One left running would flatten the rest. */
const OUTLIERS = 0.02;
/** More would only cover each other. */
const MOST_DRAWN = 1000;

export function mean(points: readonly Point[]): number {
  return points.reduce((sum, { value }) => sum + value, 0) / points.length;
}

type Props = {
  /** Oldest first. */
  readonly points: readonly Point[];
  readonly best: 'least' | 'most';
  readonly show: (value: number) => string;
  /** What one point is. */
  readonly noun: 'game' | 'win' | 'sum';
  /** A rate has only its average to show, since each point is 0 or 1. A record is only ever bettered. */
  readonly kind: 'results' | 'rate' | 'record';
};

/** A dot for each point, in the order of play, with lines for the running average and the best so far. */
export function Trend({ points, best, show, noun, kind }: Props): VNode {
  if (points.length < 2)
    return (
      <p class="soft">
        {t(
          '{noun, select, win {The graph needs at least two wins.} sum {The graph needs at least two sums.} other {The graph needs at least two games.}}',
          { noun },
        )}
      </p>
    );

  const span = kind === 'record' ? 1 : Math.min(LONGEST_AVERAGE, Math.ceil(points.length / 5));
  const stride = Math.ceil(points.length / MOST_DRAWN);
  const starts = Array.from({ length: Math.ceil((points.length - span) / stride) + 1 }, (_, step) =>
    Math.min(step * stride, points.length - span),
  );
  const averages = starts.map((start) => mean(points.slice(start, start + span)));
  const dots = kind === 'rate' ? [] : points.map(({ value }) => value);
  const sign = best === 'least' ? 1 : -1;
  const inOrder = dots.toSorted((a, b) => sign * (a - b));
  const ends = [...averages, ...inOrder.slice(0, Math.ceil(dots.length * (1 - OUTLIERS)))];
  const [low, high] = [ends.reduce((a, b) => Math.min(a, b)), ends.reduce((a, b) => Math.max(a, b))];
  const x = (index: number): string => ((100 * index) / (points.length - 1)).toFixed(2);
  const y = (value: number): string => (high > low ? (100 * (high - value)) / (high - low) : 50).toFixed(2);

  let [record, steps] = [sign * Infinity, ''];
  for (const [index, value] of kind === 'results' ? dots.entries() : []) {
    if (sign * value >= sign * record || value < low || value > high) continue;
    record = value;
    steps += steps ? `H${x(index)}V${y(value)}` : `M${x(index)} ${y(value)}`;
  }

  const ofEnds = {
    span,
    first: <strong>{show(averages[0]!)}</strong>,
    last: <strong>{show(averages.at(-1)!)}</strong>,
  };
  return (
    <figure class="trend" dir="ltr">
      <div class="trend-scale" aria-hidden="true">
        {[high, (high + low) / 2, low].map((value, index) => (
          <span key={index}>{show(value)}</span>
        ))}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="rules" d="M0 0H100M0 50H100M0 100H100" />
        {steps && <path class="record" d={`${steps}H100`} />}
        <path
          class={dots.length > 100 ? 'dots many' : 'dots'}
          d={dots
            .map((value, index) =>
              index % stride > 0 || value < low || value > high ? '' : `M${x(index)} ${y(value)}h0`,
            )
            .join('')}
        />
        <path
          class="average"
          d={`M${averages.map((value, index) => `${x(starts[index]! + span - 1)} ${y(value)}`).join('L')}`}
        />
      </svg>
      <div class="trend-dates">
        <bdi>{dateOnly(points[0]!.playedAt)}</bdi>
        <bdi>{dateOnly(points.at(-1)!.playedAt)}</bdi>
      </div>
      <figcaption class="reads">
        {noun === 'game' &&
          rich(
            '{span, plural, one {First game: {first}. Last game: {last}.} other {First # games: {first}. Last # games: {last}.}}',
            ofEnds,
          )}
        {noun === 'win' &&
          rich(
            '{span, plural, one {First win: {first}. Last win: {last}.} other {First # wins: {first}. Last # wins: {last}.}}',
            ofEnds,
          )}
        {noun === 'sum' && rich('First sum: {first}. Last sum: {last}.', ofEnds)}{' '}
        <small>
          {span > 1 && t('The solid line is the average of {span} in a row.', { span })}{' '}
          {steps && t('The dashed line is the best so far.')}
        </small>
      </figcaption>
    </figure>
  );
}
