// The player's own bests and progress in one of a game's rankings.
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Ranking, Rankings, Sum } from '../../core/contract.ts';
import { t } from '../../core/language.ts';
import { measureOf, showRank } from '../../core/rankings.ts';
import type { GameUi } from '../../ui/contract.ts';
import { Trend } from '../../ui/widgets/trend.tsx';
import { Card } from '../base/page/page.tsx';
import { Figures } from '../base/page/pairs.tsx';
import type { Site } from '../base/site.ts';
import type { Summary } from '../base/storage/saved-play.ts';
import { HIGH_SCORES_SHOWN, highScores } from '../play/records/records.ts';
import { rankedPlays, readerOf, sumsOverTime } from './ranked-plays.ts';
import { ResultRow } from './result-row.tsx';

type Props = {
  readonly site: Site;
  readonly ui: GameUi;
  /** The same array until the store changes. */
  readonly plays: readonly Summary[];
  readonly rankings: Rankings;
  readonly by: Ranking;
};

const READING = <p class="soft">{t('Reading your wins…')}</p>;

/** Undefined until they have been read. Give its component a key that changes with the tables and the ranking. */
function useRanked({ site, plays, rankings, by }: Props, tables: readonly string[]): Summary[] | undefined {
  const [ranked, setRanked] = useState<Summary[]>();
  useLayoutEffect(() => {
    let isWanted = true;
    void rankedPlays(readerOf(site.plays), plays, tables, rankings, by).then(
      (found) => isWanted && setRanked(found),
    );
    return () => void (isWanted = false);
  }, [plays]);
  return ranked;
}

export function OwnRanking({ table, ...props }: Props & { table: string }): VNode {
  const { site, ui, by } = props;
  const ranked = useRanked(props, [table]);
  const best = ranked && highScores(ranked, table);
  return (
    <>
      <Card title={t('Your high scores')}>
        {!best && READING}
        {best?.length === 0 && <p class="soft">{t('None of your wins has a place here yet.')}</p>}
        <ol class="results ranked" aria-label={t('High scores')}>
          {best?.slice(0, HIGH_SCORES_SHOWN).map((play) => (
            <ResultRow
              key={play.id}
              site={site}
              ui={ui}
              play={play}
              text={showRank(by, play.rank!)}
              note={play.rank![0] === play.ms ? undefined : ui.brief(play, table)}
            />
          ))}
        </ol>
      </Card>
      {best && <Progress by={by} ranked={best} kind="results" />}
    </>
  );
}

export function OwnSum({ sum, ...props }: Props & { sum: Sum }): VNode {
  const { site, ui, by } = props;
  const ranked = useRanked(props, sum.parts);
  if (!ranked) return <Card title={t('Your sum')}>{READING}</Card>;
  const sums = sumsOverTime(ranked, sum.parts);
  const latest = sums.at(-1);
  return (
    <>
      <Card title={t('Your sum')}>
        {latest ? (
          <Figures pairs={[[t('Your bests, added up'), showRank(by, latest.rank)]]} />
        ) : (
          <p class="soft">{t('Win each of these without help, and your bests are added up here.')}</p>
        )}
        <ol class="results" aria-label={t('Your bests')}>
          {sum.parts.map((table) => {
            const [best] = highScores(ranked, table);
            const { name, detail } = ui.describe(table);
            return best ? (
              <ResultRow
                key={table}
                site={site}
                ui={ui}
                play={best}
                text={`${name}: ${showRank(by, best.rank!)}`}
              />
            ) : (
              <li key={table}>
                <span>
                  <strong>{t('{name}: none yet', { name })}</strong> <small>{detail}</small>
                </span>
              </li>
            );
          })}
        </ol>
      </Card>
      <Progress by={by} ranked={sums} kind="record" />
    </>
  );
}

type ProgressProps = {
  readonly by: Ranking;
  readonly ranked: readonly Pick<Summary, 'playedAt' | 'rank'>[];
  readonly kind: 'results' | 'record';
};

export function Progress({ by, ranked, kind }: ProgressProps): VNode | null {
  const points = ranked
    .map(({ playedAt, rank }) => ({ playedAt, value: measureOf(by, rank!) }))
    .toSorted((a, b) => a.playedAt - b.playedAt);
  return points.length < 2 ? null : (
    <Card title={t('Your progress')}>
      <Trend
        points={points}
        best={by.best}
        show={(value) => by.show(value)}
        noun={kind === 'record' ? 'sum' : 'win'}
        kind={kind}
      />
    </Card>
  );
}
