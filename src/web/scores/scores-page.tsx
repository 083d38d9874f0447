import { Film, Play, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Game } from '../../core/contract.ts';
import { seededRandom } from '../../core/random.ts';
import type { TableList } from '../../protocol/scores.ts';
import type { GameBox, GameUi } from '../../ui/contract.ts';
import { Button, IconButton } from '../../ui/widgets/button.tsx';
import { Select, Switch } from '../../ui/widgets/fields.tsx';
import { dateAndTime, exactTime, percent } from '../../ui/words.ts';
import { gameAddress, replayAddress } from '../base/addresses.ts';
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
import { useSetup } from '../play/records/use-table-name.ts';
import './scores-page.css';

const RECENT_SHOWN = 10;

type Props = { readonly site: Site; readonly box: GameBox; readonly ui: GameUi; readonly game: Game };

export async function openScores(site: Site, box: GameBox): Promise<VNode> {
  const [game, ui] = await Promise.all([site.loadGame(box.id), box.open()]);
  return <ScoresPage site={site} box={box} ui={ui} game={game} />;
}

function ScoresPage({ site, box, ui, game }: Props): VNode {
  const ended = usePlays(site.plays, box.id)?.filter((play) => !inProgress(play));
  const shown = settings.value.statistics;
  // Between sides a score depends on the opponent, so there are no tables to share.
  const isShared = hasServer() && !game.turn;
  const served =
    useAnswer<TableList>(`scores/${box.id}/tables`).answer?.tables.map(({ table }) => table) ?? [];
  const usual = useMemo(() => (isShared ? usualTables(game) : []), [game, isShared]);
  const { fragment } = route.peek();
  const [chosen, choose] = useState(fragment.get('table') ?? undefined);
  const table = chosen ?? ended?.[0]?.table ?? served[0] ?? usual[0];
  const tables = [
    ...(ended ?? []).map((play) => play.table),
    ...served,
    ...usual,
    ...fragment.getAll('table'),
  ];
  const atTable = ended?.filter((play) => play.table === table) ?? [];
  const play = (
    <Button icon={Play} look="primary" href={gameAddress('play', box.id)}>
      Play
    </Button>
  );
  return (
    <Page title={`${box.title} scores`} action={play}>
      {shown && ended && (
        <>
          {table !== undefined && (
            <Select label="Level" choices={named(tables, ui)} value={table} onChange={choose} />
          )}
          {table !== undefined &&
            atTable.length > 0 &&
            (game.turn ? (
              <Outcomes site={site} game={game} ui={ui} plays={atTable.slice(0, RECENT_SHOWN)} />
            ) : (
              <Records site={site} plays={atTable} table={table} ui={ui} />
            ))}
          {table !== undefined && isShared && (
            <ClubTables
              site={site}
              gameId={game.id}
              ui={ui}
              table={table}
              first={fragment.has('refereed') ? 'refereed' : 'replayed'}
            />
          )}
          {atTable.length === 0 && (
            <section class="card centred">
              <Trophy size={44} />
              <p>
                Finish a game, and {game.turn ? 'its result' : 'your records and statistics'} will be here.
              </p>
            </section>
          )}
        </>
      )}
      <section class="card">
        <Switch
          label="Show records and statistics"
          hint="Here and at the end of a game. They are kept either way."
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
      (ui.workshop ? aWords : a).localeCompare(ui.workshop ? bWords : b, 'en', { numeric: true }),
    );
}

type RecordsProps = Pick<Props, 'site' | 'ui'> & {
  readonly plays: readonly Summary[];
  readonly table: string;
};

function Records({ site, plays, table, ui }: RecordsProps): VNode {
  const { played, won, wonWithHelp, streak, longestStreak, averageWinMs } = statistics(plays, table);
  const best = highScores(plays, table).slice(0, HIGH_SCORES_SHOWN);
  return (
    <>
      <Card title="Your statistics">
        <Figures
          pairs={[
            ['Played', String(played)],
            ['Won', String(won)],
            ['Won with help', String(wonWithHelp)],
            ['Win rate', percent(won, played)],
            ['Streak', String(streak)],
            ['Best streak', String(longestStreak)],
            ['Average win', averageWinMs === undefined ? '–' : exactTime(averageWinMs)],
            ...(ui.statistics?.(
              plays.map((play) => (play.daily ? { ...play, rank: null } : play)),
              table,
            ) ?? []),
          ]}
        />
        <small>
          A game that was given up counts as played. Help is an undo, the computer’s help or a second try. A
          win with help keeps your streak, but sets no record.
        </small>
      </Card>
      <Card title="Your high scores">
        {best.length === 0 && <p class="soft">{whyNoRecord(plays)}</p>}
        <ol class="results ranked" aria-label="High scores">
          {best.map((play) => (
            <Row key={play.id} site={site} ui={ui} play={play} text={ui.brief(play, table)} />
          ))}
        </ol>
      </Card>
      <Card title="Your recent games">
        <ol class="results" aria-label="Recent games">
          {plays.slice(0, RECENT_SHOWN).map((play) => (
            <Row key={play.id} site={site} ui={ui} play={play} text={fateOf(play, ui)} />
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
    <Card title="Your recent games">
      <ol class="results" aria-label="Recent games">
        {plays.map((play) => (
          <Row
            key={play.id}
            site={site}
            ui={ui}
            play={play}
            text={play.finished ? (headlines[play.id] ?? 'Finished') : 'Given up'}
          />
        ))}
      </ol>
      <small>A score depends on the opponent, so this game has no records.</small>
    </Card>
  );
}

function Row({ site, ui, play, text }: Pick<Props, 'site' | 'ui'> & { play: Summary; text: string }): VNode {
  const { name } = ui.describe(play.table, useSetup(site.plays, play.id));
  const isNamed = name !== ui.describe(play.table).name;
  return (
    <li>
      <span>
        <strong>{text}</strong>{' '}
        <small>
          {isNamed && `${name} · `}
          {dateAndTime(play.playedAt)}
        </small>
      </span>
      <IconButton icon={Film} label={`Watch: ${text}`} href={replayAddress(play)} />
    </li>
  );
}

function fateOf(play: Summary, ui: GameUi): string {
  const fate = play.won ? `Won: ${ui.brief(play, play.table)}` : play.finished ? 'Lost' : 'Given up';
  return [fate, originOf(play), play.assisted && 'assisted'].filter(Boolean).join(' · ');
}
