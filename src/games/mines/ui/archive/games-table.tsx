import { ArrowDown, ArrowUp, Film, GraduationCap } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../../../core/language.ts';
import { IconButton } from '../../../../ui/widgets/button.tsx';
import { dateAndTime } from '../../../../ui/words.ts';
import { MEASURES, type Order, type Row } from './measures.ts';
import { CAUSES, type Summary } from './summary.ts';

const COLUMNS = ['time', 'bbbv', 'speed', 'efficiency', 'needless'] as const;

type Props = {
  readonly rows: readonly Row[];
  readonly order: Order;
  readonly onOrder: (order: Order) => void;
};

export function GamesTable({ rows, order, onOrder }: Props): VNode {
  function heading(by: Order['by'], name: string, bestIsLeast: boolean): VNode {
    const isOn = order.by === by;
    const Arrow = order.rising ? ArrowUp : ArrowDown;
    return (
      <th key={by} scope="col" aria-sort={isOn ? (order.rising ? 'ascending' : 'descending') : undefined}>
        <button
          type="button"
          data-repeats
          onClick={() => onOrder({ by, rising: isOn ? !order.rising : bestIsLeast })}
        >
          {name}
          {isOn && <Arrow size={14} />}
        </button>
      </th>
    );
  }
  return (
    <table class="archive-table" aria-label={t('Games')}>
      <thead>
        <tr>
          {heading('date', t('Played'), false)}
          {COLUMNS.map((by) => heading(by, MEASURES[by].name, by === 'time'))}
          <th scope="col" class="archive-links">
            <span class="unseen">{t('Replay and review')}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, playedAt, summary, watch, review }) => (
          <tr key={name} class={summary.result}>
            <th scope="row">
              <strong>{resultOf(summary)}</strong>
              <small title={name}>
                {dateAndTime(playedAt)} · <bdi>{name.split('/').at(-1)}</bdi>
              </small>
            </th>
            {COLUMNS.map((by) => (
              <td key={by}>{figureOf(summary, by)}</td>
            ))}
            <td class="archive-links">
              <IconButton icon={Film} label={t('Watch {name}', { name })} href={watch} />
              {summary.result !== 'unfinished' && (
                <IconButton icon={GraduationCap} label={t('Review {name}', { name })} href={review} />
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function resultOf({ result, cause, assisted, flagless }: Summary): string {
  const won = flagless ? t('Won with no flags') : t('Won');
  const words = cause
    ? t('Lost: {cause}', { cause: CAUSES[cause][0] })
    : result === 'won'
      ? won
      : t('Unfinished');
  return assisted ? t('{result} (assisted)', { result: words }) : words;
}

function figureOf(summary: Summary, by: (typeof COLUMNS)[number]): string {
  if (by === 'bbbv' && summary.result !== 'won') return `${summary.solved}/${summary.bbbv}`;
  const value = MEASURES[by].of(summary);
  return value === undefined ? '–' : MEASURES[by].show(value);
}
