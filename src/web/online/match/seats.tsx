import { UserRound, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { t, translated } from '../../../core/language.ts';
import type { MatchPlace } from '../../../protocol/matches.ts';
import { Button, IconButton } from '../../../ui/widgets/button.tsx';
import { profile } from '../../base/client/profile.ts';
import { act, type MatchContext, sit } from './match-context.ts';
import { nameOf, stateOf, seatName } from '../words.ts';

type Props = {
  readonly context: MatchContext;
  /** The host wants a player out of this place, and must be asked first. */
  readonly onRemove: (place: number) => void;
};

/** The seats of an open-ended match that is under way, which may be taken, offered and closed. */
export function Seats({ context, onRemove }: Props): VNode {
  return (
    <ul class="places" aria-label={t('Players')} aria-live="polite">
      {context.match.places.map((place, number) => (
        <Seat key={number} context={context} onRemove={onRemove} place={place} number={number} />
      ))}
    </ul>
  );
}

function Seat({ context, onRemove, place, number }: Props & { place: MatchPlace; number: number }): VNode {
  const { match, you, ui } = context;
  const { vacancy, gaveUp, player } = place;
  const isHost = match.host === profile.value?.id;
  const notes = [
    place.name && translated(place.name),
    number === you && t('you'),
    player?.id === match.host && t('host'),
    stateOf(place, match, ui),
  ];
  const which = <span class="unseen">: {seatName(place, number)}</span>;
  return (
    <li class={vacancy ? 'free' : ''}>
      <UserRound size={22} />
      <span class="user-text">
        <strong>{nameOf(place)}</strong> <small>{notes.filter(Boolean).join(' · ')}</small>
      </span>
      {vacancy === 'open' && you === null && (
        <Button look="primary" onClick={() => void sit(context, number)}>
          {t('Join')}
          {which}
        </Button>
      )}
      {isHost && vacancy === 'open' && (
        <Button onClick={() => void act(context, { do: 'vacate', place: number })}>
          {t('Close', {}, 'a seat')}
          {which}
        </Button>
      )}
      {isHost && (vacancy === 'closed' || gaveUp) && (
        <Button onClick={() => void act(context, { do: 'offer', place: number })}>
          {t('Offer it')}
          {which}
        </Button>
      )}
      {isHost && player && !gaveUp && number !== you && (
        <IconButton
          icon={X}
          label={t('Remove {name}', { name: player.name })}
          onClick={() => onRemove(number)}
        />
      )}
    </li>
  );
}
