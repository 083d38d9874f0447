import { Bot, Flag, UserRound, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t, translated } from '../../../core/language.ts';
import { capitalised } from '../../../core/words.ts';
import { MOST_RACERS, type MatchPlace } from '../../../protocol/matches.ts';
import { Button, IconButton } from '../../../ui/widgets/button.tsx';
import { Confirm } from '../../../ui/widgets/confirm.tsx';
import { Choice } from '../../../ui/widgets/fields.tsx';
import { ONLINE } from '../../base/addresses.ts';
import { profile } from '../../base/client/profile.ts';
import { Card, Page } from '../../base/page/page.tsx';
import { goTo } from '../../base/page/router.ts';
import { Chat } from './chat.tsx';
import { Invitation } from './invitation.tsx';
import { act, type MatchContext, sit } from './match-context.ts';
import { nameOf, someOf, turnLength, seatName } from '../words.ts';
import { PlayerName } from '../../base/page/player-name.tsx';
import { ReportName } from '../../reports/report.tsx';
import '../../base/client/club.css';

/** A match before its start. */
export function Lobby(context: MatchContext): VNode {
  const { match, you, box, ui, game } = context;
  const isHost = match.host === profile.value?.id;
  const host = match.places.find(({ player }) => player?.id === match.host);
  const { name, detail } = ui.describe(match.table);
  const terms = [
    name,
    detail,
    !match.race && match.turnSeconds && t('{time} a turn', { time: turnLength(match.turnSeconds) }),
  ];
  const isAlone = match.places.length === 1 && you !== null;
  const guests = match.places.filter(({ player }, number) => player && number !== you);
  const [isAsking, setAsking] = useState(false);
  const [strength, setStrength] = useState(game.strengths?.[0]);
  const callOff = (): void => void act(context, { do: 'end' }).then((done) => done && goTo(ONLINE));
  return (
    <Page
      title={
        match.race ? t('{title}: a race', { title: box.title }) : t('{title} together', { title: box.title })
      }
    >
      <Card title={t('Players')}>
        <p class="soft user-text">{terms.filter(Boolean).join(' · ')}</p>
        <ul class="places" aria-live="polite">
          {match.places.map((place, number) => (
            <Seat
              key={number}
              context={context}
              place={place}
              number={number}
              isHost={isHost}
              strength={strength}
            />
          ))}
        </ul>
        {isHost && !match.race && game.strengths && strength !== undefined && (
          <Choice
            label={t('The computer’s strength')}
            choices={game.strengths
              .toReversed()
              .map((each) => [each, capitalised(translated(each))] as const)}
            value={strength}
            onChange={setStrength}
          />
        )}
        <div class="buttons filling">
          {match.race && you === null && match.places.length < MOST_RACERS && (
            <Button
              icon={UserRound}
              look={isHost && match.places.length > 0 ? 'plain' : 'primary'}
              onClick={() => void sit(context)}
            >
              {t('Join the race')}
            </Button>
          )}
          {match.race && isHost && match.places.length > 0 && (
            <Button
              icon={Flag}
              look={isAlone ? 'plain' : 'primary'}
              onClick={() => void act(context, { do: 'start' })}
            >
              {isAlone ? t('Play alone') : t('Start the race')}
            </Button>
          )}
          {!match.race && game.openEnded && isHost && match.places.some(({ player }) => player) && (
            <Button icon={Flag} look="primary" onClick={() => void act(context, { do: 'start' })}>
              {t('Begin now')}
            </Button>
          )}
          {isHost && (
            <Button onClick={guests.length > 0 ? () => setAsking(true) : callOff}>{t('Call it off')}</Button>
          )}
        </div>
        <small>
          {!match.race
            ? game.openEnded
              ? t(
                  'It begins when every side is taken, or sooner if the host likes. A side can still be joined after that, but any other seat only if the host offers it.',
                )
              : t('It begins when every place is taken.')
            : isHost
              ? t('Everyone gets the same game, and the server keeps the time.')
              : host
                ? t('It begins when {name} starts it.', { name: nameOf(host) })
                : t('It begins when the host starts it.')}{' '}
          {you === null && !isHost && t('Or stay here to watch.')}{' '}
          {match.chosenDeal && t('The host chose this deal, so it sets no records.')}
        </small>
        <ReportName names={match.places.flatMap(({ player }) => player?.name ?? [])} />
      </Card>
      <Card title={t('Invite')}>
        <Invitation code={match.code} />
      </Card>
      <Card title={t('Chat')}>
        <Chat context={context} />
      </Card>
      {isAsking && (
        <Confirm
          title={t('Call it off?')}
          text={t('{guests} will have to join another match.', { guests: someOf(guests.map(nameOf)) })}
          action={t('Call it off')}
          onConfirm={callOff}
          onClose={() => setAsking(false)}
        />
      )}
    </Page>
  );
}

function Seat({
  context,
  place,
  number,
  isHost,
  strength,
}: {
  context: MatchContext;
  place: MatchPlace;
  number: number;
  isHost: boolean;
  /** Of a computer that is seated here. */
  strength: string | undefined;
}): VNode {
  const { match, you, game } = context;
  const isFree = !place.player && !place.computer;
  const notes = [
    place.name && translated(place.name),
    number === you && t('you'),
    place.player?.id === match.host && t('host'),
  ];
  const Icon = place.computer ? Bot : UserRound;
  const which = <span class="unseen">: {seatName(place, number)}</span>;
  return (
    <li class={isFree ? 'free' : ''}>
      <Icon size={22} />
      <span class="user-text">
        <strong>{isFree ? t('Free') : <PlayerName name={nameOf(place)} />}</strong>{' '}
        <small>{[...notes, place.player && !place.present && t('away')].filter(Boolean).join(' · ')}</small>
      </span>
      {isFree && (
        <Button look={you === null ? 'primary' : 'quiet'} onClick={() => void sit(context, number)}>
          {you === null ? t('Join') : t('Move here')}
          {which}
        </Button>
      )}
      {isFree && isHost && !context.match.race && game.turn && game.choose && (
        <Button
          icon={Bot}
          onClick={() =>
            void act(context, {
              do: 'seat-computer',
              place: number,
              ...(strength !== undefined && { strength }),
            })
          }
        >
          {t('Computer')}
          {which}
        </Button>
      )}
      {!isFree && (isHost || number === you) && (
        <IconButton
          icon={X}
          label={number === you ? t('Leave your place') : t('Remove {name}', { name: nameOf(place) })}
          onClick={() => void act(context, { do: 'vacate', place: number })}
        />
      )}
    </li>
  );
}
