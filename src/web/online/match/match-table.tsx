import { useSignal } from '@preact/signals';
import { DoorOpen, House, Keyboard, Menu, UsersRound, WifiOff } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Recording } from '../../../core/contract.ts';
import { t } from '../../../core/language.ts';
import type { Room } from '../../../ui/contract.ts';
import { Button, IconButton } from '../../../ui/widgets/button.tsx';
import { Confirm } from '../../../ui/widgets/confirm.tsx';
import { Dialog } from '../../../ui/widgets/dialog.tsx';
import { HOME } from '../../base/addresses.ts';
import { useKeys } from '../../designer/use-keys.ts';
import { Confetti } from '../../play/ending/celebration.tsx';
import { GameSwitches } from '../../play/dialogs.tsx';
import { EndTab } from '../../play/ending/end-frame.tsx';
import { focusBoard, Table } from '../../play/frame/table.tsx';
import { useEnding } from '../../play/ending/use-ending.ts';
import { useReview } from '../../play/frame/use-review.ts';
import { Terms } from '../../base/page/pairs.tsx';
import { Chat, ChatButton } from './chat.tsx';
import { useEndRace } from './end-race.tsx';
import { withCoach } from './hindsight.ts';
import { Invitation } from './invitation.tsx';
import { MatchClock } from './match-clock.tsx';
import { MatchEnding } from './match-ending.tsx';
import type { RemotePort } from '../remote/remote-port.ts';
import { act, type MatchContext } from './match-context.ts';
import { Seats } from './seats.tsx';
import { Standings } from './standings.tsx';
import { departures, givingUp, nameOf, namesOf } from '../words.ts';
import { ReportName } from '../../reports/report.tsx';

type Props = {
  readonly context: MatchContext;
  readonly remotePort: RemotePort;
  readonly shown: number;
  /** The player's own recording, once the match is over. */
  readonly kept: Recording | undefined;
};

/** Everything round the board of a match. */
export function MatchTable({ context, remotePort, shown, kept }: Props): VNode {
  const { match, you, box, ui, site, remote } = context;
  const own = match.places[you ?? -1];
  const [dialog, setDialog] = useState<
    'players' | 'menu' | 'keys' | 'giveUp' | 'chat' | { removing: number }
  >();
  const hasSeats = context.game.openEnded !== undefined && !match.race && match.phase === 'playing';
  const close = (): void => setDialog(undefined);
  useKeys(true, { '?': () => setDialog('keys') });
  const endRace = useEndRace(context);
  const limitMs = useMemo(() => ui.timeLimitMs?.(remotePort.scene), [remotePort]);
  const isDone = match.phase === 'over' || Boolean(own && (own.result || (own.gaveUp && match.race)));
  const over = useSignal(isDone);
  const [ending, setEndScreen] = useEnding(over, {
    lastMoveMs: () => ui.lastMoveMs?.(remote.sight?.scene ?? remotePort.scene) ?? 0,
    won: () => remote.sight?.match.places[you ?? -1]?.result?.won,
  });
  useLayoutEffect(() => {
    over.value = isDone;
    // Whoever is writing goes on.
    if (isDone) setDialog((open) => (open === 'chat' ? open : undefined));
  }, [isDone]);

  // The view is laid again for its coach, which must wait for the last move to play out.
  const recording = shown === you && ending.screen !== 'none' ? kept : undefined;
  const port = useMemo(
    () => (recording ? withCoach(context, remotePort.port, recording) : remotePort.port),
    [remotePort, recording],
  );
  const review = useReview();
  const isReviewable = match.phase === 'over' && (!match.race || port.help !== undefined);
  // A view that has just been laid takes the focus.
  useLayoutEffect(
    () => document.querySelector<HTMLElement>('.end-screen')?.focus({ preventScroll: true }),
    [port],
  );

  const earlier = async (): ReturnType<Room['earlier']> =>
    (await site.plays.list(box.id)).flatMap((play) =>
      play.finished ? { ...play, here: play.table === match.table } : [],
    );

  return (
    <>
      {dialog === 'players' && (
        <Dialog title={t('Players')} onClose={close}>
          {endRace.button}
          {hasSeats ? (
            <Seats context={context} onRemove={(removing) => setDialog({ removing })} />
          ) : (
            <Standings context={context} shown={shown} />
          )}
          <p class="soft">
            {hasSeats
              ? t('Anyone with the code or the link can watch, or take a free seat.')
              : t('Anyone with the code or the link can watch.')}
          </p>
          <Invitation code={match.code} />
          <ReportName names={match.places.flatMap(({ player }) => player?.name ?? [])} />
        </Dialog>
      )}
      {typeof dialog === 'object' && (
        <Confirm
          title={t('Remove {name}?', { name: nameOf(match.places[dialog.removing]!) })}
          text={t(
            'They can only watch from then on. Their seat is closed until you offer it, and whoever takes it sees all that they could. While it is empty, it agrees to any ending.',
          )}
          action={t('Remove')}
          onConfirm={() => void act(context, { do: 'vacate', place: dialog.removing })}
          onClose={close}
        />
      )}
      {dialog === 'chat' && (
        <Dialog title={t('Chat')} onClose={close}>
          <Chat context={context} focused />
        </Dialog>
      )}
      {endRace.question}
      {dialog === 'menu' && (
        <Dialog title={box.title} onClose={close}>
          {own && !isDone && !own.gaveUp && (
            <Button icon={DoorOpen} onClick={() => setDialog('giveUp')}>
              {t('Give up this match')}
            </Button>
          )}
          <Button icon={Keyboard} onClick={() => setDialog('keys')}>
            {t('Keys')}
          </Button>
          <GameSwitches box={box} ui={ui} />
          <p>{ui.guide.aim}</p>
          <Terms pairs={matchMedia('(pointer: coarse)').matches ? ui.guide.touch : ui.guide.mouse} />
        </Dialog>
      )}
      {dialog === 'keys' && (
        <Dialog title={t('Keys')} onClose={close}>
          <Terms keys pairs={ui.guide.keys} />
        </Dialog>
      )}
      {dialog === 'giveUp' && (
        <Confirm
          title={t('Give up?')}
          text={givingUp(match, own, hasSeats)}
          action={t('Give up')}
          onConfirm={() => void act(context, { do: 'give-up' })}
          onClose={close}
        />
      )}
      <Table
        box={box}
        ui={ui}
        port={port}
        earlier={earlier}
        offerReview={review.offer}
        start={
          <>
            <IconButton icon={House} label={t('Home')} href={HOME} />
            <span class="wide-only">
              <strong class="level-name">{ui.describe(match.table).name}</strong>
            </span>
          </>
        }
        end={
          <>
            <MatchClock context={context} limitMs={limitMs} />
            <IconButton icon={Menu} label={t('Menu')} onClick={() => setDialog('menu')} />
          </>
        }
        actions={
          <>
            <Company context={context} shown={shown} onClick={() => setDialog('players')} />
            <ChatButton context={context} isOpen={dialog === 'chat'} onClick={() => setDialog('chat')} />
          </>
        }
        panel={
          <>
            {ending.celebrating && <Confetti />}
            {review.showing ? null : ending.screen === 'shown' ? (
              <MatchEnding
                context={context}
                shown={shown}
                scene={remotePort.scene}
                endRace={endRace.button}
                onReview={isReviewable ? review.begin : undefined}
                onPutAside={() => {
                  setEndScreen('aside');
                  focusBoard();
                }}
              />
            ) : (
              match.race &&
              match.places.length > 1 && (
                <aside class="race-side" aria-label={t('The race')} tabIndex={0}>
                  <Standings context={context} shown={shown} />
                </aside>
              )
            )}
            {ending.screen === 'aside' && !review.showing && <EndTab onClick={() => setEndScreen('shown')} />}
          </>
        }
      />
    </>
  );
}

/** Who else is here, or what is amiss. */
function Company({
  context,
  shown,
  onClick,
}: {
  context: MatchContext;
  shown: number;
  onClick: () => void;
}): VNode {
  const { match, you, remote } = context;
  const isCutOff = !remote.connection.connected.value;
  const others = match.places.filter(({ vacancy }, number) => number !== you && !vacancy);
  const isFree = match.phase === 'playing' && match.places.some(({ vacancy }) => vacancy === 'open');
  const away = others.filter(({ present }) => !present);
  const gone = others.flatMap(({ gaveUp, player }) => (gaveUp ? [player?.name ?? null] : []));
  const words = (): string => {
    if (isCutOff) return t('Reconnecting…');
    if (you === null && isFree) return t('Take a seat');
    if (you !== shown)
      return t('Watching {names}', { names: namesOf(match.race ? [match.places[shown]!] : others) });
    if (match.race)
      return others.length === 0
        ? t('Refereed')
        : t('{count, plural, one {# racer} other {# racers}}', { count: match.places.length });
    if (match.places[shown]?.gaveUp) return t('You gave up');
    if (gone.length > 0) return departures(gone);
    if (others.length === 0) return match.phase === 'over' ? t('Nobody else') : t('Invite players');
    if (match.turn === null && match.phase === 'playing' && away.length > 0)
      return t('Away: {away}', { away: namesOf(away) });
    return t('With {others}', { others: namesOf(others) });
  };
  return (
    <span class={isCutOff ? 'company cut-off' : 'company'} aria-live="polite">
      <Button
        icon={isCutOff ? WifiOff : UsersRound}
        look={you === null && isFree ? 'primary' : 'quiet'}
        onClick={onClick}
      >
        <span class="unseen">{t('Players:')} </span>
        <span class="level-name">{words()}</span>
      </Button>
    </span>
  );
}
