import { Film, Repeat, SearchCheck } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Json } from '../../core/json.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { ONLINE, refereedScoresAddress, sharedReplayAddress } from '../addresses.ts';
import { profile } from '../club/profile.ts';
import { EndFrame, VerdictLine } from '../player/end-frame.tsx';
import { Figures } from '../shell/pairs.tsx';
import { goTo } from '../shell/router.ts';
import { matchAddress } from './addresses.ts';
import { EndRace } from './end-race.tsx';
import { act, type Stand } from './stand.ts';
import { Standings } from './standings.tsx';
import { namesOf, raceVerdict } from './words.ts';

type Props = {
  readonly stand: Stand;
  readonly shown: number;
  readonly scene: Json;
  readonly onReview: (() => void) | undefined;
  readonly onPutAside: () => void;
};

/** The end screen of a match, or of one racer's part in it. */
export function MatchEnding({ stand, shown, scene, onReview, onPutAside }: Props): VNode {
  const { match, you, ui, box, remote } = stand;
  const place = match.places[you ?? shown]!;
  const { result } = place;
  const isOver = match.phase === 'over';
  // While a race goes on, a loser's last scene is withheld, and only the rival's may be on show.
  const isKnown = result && shown === (you ?? shown) && remote.sight?.scene !== null;
  const ending = isKnown ? ui.ending(scene, { ...result.feat, finished: true, won: result.won }) : undefined;
  const verdict = raceVerdict(match, you) ?? teamVerdict(stand);
  const plain =
    place.gaveUp && you !== null
      ? 'You gave up'
      : isOver
        ? 'The match is over'
        : result?.won
          ? 'You have finished'
          : 'You are out';

  return (
    <EndFrame headline={you !== null && ending ? ending.headline : plain} onPutAside={onPutAside}>
      <VerdictLine {...verdict} />
      <div id="end-figures">
        {match.race && match.places.length > 1 ? (
          <Standings stand={stand} shown={shown} />
        ) : (
          ending && <Figures pairs={ending.figures} />
        )}
      </div>
      <div class="end-buttons">
        {isOver && (mayAskAgain(stand) || match.rematch) && (
          <Button icon={Repeat} look="primary" onClick={() => void playAgain(stand)}>
            {match.rematch
              ? you === null
                ? 'Watch the rematch'
                : 'Join the rematch'
              : you === null
                ? 'Start a rematch'
                : 'Play again'}
          </Button>
        )}
        <EndRace stand={stand} />
        {onReview && (
          <Button icon={SearchCheck} onClick={onReview}>
            Review
          </Button>
        )}
        {result?.recording && (
          <Button icon={Film} href={sharedReplayAddress(result.recording)}>
            Watch
          </Button>
        )}
        {isOver && (
          <Button href={match.turn === null ? refereedScoresAddress(box.id, match.table) : ONLINE}>
            {match.turn === null ? 'Scores' : 'Your matches'}
          </Button>
        )}
      </div>
    </EndFrame>
  );
}

function teamVerdict({ match, you }: Stand): { text: string; triumph: boolean } | undefined {
  const winners = match.places.filter(({ result }) => result?.won);
  if (match.race || winners.length === 0) return undefined;
  return {
    text: `Won by ${namesOf(winners)}.`,
    triumph: winners.includes(match.places[you ?? -1]!),
  };
}

/** A host need not have played: a teacher may only start it and watch. */
function mayAskAgain({ match, you }: Stand): boolean {
  return you !== null || match.host === profile.value?.id;
}

async function playAgain(stand: Stand): Promise<void> {
  const { you, remote, match } = stand;
  if (!match.rematch && !(await act(stand, { do: 'rematch' }))) return;
  // A lone racer who asks for another has nobody to wait for.
  const isAlone = match.places.length === 1 && !match.rematch;
  goTo(matchAddress(remote.sight!.match.rematch!, you === null ? undefined : isAlone ? 'start' : 'sit'));
}
