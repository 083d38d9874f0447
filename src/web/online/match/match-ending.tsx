import { Eye, Film, Repeat, SearchCheck, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Json } from '../../../core/json.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import {
  matchAddress,
  ONLINE,
  refereedScoresAddress,
  seriesAddress,
  sharedReplayAddress,
} from '../../base/addresses.ts';
import { profile } from '../../base/client/profile.ts';
import { useAttempt } from '../../base/client/use-attempt.tsx';
import { EndFrame, VerdictLine } from '../../play/ending/end-frame.tsx';
import { Figures } from '../../base/page/pairs.tsx';
import { goTo } from '../../base/page/router.ts';
import { act, type MatchContext } from './match-context.ts';
import { Standings } from './standings.tsx';
import { namesOf, raceVerdict } from '../words.ts';
import { isBetweenSides } from '../../play/records/sides.ts';
import { t } from '../../../core/language.ts';

type Props = {
  readonly context: MatchContext;
  readonly shown: number;
  readonly scene: Json;
  /** The button, if this visitor may. */
  readonly endRace: VNode | null;
  readonly onReview: (() => void) | undefined;
  readonly onPutAside: () => void;
};

/** The end screen of a match, or of one racer's part in it. */
export function MatchEnding({ context, shown, scene, endRace, onReview, onPutAside }: Props): VNode {
  const { match, you, ui, box, game, remote } = context;
  const place = match.places[you ?? shown]!;
  const { result } = place;
  // On one board, every player's recording is of the same play.
  const recording = (match.race ? place : match.places.find((any) => any.result?.recording))?.result
    ?.recording;
  const isOver = match.phase === 'over';
  // While a race goes on, a loser's last scene is withheld, and only the rival's may be on show.
  const isKnown = result && shown === (you ?? shown) && remote.sight?.scene !== null;
  const ending = isKnown ? ui.ending(scene, { ...result.feat, finished: true, won: result.won }) : undefined;
  const verdict =
    raceVerdict(match, you) ?? teamVerdict(context) ?? (context.game.openEnded && ending?.verdict);
  const plain =
    place.gaveUp && you !== null
      ? t('You gave up')
      : isOver
        ? t('The match is over')
        : result?.won
          ? t('You have finished')
          : t('You are out');

  return (
    <EndFrame
      headline={you !== null && ending && !place.gaveUp ? ending.headline : plain}
      onPutAside={onPutAside}
    >
      <VerdictLine {...verdict} />
      {match.race && match.places.length > 1 ? (
        <div id="end-figures" class="end-standings" role="group" aria-label={t('The race')} tabIndex={0}>
          <Standings context={context} shown={shown} />
        </div>
      ) : (
        <div id="end-figures">{ending && <Figures pairs={ending.figures} />}</div>
      )}
      <div class="end-buttons">
        {match.series && (
          <Button icon={Trophy} look="primary" href={seriesAddress(match.series)}>
            {t('Leaderboard')}
          </Button>
        )}
        {isOver && !match.series && <Rematch context={context} />}
        {endRace}
        {onReview && (
          <Button icon={SearchCheck} onClick={onReview}>
            {t('Review')}
          </Button>
        )}
        {recording && (
          <Button icon={Film} href={sharedReplayAddress(recording)}>
            {t('Watch')}
          </Button>
        )}
        {isOver && !match.series && (
          <Button href={!isBetweenSides(game) ? refereedScoresAddress(box.id, match.table) : ONLINE}>
            {!isBetweenSides(game) ? t('Scores') : t('Your matches')}
          </Button>
        )}
      </div>
    </EndFrame>
  );
}

function teamVerdict({ match, you }: MatchContext): { text: string; triumph: boolean } | undefined {
  const winners = match.places.filter(({ result, vacancy }) => result?.won && !vacancy);
  if (match.race) return undefined;
  if (match.phase === 'over' && match.places.every(({ result }) => !result))
    return { text: t('It ended before anyone had won.'), triumph: false };
  if (winners.length === 0) return undefined;
  return {
    text: t('Won by {winners}.', { winners: namesOf(winners) }),
    triumph: winners.includes(match.places[you ?? -1]!),
  };
}

function Rematch({ context }: { context: MatchContext }): VNode {
  const { match, you } = context;
  const { rematch, rematchBegun } = match;
  // A host need not have played: a teacher may only start it and watch.
  const mayAsk = you !== null || match.host === profile.value?.id;
  const isOpen = rematch !== null && !rematchBegun;
  const { busy, attempt } = useAttempt();
  return (
    <>
      {(isOpen ? you !== null : mayAsk) && (
        <Button icon={Repeat} look="primary" onClick={() => attempt(() => playAgain(context))}>
          {busy
            ? t('Dealing…')
            : isOpen
              ? t('Join the rematch')
              : you === null
                ? t('Start a rematch')
                : t('Play again')}
        </Button>
      )}
      {rematch !== null && (rematchBegun || you === null) && (
        <Button icon={Eye} href={matchAddress(rematch)}>
          {t('Watch the rematch')}
        </Button>
      )}
    </>
  );
}

/** The referee is asked even if there is a rematch, since that may just have begun or been called off. */
async function playAgain(context: MatchContext): Promise<void> {
  const { you, remote, match } = context;
  const code = (await act(context, { do: 'rematch' })) && remote.sight!.match.rematch;
  if (!code) return;
  // A lone racer who asks for another has nobody to wait for.
  const isAlone = match.places.length === 1 && code !== match.rematch;
  goTo(matchAddress(code, you === null ? undefined : isAlone ? 'start' : 'sit'));
}
