import { Play, Trophy } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Game, Ranking, Rankings } from '../../core/contract.ts';
import { t, locale } from '../../core/language.ts';
import { seededRandom } from '../../core/random.ts';
import type { TableList } from '../../protocol/scores.ts';
import type { GameBox, GameUi } from '../../ui/contract.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { Choice, Select, Switch } from '../../ui/widgets/fields.tsx';
import { exactTime, percent } from '../../ui/words.ts';
import { gameAddress } from '../base/addresses.ts';
import { hasServer } from '../base/host.ts';
import { ClubTables } from './tables.tsx';
import { useAnswer } from '../base/client/use-answer.tsx';
import { HIGH_SCORES_SHOWN, highScores, statistics } from '../play/records/records.ts';
import { useHeadlines } from './use-headlines.ts';
import { originOf, whyNoRecord } from '../play/records/words.ts';
import { Card, Page } from '../base/page/page.tsx';
import { Figures } from '../base/page/pairs.tsx';
import { route } from '../base/page/router.ts';
import type { Site } from '../base/site.ts';
import { inProgress, type Summary } from '../base/storage/saved-play.ts';
import { changeSettings, settings } from '../base/storage/settings.ts';
import { usePlays } from '../base/storage/play-store.ts';
import { OwnRanking, OwnSum, Progress } from './own-rankings.tsx';
import { ResultRow } from './result-row.tsx';
import { isBetweenSides } from '../play/records/sides.ts';
import './scores-page.css';

const RECENT_SHOWN = 10;

type Props = { readonly site: Site; readonly box: GameBox; readonly ui: GameUi; readonly game: Game };

export async function openScores(site: Site, box: GameBox): Promise<VNode> {
  const [game, ui] = await Promise.all([site.loadGame(box.id), box.open()]);
  return <ScoresPage site={site} box={box} ui={ui} game={game} rankings={await game.rankings?.()} />;
}

/** A choice that the address keeps, so that it outlasts a reload and a visit to a replay. */
function useChoice(name: string): [string | undefined, (value: string) => void] {
  const [chosen, setChosen] = useState(route.peek().fragment.get(name) ?? undefined);
  function choose(value: string): void {
    const fragment = new URLSearchParams(location.hash.slice(1));
    fragment.set(name, value);
    history.replaceState(history.state, '', `${location.pathname}#${fragment.toString()}`);
    setChosen(value);
  }
  return [chosen, choose];
}

function ScoresPage({ site, box, ui, game, rankings }: Props & { rankings: Rankings | undefined }): VNode {
  const plays = usePlays(site.plays, box.id);
  const ended = useMemo(() => plays?.filter((play) => !inProgress(play)), [plays]);
  const played = useMemo(() => new Set(ended?.map((play) => play.table)), [ended]);
  const shown = settings.value.statistics;
  // Between sides a score depends on the opponent, so there are no tables to share.
  const isShared = hasServer() && !isBetweenSides(game);
  const served =
    useAnswer<TableList>(`scores/${box.id}/tables`).answer?.tables.map(({ table }) => table) ?? [];
  const usual = useMemo(() => (isShared ? usualTables(game) : []), [game, isShared]);
  const { fragment } = route.peek();
  const [chosen, choose] = useChoice('table');
  const [chosenBy, chooseBy] = useChoice('by');
  const table = chosen ?? ended?.[0]?.table ?? served[0] ?? usual[0];
  const isDuel = ended?.some((play) => play.duel && play.table === table);
  const sums = rankings?.sums ?? [];
  const sum = sums.find((each) => each.table === table);
  const tables = [
    ...played,
    ...served,
    ...usual,
    ...fragment.getAll('table').filter((asked) => !sums.some((each) => each.table === asked)),
  ];
  const levels = [
    ...named(tables, ui),
    ...sums
      .filter((each) => each === sum || each.parts.some((part) => tables.includes(part)))
      .map((each): [string, string] => [each.table, each.name]),
  ];
  const offered = rankings?.all.filter((ranking) => table !== undefined && ranking.rule(table)) ?? [];
  const ranking = offered.find(({ id }) => id === chosenBy) ?? offered[0];
  /** Undefined for the table's own order. */
  const by = sum || ranking !== rankings?.all[0] ? ranking : undefined;
  const own = plays && rankings && by && { site, ui, plays, rankings, by };
  // It goes through every play, so it is not drawn again for each answer of the server's.
  const results = useMemo(() => {
    const atTable = ended?.filter((play) => play.table === table) ?? [];
    if (table === undefined || atTable.length === 0) return undefined;
    if (isBetweenSides(game) || isDuel)
      return <Outcomes site={site} game={game} ui={ui} plays={atTable.slice(0, RECENT_SHOWN)} />;
    return (
      <Records site={site} plays={atTable} table={table} ui={ui}>
        {own ? (
          <OwnRanking key={`${table} ${by.id}`} {...own} table={table} />
        ) : (
          <HighScores site={site} plays={atTable} table={table} ui={ui} ranking={ranking} />
        )}
      </Records>
    );
  }, [ended, table, ranking, by]);
  const play = (
    <Button icon={Play} look="primary" href={gameAddress('play', box.id)}>
      {t('Play')}
    </Button>
  );
  return (
    <Page title={t('{title} scores', { title: box.title })} action={play}>
      {shown && ended && (
        <>
          {table !== undefined && (
            <>
              <Select label={t('Level')} choices={levels} value={table} onChange={choose} />
              {ranking && (
                <Choice
                  label={t('Ranked by')}
                  {...(by && { hint: by.rule(table)! })}
                  choices={offered.map(({ id, name }) => [id, name])}
                  value={ranking.id}
                  onChange={chooseBy}
                />
              )}
              {own && sum && <OwnSum key={`${table} ${by.id}`} {...own} sum={sum} />}
              {results}
              {isShared && !isDuel && (
                <ClubTables
                  site={site}
                  gameId={game.id}
                  ui={ui}
                  table={table}
                  by={by}
                  first={fragment.has('refereed') ? 'refereed' : 'replayed'}
                />
              )}
            </>
          )}
          {!results && !sum && (
            <section class="card centred">
              <Trophy size={44} />
              <p>
                {isBetweenSides(game)
                  ? t('Finish a game, and its result will be here.')
                  : t('Finish a game, and your records and statistics will be here.')}
              </p>
            </section>
          )}
        </>
      )}
      <section class="card">
        <Switch
          label={t('Show records and statistics')}
          hint={t('Here and at the end of a game. They are kept either way.')}
          on={shown}
          onChange={(on) => changeSettings({ statistics: on })}
        />
      </section>
    </Page>
  );
}

/** Those of the built-in levels, as far as they can be told without a slow deal. */
function usualTables(game: Game): string[] {
  return Object.values(game.levels).flatMap((raw) => {
    const level = game.parseLevel(raw);
    if (game.tableOfLevel) return game.tableOfLevel(level);
    if (game.lateDeal) return game.table(game.lateDeal.standIn(level));
    return game.dealsAtOnce?.(level) ? game.table(game.deal(level, seededRandom(0))) : [];
  });
}

/** Different levels may have one name, and are then numbered. */
function named(tables: readonly string[], ui: GameUi): [table: string, words: string][] {
  const uses = new Map<string, number>();
  return [...new Set(tables)]
    .map((table): [string, string] => {
      const { name, detail } = ui.describe(table);
      const words = detail ? `${name}: ${detail}` : name;
      const use = (uses.get(words) ?? 0) + 1;
      uses.set(words, use);
      return [table, use > 1 ? `${words} (${use})` : words];
    })
    .toSorted(([a, aWords], [b, bWords]) =>
      (ui.workshop ? aWords : a).localeCompare(ui.workshop ? bWords : b, locale, { numeric: true }),
    );
}

type RecordsProps = Pick<Props, 'site' | 'ui'> & {
  readonly plays: readonly Summary[];
  readonly table: string;
};

function HighScores({
  site,
  plays,
  table,
  ui,
  ranking,
}: RecordsProps & { ranking: Ranking | undefined }): VNode {
  const ranked = highScores(plays, table);
  const best = ranked.slice(0, HIGH_SCORES_SHOWN);
  return (
    <>
      <Card title={t('Your high scores')}>
        {best.length === 0 && <p class="soft">{whyNoRecord(plays)}</p>}
        <ol class="results ranked" aria-label={t('High scores')}>
          {best.map((play) => (
            <ResultRow key={play.id} site={site} ui={ui} play={play} text={ui.brief(play, table)} />
          ))}
        </ol>
      </Card>
      {ranking && <Progress by={ranking} ranked={ranked} kind="results" />}
    </>
  );
}

/** The children are the high scores. */
function Records({
  site,
  plays,
  table,
  ui,
  children,
}: RecordsProps & { children: ComponentChildren }): VNode {
  const { played, won, wonWithHelp, streak, longestStreak, averageWinMs } = statistics(plays, table);
  return (
    <>
      <Card title={t('Your statistics')}>
        <Figures
          pairs={[
            [t('Played'), String(played)],
            [t('Won'), String(won)],
            [t('Won with help'), String(wonWithHelp)],
            [t('Win rate'), percent(won, played)],
            [t('Streak'), String(streak)],
            [t('Best streak'), String(longestStreak)],
            [t('Average win'), averageWinMs === undefined ? '–' : exactTime(averageWinMs)],
            ...(ui.statistics?.(
              plays.map((play) => (play.daily ? { ...play, rank: null } : play)),
              table,
            ) ?? []),
          ]}
        />
        <small>
          {t(
            'A game that was given up counts as played. Help is an undo, the computer’s help or a second try. A win with help keeps your streak, but sets no record.',
          )}
        </small>
      </Card>
      {children}
      <Card title={t('Your recent games')}>
        <ol class="results" aria-label={t('Recent games')}>
          {plays.slice(0, RECENT_SHOWN).map((play) => (
            <ResultRow key={play.id} site={site} ui={ui} play={play} text={fateOf(play, ui)} />
          ))}
        </ol>
      </Card>
    </>
  );
}

/** A recording does not say which side was the player's, so a game between sides is told by who won it. */
function Outcomes({ site, game, ui, plays }: Omit<Props, 'box'> & { plays: readonly Summary[] }): VNode {
  const headlines = useHeadlines(site, game, ui, plays);
  return (
    <Card title={t('Your recent games')}>
      <ol class="results" aria-label={t('Recent games')}>
        {plays.map((play) => (
          <ResultRow
            key={play.id}
            site={site}
            ui={ui}
            play={play}
            text={play.finished ? (headlines[play.id] ?? t('Finished')) : t('Given up')}
          />
        ))}
      </ol>
      <small>{t('A score depends on the opponent, so this game has no records.')}</small>
    </Card>
  );
}

function fateOf(play: Summary, ui: GameUi): string {
  const fate = play.won
    ? t('Won: {result}', { result: ui.brief(play, play.table) })
    : play.finished
      ? t('Lost')
      : t('Given up');
  return [fate, originOf(play), play.assisted && t('assisted')].filter(Boolean).join(' · ');
}
