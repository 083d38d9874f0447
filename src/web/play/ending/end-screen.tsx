import {
  CalendarDays,
  Film,
  PencilRuler,
  Play as PlayIcon,
  RotateCcw,
  SearchCheck,
  Send,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { sameJson } from '../../../core/json.ts';
import { t } from '../../../core/language.ts';
import type { Play } from '../../../core/play.ts';
import type { Feat, GameUi } from '../../../ui/contract.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import { dailyAddress, replayAddress } from '../../base/addresses.ts';
import { profile } from '../../base/client/profile.ts';
import { remix } from '../live/remix.ts';
import { highScores } from '../records/records.ts';
import { verdictOn } from '../records/verdict.ts';
// Not on demand: a challenge link needs no server, so it must work when the connection has gone.
import { ChallengeDialog } from '../challenges/challenge-dialog.tsx';
import { Figures } from '../../base/page/pairs.tsx';
import type { Rival } from '../../base/storage/saved-play.ts';
import { settings } from '../../base/storage/settings.ts';
import { usePlays } from '../../base/storage/play-store.ts';
import { EndFrame, VerdictLine } from './end-frame.tsx';
import type { EndParts } from '../live/journey.ts';
import type { KeptPlay } from '../live/kept-play.ts';
import type { Session } from '../live/session.ts';
import { CURRENT } from '../../base/storage/packs.ts';

type Props = {
  readonly ui: GameUi;
  readonly session: Session;
  readonly kept: KeptPlay;
  readonly backToDesigner: (() => void) | undefined;
  /** Set if the level is one of a campaign's, which has an end screen of its own. */
  readonly stageEnd: ((parts: Omit<EndParts, 'isFresh' | 'onPlay' | 'onMap'>) => VNode) | undefined;
  readonly onReview: (() => void) | undefined;
  readonly onPutAside: () => void;
};

/** The same for every game. */
export function EndScreen({
  ui,
  session,
  kept,
  backToDesigner,
  stageEnd,
  onReview,
  onPutAside,
}: Props): VNode {
  const { DailyVerdict, OtherRecords, Place } = session.site.extras;
  const { play } = kept.local;
  const { summary, recording } = useMemo(() => kept.snapshot(), [kept]);
  const { headline, figures, verdict: ownVerdict } = ui.ending(play.scene(0), summary, kept.local.notes);
  const own = resultToBeat(play);
  const others = usePlays(session.site.plays, summary.daily ? CURRENT : summary.game);
  const wanted = !backToDesigner && (settings.value.statistics || summary.challenge?.rival);
  const brief = (result: Feat): string => ui.brief(result, summary.table);
  const verdict =
    ownVerdict ??
    (others && wanted ? verdictOn(summary, own, others, brief, play.game.files !== undefined) : undefined);
  // A first win heads every ranking, which is no news.
  const isRanked =
    play.game.rankings && summary.rank && !summary.daily && others && highScores(others, summary.table)[1];
  // The line is not worth a notice that its code did not load.
  const canLoad = navigator.onLine || navigator.serviceWorker?.controller;
  const [challenging, setChallenging] = useState(false);
  const verdicts = (
    <>
      {summary.daily && wanted && others && <DailyVerdict play={summary} others={others} />}
      {(!summary.daily || summary.challenge?.rival) && <VerdictLine {...verdict} />}
      {wanted && isRanked && canLoad && <OtherRecords site={session.site} play={summary} others={others} />}
      {wanted && summary.rank && profile.value && (
        <p class="verdict" aria-live="polite">
          <Place site={session.site} kept={kept} />
        </p>
      )}
    </>
  );
  const buttons = (
    <>
      {onReview && (
        <Button icon={SearchCheck} onClick={onReview}>
          {t('Review')}
        </Button>
      )}
      {!backToDesigner && (
        <Button icon={Film} href={replayAddress(summary)}>
          {t('Watch')}
        </Button>
      )}
      {!backToDesigner && ui.workshop && (
        <Button icon={PencilRuler} onClick={() => remix(session, ui)}>
          {t('Remix')}
        </Button>
      )}
      <Button icon={Send} onClick={() => setChallenging(true)}>
        {t('Challenge')}
      </Button>
    </>
  );
  // Against a rival or another side, the news is who won.
  const isStage = stageEnd && !ownVerdict && !summary.challenge?.rival;
  const details = (
    <>
      {verdicts}
      <Figures pairs={figures} />
    </>
  );

  return (
    <>
      {isStage ? (
        others && stageEnd({ play: summary, others, headline, details, buttons, onPutAside })
      ) : (
        <EndFrame headline={headline} onPutAside={onPutAside}>
          {verdicts}
          <div id="end-figures">
            <Figures pairs={figures} />
          </div>
          <div class="end-buttons">
            <Onward
              ui={ui}
              session={session}
              won={ownVerdict?.triumph ?? summary.won}
              backToDesigner={backToDesigner}
            />
            {buttons}
          </div>
        </EndFrame>
      )}
      {challenging && (
        <ChallengeDialog
          challenge={{
            game: recording.game,
            version: recording.version,
            setup: recording.setup,
            rival: own,
            ...(summary.daily && { day: summary.daily.day }),
          }}
          toBeat={own ? brief(own) : undefined}
          onClose={() => setChallenging(false)}
        />
      )}
    </>
  );
}

/** The likeliest next step. Where there is no campaign, a win on a built-in level leads to the one after it. */
function Onward({
  ui,
  session,
  won,
  backToDesigner,
}: Pick<Props, 'ui' | 'session' | 'backToDesigner'> & { won: boolean }): VNode {
  const { game, level } = session;
  const { daily } = session.current.peek();
  const workshop = ui.workshop?.gallery ? undefined : ui.workshop;
  const builtIn = workshop && !workshop.campaign && won ? Object.values(game.levels) : [];
  const place = builtIn.findIndex((other) => sameJson(game.parseLevel(other), level));
  const next = place < 0 ? undefined : builtIn[place + 1];
  // To play a designed level again is to retry it.
  const isDesigned = sameJson(workshop?.remix(session.current.peek().local.play.setup), level);
  return (
    <>
      {backToDesigner ? (
        <Button icon={PencilRuler} look="primary" onClick={backToDesigner}>
          {t('Back to the designer')}
        </Button>
      ) : daily ? (
        <Button icon={CalendarDays} look="primary" href={dailyAddress(daily.day)}>
          {t('Daily challenges')}
        </Button>
      ) : (
        <Button icon={PlayIcon} look="primary" onClick={() => void session.newGame(next)}>
          {next ? t('Next level') : t('Play again')}
        </Button>
      )}
      {(backToDesigner || next || !isDesigned) && (
        <Button icon={RotateCcw} onClick={() => session.restart()}>
          {t('Retry')}
        </Button>
      )}
    </>
  );
}

/** Only an unassisted result is held up to others. */
function resultToBeat(play: Play): Rival | null {
  const { game, outcome, time } = play;
  const recording = play.recording();
  const rank = outcome && !recording.assisted && game.rank(outcome, recording);
  return outcome && rank ? { ms: time, score: outcome.score, rank } : null;
}
