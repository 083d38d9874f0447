import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { translated, t } from '../../../../core/language.ts';
import { withCommas } from '../../../../core/words.ts';
import { rich } from '../../../../ui/rich.tsx';
import { Button } from '../../../../ui/widgets/button.tsx';
import { Select } from '../../../../ui/widgets/fields.tsx';
import { mean, Trend } from '../../../../ui/widgets/trend.tsx';
import { percent } from '../../../../ui/words.ts';
import { LEVEL_NAMES } from '../../formats/level-names.ts';
import { describe } from '../words.ts';
import { GamesTable } from './games-table.tsx';
import {
  bestOf,
  lossesOf,
  type MeasureName,
  MEASURES,
  type Order,
  pointsOf,
  type Row,
  sorted,
  summedTimes,
} from './measures.ts';
import { BLAMELESS, type Cause, CAUSES } from './summary.ts';
import './archive.css';

const PAGE = 50;
const TRENDS = ['time', 'speed', 'efficiency', 'wins', 'needless'] as const;

/** What the player has chosen to look at. */
export type Choices = {
  readonly board: string;
  readonly trend: MeasureName;
  readonly only: 'all' | 'won' | 'flagless' | 'lost' | Cause;
  readonly order: Order;
  readonly listed: number;
};

export function firstChoices(rows: readonly Row[]): Choices {
  const order = { by: 'date', rising: false } as const;
  return { board: boardsOf(rows)[0]![0], trend: 'time', only: 'all', order, listed: PAGE };
}

/** Each kind of board with its number of games, the most played first. */
function boardsOf(rows: readonly Row[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const { summary } of rows) counts.set(summary.board, (counts.get(summary.board) ?? 0) + 1);
  return [...counts].toSorted((a, b) => b[1] - a[1]);
}

export function ArchiveView({ all, choices }: { all: readonly Row[]; choices: Signal<Choices> }): VNode {
  const { board, trend, only, order, listed } = choices.value;
  const choose = (change: Partial<Choices>): void => void (choices.value = { ...choices.value, ...change });
  const games = useRef<HTMLHeadingElement>(null);
  const rows = all.filter(({ summary }) => summary.board === board);
  const losses = lossesOf(rows);
  const times = summedTimes(all);
  const matching = rows.filter(({ summary }) =>
    [
      'all',
      summary.result,
      summary.cause,
      summary.result === 'won' && summary.flagless && 'flagless',
    ].includes(only),
  );
  function list(cause: Cause): void {
    choose({ only: cause, listed: PAGE });
    games.current?.focus({ preventScroll: true });
    // Once the table has its new length.
    requestAnimationFrame(() => games.current?.parentElement?.scrollIntoView());
  }

  function listMore(): void {
    choose({ listed: 2 * listed });
    // The keys go on from the first new game.
    const rowsNow = games.current?.closest('section')?.querySelector('tbody')?.rows;
    requestAnimationFrame(() => rowsNow?.[listed]?.querySelector('a')?.focus({ preventScroll: true }));
  }

  return (
    <div class="mines-archive">
      <section>
        <Select
          label={t('Board')}
          value={board}
          choices={boardsOf(all).map(([each, count]) => [
            each,
            t('{name} {board}: {count, plural, one {# game} other {# games}}', {
              name: translated(LEVEL_NAMES.get(each) ?? '') || describe(each).name,
              board: each.replace('x', '×'),
              count,
            }),
          ])}
          onChange={(chosen) => choose({ board: chosen, only: 'all', listed: PAGE })}
        />
        <Figures rows={rows} />
        {times && (
          <p class="soft">
            {rich('Best Beginner, Intermediate and Expert: {sum}', {
              sum: (
                <span dir="ltr">
                  {times.map(MEASURES.time.show).join(' + ')} ={' '}
                  <strong>{MEASURES.time.show(times.reduce((sum, time) => sum + time))}</strong>
                </span>
              ),
            })}
          </p>
        )}
      </section>
      <section>
        <header>
          <h2>{t('Trend')}</h2>
          <Select
            label={t('Measure')}
            value={trend}
            choices={TRENDS.map((name) => [name, MEASURES[name].name])}
            onChange={(chosen) => choose({ trend: chosen })}
          />
        </header>
        <Trend
          points={pointsOf(rows, trend)}
          best={MEASURES[trend].best}
          show={(value) => withUnit(trend, value)}
          noun={trend === 'wins' || trend === 'needless' ? 'game' : 'win'}
          kind={trend === 'wins' ? 'rate' : 'results'}
        />
      </section>
      <section>
        <h2>{t('What cost most games')}</h2>
        <Losses losses={losses} onPick={list} />
      </section>
      <section>
        <header>
          <h2 ref={games} tabIndex={-1}>
            {t('{count, plural, one {# game} other {# games}}', { count: matching.length })}
          </h2>
          <Select<Choices['only']>
            label={t('Show')}
            value={only}
            choices={[
              ['all', t('All games')],
              ['won', t('Wins')],
              ['flagless', t('Wins with no flags')],
              ['lost', t('Losses')],
              ...losses.map(([cause]) => [cause, CAUSES[cause][0]] as const),
            ]}
            onChange={(chosen) => choose({ only: chosen, listed: PAGE })}
          />
        </header>
        <GamesTable
          rows={sorted(matching, order).slice(0, listed)}
          order={order}
          onOrder={(chosen) => choose({ order: chosen, listed: PAGE })}
        />
        {matching.length > listed && <Button onClick={listMore}>{t('Show more')}</Button>}
      </section>
    </div>
  );
}

/** Outside the table, no heading says that a time is in seconds. */
function withUnit(name: MeasureName, value: number): string {
  const figure = MEASURES[name].show(value);
  return name === 'time' ? t('{seconds} s', { seconds: figure }) : figure;
}

function Figures({ rows }: { rows: readonly Row[] }): VNode {
  function average(name: MeasureName): string {
    const points = pointsOf(rows, name);
    return points.length === 0 ? '–' : withUnit(name, mean(points));
  }
  function best(name: 'time' | 'speed'): string {
    const value = bestOf(rows, name);
    return value === undefined ? '–' : withUnit(name, value);
  }
  const figures = [
    [t('Won', undefined, 'the share of games'), average('wins')],
    [t('Best time'), best('time')],
    [t('Mean time'), average('time')],
    [t('Best 3BV/s'), best('speed')],
    [t('Mean 3BV/s'), average('speed')],
    [t('Efficiency'), average('efficiency')],
  ];
  return (
    <dl class="archive-figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Losses({
  losses,
  onPick,
}: {
  losses: readonly [Cause, number][];
  onPick: (cause: Cause) => void;
}): VNode {
  if (losses.length === 0)
    return (
      <p class="soft">
        {t('No game on this board was lost. Save your losses too, to see what they have in common.')}
      </p>
    );
  const total = losses.reduce((sum, [, count]) => sum + count, 0);
  return (
    <ul class="archive-losses">
      {losses
        .toSorted(([a], [b]) => Number(BLAMELESS.has(a)) - Number(BLAMELESS.has(b)))
        .map(([cause, count]) => (
          <li key={cause} class={BLAMELESS.has(cause) ? 'blameless' : undefined}>
            <button type="button" onClick={() => onPick(cause)}>
              <strong>{CAUSES[cause][0]}</strong>
              <span>
                {withCommas([
                  t('{count, plural, one {# game} other {# games}}', { count }),
                  percent(count, total),
                ])}
              </span>
              <i style={{ width: `${(100 * count) / losses[0]![1]}%` }} />
              <small>{CAUSES[cause][1]}</small>
            </button>
          </li>
        ))}
    </ul>
  );
}
