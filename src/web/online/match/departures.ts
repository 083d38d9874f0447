import { useEffect, useRef } from 'preact/hooks';
import { t } from '../../../core/language.ts';
import type { MatchView, MatchPlace } from '../../../protocol/matches.ts';
import { announce, notify } from '../../base/page/notify.ts';
import type { MatchContext } from './match-context.ts';
import { departures } from '../words.ts';

/** In a larger race the notices would never stop, and the standings show who has gone. */
const SMALL_RACE = 6;

/** Says so when someone else gives up or leaves. In a game of turns, that may have been since the last visit. */
export function useDepartures({ match, you, remote }: MatchContext): void {
  const seen = useRef<readonly MatchPlace[]>(undefined);
  useEffect(() => {
    if (seen.current) tell(match, you, seen.current);
    else if (match.turn !== null)
      void remote.lastVisit.then((last) => tell(match, you, last?.match.places ?? []));
    seen.current = match.places;
  }, [match.places]);
}

function tell(
  { places, race, turn, phase }: MatchView,
  you: number | null,
  before: readonly MatchPlace[],
): void {
  const gone = places.filter(({ gaveUp }, place) => gaveUp && !before[place]?.gaveUp && place !== you);
  if (gone.length === 0) return;
  const news = t('{words}.', { words: departures(gone.map(({ player }) => player?.name ?? null)) });
  if (race && places.length > SMALL_RACE) announce(news);
  else
    notify(
      turn !== null && phase === 'playing'
        ? t('{news} The computer plays on in their place.', { news })
        : news,
    );
}
