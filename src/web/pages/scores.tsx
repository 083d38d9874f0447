import { Film, Play, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameBox, GameUi } from '../../ui/contract.ts';
import { Button, IconButton } from '../../ui/widgets/button.tsx';
import { Switch } from '../../ui/widgets/fields.tsx';
import { dateAndTime, exactTime, percent } from '../../ui/words.ts';
import { gameAddress, replayAddress } from '../addresses.ts';
import { HIGH_SCORES_SHOWN, highScores, statistics } from '../records/records.ts';
import { Card, Page } from '../shell/page.tsx';
import { Figures } from '../shell/pairs.tsx';
import type { Site } from '../site.ts';
import { inProgress, type Summary } from '../storage/saved-play.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { usePlays } from '../storage/use-plays.ts';
import './scores.css';

const RECENT_SHOWN = 10;

export function ScoresPage({ site, box, ui }: { site: Site; box: GameBox; ui: GameUi }): VNode {
  const ended = usePlays(site.plays, box.id)?.filter((play) => !inProgress(play));
  const shown = settings.value.statistics;
  const play = (
    <Button icon={Play} look="primary" href={gameAddress('play', box.id)}>
      Play
    </Button>
  );
  return (
    <Page title={`${box.title} scores`} action={play}>
      {shown && ended?.length === 0 && (
        <section class="card centred">
          <Trophy size={44} />
          <p>Finish a game, and your records and statistics will be here.</p>
        </section>
      )}
      {shown && ended?.[0] && <Tables plays={ended} latest={ended[0].table} ui={ui} />}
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

function Tables({ plays, latest, ui }: { plays: readonly Summary[]; latest: string; ui: GameUi }): VNode {
  const [table, setTable] = useState(latest);
  const tables = [...new Set(plays.map((play) => play.table))].toSorted((a, b) =>
    a.localeCompare(b, 'en', { numeric: true }),
  );
  const { played, won, wonWithHelp, streak, longestStreak, averageWinMs } = statistics(plays, table);
  const best = highScores(plays, table).slice(0, HIGH_SCORES_SHOWN);
  const atTable = plays.filter((play) => play.table === table);

  return (
    <>
      <label class="field">
        Level
        <select value={table} onChange={({ currentTarget }) => setTable(currentTarget.value)}>
          {tables.map((key) => {
            const { name, detail } = ui.describe(key);
            return (
              <option key={key} value={key}>
                {detail ? `${name}: ${detail}` : name}
              </option>
            );
          })}
        </select>
      </label>
      <Card title="Statistics">
        <Figures
          pairs={[
            ['Played', String(played)],
            ['Won', String(won)],
            ['Won with help', String(wonWithHelp)],
            ['Win rate', percent(won, played)],
            ['Streak', String(streak)],
            ['Best streak', String(longestStreak)],
            ['Average win', averageWinMs === undefined ? '–' : exactTime(averageWinMs)],
            ...(ui.statistics?.(atTable, table) ?? []),
          ]}
        />
        <small>
          A game that was given up counts as played. Help is an undo, the computer’s help or a second try, and
          ends a streak.
        </small>
      </Card>
      <Card title="High scores">
        {best.length === 0 && <p class="soft">No record yet. Win without help to set one.</p>}
        <ol class="results ranked" aria-label="High scores">
          {best.map((play) => (
            <Row key={play.id} play={play} text={ui.brief(play)} />
          ))}
        </ol>
      </Card>
      <Card title="Recent games">
        <ol class="results" aria-label="Recent games">
          {atTable.slice(0, RECENT_SHOWN).map((play) => (
            <Row key={play.id} play={play} text={fateOf(play, ui)} />
          ))}
        </ol>
      </Card>
    </>
  );
}

function Row({ play, text }: { play: Summary; text: string }): VNode {
  return (
    <li>
      <span>
        <strong>{text}</strong> <small>{dateAndTime(play.playedAt)}</small>
      </span>
      <IconButton icon={Film} label={`Watch: ${text}`} href={replayAddress(play)} />
    </li>
  );
}

function fateOf(play: Summary, ui: GameUi): string {
  const fate = play.won ? `Won: ${ui.brief(play)}` : play.finished ? 'Lost' : 'Given up';
  return [fate, play.challenge && 'challenge', play.assisted && 'assisted'].filter(Boolean).join(' · ');
}
