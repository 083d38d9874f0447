import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../core/bad-input.ts';
import type { Game } from '../../../core/contract.ts';
import { t } from '../../../core/language.ts';
import { rulesOf } from '../../../core/recording.ts';
import { spellCode } from '../../../protocol/codes.ts';
import type { GameBox, GameUi } from '../../../ui/contract.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import { sentence } from '../../../ui/words.ts';
import { matchAddress, ONLINE, seriesAddress } from '../../base/addresses.ts';
import { useSeconds } from '../../play/frame/clock.tsx';
import { announce } from '../../base/page/notify.ts';
import { Card, Page, Problem, titled, useTitle } from '../../base/page/page.tsx';
import type { Site } from '../../base/site.ts';
import { Chat } from './chat.tsx';
import { useDepartures } from './departures.ts';
import { useEndRace } from './end-race.tsx';
import { useKeptRecording } from './hindsight.ts';
import { Lobby } from './lobby.tsx';
import { MatchTable } from './match-table.tsx';
import { RemoteMatch } from '../remote/remote-match.ts';
import { isCutShort, RemotePort } from '../remote/remote-port.ts';
import type { MatchContext } from './match-context.ts';
import { Standings } from './standings.tsx';
import '../../base/client/club.css';

type Parts = { readonly game: Game; readonly box: GameBox; readonly ui: GameUi };
type Props = { readonly site: Site; readonly code: string; readonly first: 'sit' | 'start' | undefined };

const FAILURE = t('This match could not be opened');

/** `first` is what to do on arriving, for someone who comes from the match before. */
export function MatchPage({ site, code, first }: Props): VNode | null {
  const remote = useMemo(() => new RemoteMatch(code), []);
  useLayoutEffect(() => {
    history.replaceState(null, '', matchAddress(code));
    if (first) void remote.act({ do: first });
    return () => remote.close();
  }, []);
  const outline = remote.outline.value;
  const [parts, setParts] = useState<Parts | Error>();
  useEffect(() => {
    if (outline)
      partsOf(site, outline.match.game, outline.match.version).then(setParts, (error: unknown) =>
        setParts(new Error(messageOf(error))),
      );
  }, [outline?.match.game]);

  const fault = remote.connection.refusal.value ?? (parts instanceof Error ? parts : undefined);
  if (fault) {
    const advice =
      'status' in fault && fault.status === 404
        ? ` ${t('Check the code, {code}.', { code: spellCode(code) })}`
        : '';
    return <Problem title={FAILURE} cause={sentence(fault.message) + advice} />;
  }
  if (!outline || !parts || parts instanceof Error) return <Connecting />;
  const context: MatchContext = { ...parts, site, remote, match: outline.match, you: outline.you };
  if (outline.match.phase === 'gathering') return <Lobby {...context} />;
  if (outline.match.startsAt === null)
    return <Problem title={t('This match was called off')} cause={t('It never began.')} />;
  return <Begun context={context} shown={outline.shown} hasScene={outline.hasScene} />;
}

async function partsOf(site: Site, id: string, version: number): Promise<Parts> {
  const box = site.boxes.find((candidate) => candidate.id === id);
  if (!box) throw new Error(t('this page does not have its game. Reload to update'));
  const [game, ui] = await Promise.all([site.loadGame(id), box.open()]);
  rulesOf(game, version);
  return { game, box, ui };
}

/** Nothing at first, since it is usually over at once. */
function Connecting(): VNode | null {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), 600);
    return () => clearTimeout(timer);
  }, []);
  return isSlow ? (
    <Page title={t('Connecting…')}>
      <p class="soft">{t('The match will open as soon as the server can be reached.')}</p>
    </Page>
  ) : null;
}

function Begun({
  context,
  shown,
  hasScene,
}: {
  context: MatchContext;
  shown: number;
  hasScene: boolean;
}): VNode {
  const { remote, game, match, you, box } = context;
  const own = match.places[you ?? -1];
  const isYourTurn = own?.awaited && !own.gaveUp;
  useTitle(
    titled(
      isYourTurn ? t('Your turn: {title}', { title: box.title }) : t('{title} online', { title: box.title }),
    ),
  );
  const kept = useKeptRecording(context);
  useDepartures(context);
  const sinceStart = remote.now - match.startsAt!;
  useSeconds(sinceStart < 0 ? sinceStart : undefined);

  // A view is laid afresh for another board, and for someone who has gone from playing to watching.
  const opened = useRef<{ key: string; remotePort: RemotePort }>(undefined);
  const key = `${shown} ${you} ${isCutShort(match, shown)}`;
  if (opened.current?.key !== key) {
    opened.current?.remotePort.close();
    // If the new board is withheld, the old one must not stay under its name.
    const isShown = hasScene && remote.sight?.scene !== null;
    opened.current = isShown ? { key, remotePort: new RemotePort(remote, game) } : undefined;
  }
  useLayoutEffect(() => () => opened.current?.remotePort.close(), []);

  if (opened.current)
    return <MatchTable context={context} remotePort={opened.current.remotePort} shown={shown} kept={kept} />;
  const isOut = Boolean(own?.result ?? own?.gaveUp);
  // A racer's board may come a moment after the countdown has run out.
  if (!isOut && (own || sinceStart < 0)) return <Countdown context={context} />;
  return <HowItStands context={context} shown={shown} />;
}

/** For whoever may see no board. */
function HowItStands({ context, shown }: { context: MatchContext; shown: number }): VNode {
  const { match, box } = context;
  const endRace = useEndRace(context);
  return (
    <Page title={t('{title}: a race', { title: box.title })}>
      {endRace.question}
      <Card title={t('How it stands')}>
        <Standings context={context} shown={shown} />
        <small>
          {match.showBoards
            ? t('Everyone has the same secrets to find, so a lost board is hidden until the race is over.')
            : t('Everyone has the same secrets to find, so the boards are hidden until the race is over.')}
        </small>
        <div class="buttons filling">
          {endRace.button}
          <Button href={match.series ? seriesAddress(match.series) : ONLINE}>
            {match.series ? t('Leaderboard') : t('Your matches')}
          </Button>
        </div>
      </Card>
      <Card title={t('Chat')}>
        <Chat context={context} />
      </Card>
    </Page>
  );
}

function Countdown({ context }: { context: MatchContext }): VNode {
  const { remote, match, ui } = context;
  const count = Math.max(1, Math.ceil((match.startsAt! - remote.now) / 1000));
  useEffect(() => announce(String(count)), [count]);
  return (
    <main class="countdown">
      <h1>{t('Get ready')}</h1>
      <strong key={count} aria-hidden="true">
        {count}
      </strong>
      <p class="soft">{ui.guide.aim}</p>
    </main>
  );
}
