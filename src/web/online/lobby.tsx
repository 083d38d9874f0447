import { Bot, Flag, UserRound, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised } from '../../core/words.ts';
import { MOST_RACERS, type MatchPlace } from '../../protocol/matches.ts';
import { Button, IconButton } from '../../ui/widgets/button.tsx';
import { Confirm } from '../../ui/widgets/confirm.tsx';
import { Choice } from '../../ui/widgets/fields.tsx';
import { ONLINE } from '../base/addresses.ts';
import { profile } from '../base/client/profile.ts';
import { Card, Page } from '../base/page/page.tsx';
import { goTo } from '../base/page/router.ts';
import { Chat } from './chat.tsx';
import { Invitation } from './invitation.tsx';
import { act, type MatchContext, sit } from './match-context.ts';
import { nameOf, someOf, turnLength } from './words.ts';
import { PlayerName } from '../base/page/player-name.tsx';
import { ReportName } from '../reports/report.tsx';
import '../base/client/club.css';

/** A match before its start. */
export function Lobby(context: MatchContext): VNode {
  const { match, you, box, ui, game } = context;
  const isHost = match.host === profile.value?.id;
  const host = match.places.find(({ player }) => player?.id === match.host);
  const { name, detail } = ui.describe(match.table);
  const terms = [name, detail, match.turnSeconds && `${turnLength(match.turnSeconds)} a turn`];
  const isAlone = match.places.length === 1 && you !== null;
  const guests = match.places.filter(({ player }, number) => player && number !== you);
  const [isAsking, setAsking] = useState(false);
  const [strength, setStrength] = useState(game.strengths?.[0]);
  const callOff = (): void => void act(context, { do: 'end' }).then((done) => done && goTo(ONLINE));
  return (
    <Page title={match.race ? `${box.title}: a race` : `${box.title} together`}>
      <Card title="Players">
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
            label="The computer’s strength"
            choices={game.strengths.toReversed().map((each) => [each, capitalised(each)] as const)}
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
              Join the race
            </Button>
          )}
          {match.race && isHost && match.places.length > 0 && (
            <Button
              icon={Flag}
              look={isAlone ? 'plain' : 'primary'}
              onClick={() => void act(context, { do: 'start' })}
            >
              {isAlone ? 'Play alone' : 'Start the race'}
            </Button>
          )}
          {!match.race && game.openEnded && isHost && match.places.some(({ player }) => player) && (
            <Button icon={Flag} look="primary" onClick={() => void act(context, { do: 'start' })}>
              Begin now
            </Button>
          )}
          {isHost && (
            <Button onClick={guests.length > 0 ? () => setAsking(true) : callOff}>Call it off</Button>
          )}
        </div>
        <small>
          {!match.race
            ? game.openEnded
              ? 'It begins when every side is taken, or sooner if the host likes. A side can still be joined after that, but any other seat only if the host offers it.'
              : 'It begins when every place is taken.'
            : isHost
              ? 'Everyone gets the same game, and the server keeps the time.'
              : `It begins when ${host ? nameOf(host) : 'the host'} starts it.`}
          {you === null && !isHost && ' Or stay here to watch.'}
          {match.chosenDeal && ' The host chose this deal, so it sets no records.'}
        </small>
        <ReportName names={match.places.flatMap(({ player }) => player?.name ?? [])} />
      </Card>
      <Card title="Invite">
        <Invitation code={match.code} />
      </Card>
      <Card title="Chat">
        <Chat context={context} />
      </Card>
      {isAsking && (
        <Confirm
          title="Call it off?"
          text={`${someOf(guests.map(nameOf))} will have to join another match.`}
          action="Call it off"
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
  const notes = [place.name, number === you && 'you', place.player?.id === match.host && 'host'];
  const Icon = place.computer ? Bot : UserRound;
  const which = <span class="unseen">: {place.name ?? `place ${number + 1}`}</span>;
  return (
    <li class={isFree ? 'free' : ''}>
      <Icon size={22} />
      <span class="user-text">
        <strong>{isFree ? 'Free' : <PlayerName name={nameOf(place)} />}</strong>{' '}
        <small>{[...notes, place.player && !place.present && 'away'].filter(Boolean).join(' · ')}</small>
      </span>
      {isFree && (
        <Button look={you === null ? 'primary' : 'quiet'} onClick={() => void sit(context, number)}>
          {you === null ? 'Join' : 'Move here'}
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
          Computer{which}
        </Button>
      )}
      {!isFree && (isHost || number === you) && (
        <IconButton
          icon={X}
          label={number === you ? 'Leave your place' : `Remove ${nameOf(place)}`}
          onClick={() => void act(context, { do: 'vacate', place: number })}
        />
      )}
    </li>
  );
}
