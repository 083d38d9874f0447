import { Eye, Film, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { translated, t } from '../../../core/language.ts';
import { IconButton } from '../../../ui/widgets/button.tsx';
import { sharedReplayAddress } from '../../base/addresses.ts';
import type { MatchContext } from './match-context.ts';
import { inOrder, isRacing, nameOf, stateOf } from '../words.ts';
import { positionOf } from '../../../protocol/race-order.ts';
import { PlayerName } from '../../base/page/player-name.tsx';

/** Whether this visitor would be shown another racer's board. */
function mayFollow({ match, you, game }: MatchContext): boolean {
  const own = match.places[you ?? -1];
  const isFree = !own || !isRacing(own);
  return match.race && (match.phase === 'over' || (isFree && (!game.oneTry || match.showBoards)));
}

export function Standings({ context, shown }: { context: MatchContext; shown: number }): VNode {
  const { match, you, ui, remote } = context;
  return (
    <ol class="match-standings" aria-label={t('Players')}>
      {inOrder(match).map((number) => {
        const place = match.places[number]!;
        const [name, recording] = [nameOf(place), match.race && place.result?.recording];
        return (
          <li key={number} aria-current={number === you} style={{ '--done': `${place.progress ?? 0}%` }}>
            {match.race && match.places.length > 2 && (
              <small class="position">{positionOf(match, place)}</small>
            )}
            <span class="user-text">
              <strong>
                <PlayerName name={name} onOneLine />
              </strong>{' '}
              {place.name && <small>{translated(place.name)}</small>}
            </span>
            <span class="state">
              {place.result?.won && <Trophy size={16} />}
              {stateOf(place, match, ui)}
            </span>
            {recording ? (
              <IconButton
                icon={Film}
                label={t('Watch the game of {name}', { name })}
                href={sharedReplayAddress(recording)}
              />
            ) : (
              mayFollow(context) && (
                <IconButton
                  icon={Eye}
                  label={t('Show the board of {name}', { name })}
                  disabled={number === shown}
                  onClick={() => remote.follow(number)}
                />
              )
            )}
          </li>
        );
      })}
    </ol>
  );
}
