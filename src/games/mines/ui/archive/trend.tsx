import type { VNode } from 'preact';
import { dateOnly } from '../../../../ui/words.ts';
import { mean, type MeasureName, MEASURES, pointsOf, type Row } from './measures.ts';

const LONGEST_AVERAGE = 50;
/** The share of games, at the worse end, that may fall off the graph. One left running would flatten the rest. */
const OUTLIERS = 0.02;

/** A dot for each game, in the order of play, and a line for the running average. */
export function Trend({ rows, name }: { rows: readonly Row[]; name: MeasureName }): VNode {
  const measure = MEASURES[name];
  const points = pointsOf(rows, name);
  const noun = name === 'wins' || name === 'needless' ? 'game' : 'win';
  if (points.length < 2) return <p class="soft">This trend needs at least two {noun}s on this board.</p>;

  const span = Math.min(LONGEST_AVERAGE, Math.ceil(points.length / 5));
  const averages = points.slice(span - 1).map((_, start) => mean(points.slice(start, start + span)));
  const values = points.map(({ value }) => value);
  // A game is won or not, so only the average has anything to show.
  const dots = name === 'wins' ? [] : values;
  const inOrder = dots.toSorted((a, b) => (measure.best === 'least' ? a - b : b - a));
  const ends = [...averages, ...inOrder.slice(0, Math.ceil(dots.length * (1 - OUTLIERS)))];
  const [low, high] = [ends.reduce((a, b) => Math.min(a, b)), ends.reduce((a, b) => Math.max(a, b))];
  const place = (value: number, index: number): string =>
    `${((100 * index) / (points.length - 1)).toFixed(2)} ${(high > low ? (100 * (high - value)) / (high - low) : 50).toFixed(2)}`;

  const show = (value: number): string =>
    name === 'time' ? `${(value / 1000).toFixed(2)} s` : measure.show(value);
  const games = span === 1 ? noun : `${span} ${noun}s`;
  return (
    <figure class="archive-trend">
      <div class="archive-scale" aria-hidden="true">
        {[high, (high + low) / 2, low].map((value, index) => (
          <span key={index}>{show(value)}</span>
        ))}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="rules" d="M0 0H100M0 50H100M0 100H100" />
        <path
          class={dots.length > 100 ? 'dots many' : 'dots'}
          d={dots
            .map((value, index) => (value < low || value > high ? '' : `M${place(value, index)}h0`))
            .join('')}
        />
        <path
          class="average"
          d={`M${averages.map((value, index) => place(value, index + span - 1)).join('L')}`}
        />
      </svg>
      <div class="archive-dates">
        <span>{dateOnly(points[0]!.playedAt)}</span>
        <span>{dateOnly(points.at(-1)!.playedAt)}</span>
      </div>
      <figcaption>
        First {games}: <strong>{show(averages[0]!)}</strong>. Last {games}:{' '}
        <strong>{show(averages.at(-1)!)}</strong>.{' '}
        {span > 1 && <small>The line is the average of {span} in a row.</small>}
      </figcaption>
    </figure>
  );
}
