import { ChevronDown, ChevronUp, Crown, MapIcon, Medal, Play as PlayIcon, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { t } from '../../core/language.ts';
import { starsOf } from '../../core/campaign.ts';
import { playEffect } from '../../ui/sound.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { settings } from '../base/storage/settings.ts';
import { Confetti } from '../play/ending/celebration.tsx';
import { EndFrame } from '../play/ending/end-frame.tsx';
import type { EndParts } from '../play/live/journey.ts';
import { Preview } from '../play/levels/preview.tsx';
import { Scenery, type Setting, StarCount, StarRow } from './parts.tsx';
import { type Milestone, milestoneOf, Progress, type Stop } from './route.ts';
import { chapterTitle, levelTitle, milestoneWords, nextStarWords, teachingOf } from './words.ts';
import './stage-end.css';

/** In seconds. The style sheet brings the stars in at the same pace. */
const STAR_BEAT = 0.35;
const CHIMES = [1047, 1319, 1568];
const FANFARE = [784, 784, 1047, 784, 1047, 1319, 1568];

type Props = EndParts & { readonly setting: Setting; readonly stop: Stop };

/** The end screen of a campaign's level: its stars and the way on. What every end screen has waits under More. */
export function StageEnd(props: Props): VNode {
  const { setting, stop, play, others, headline, isFresh, onPlay, onMap } = props;
  const { route, campaign, ui } = setting;
  const [before, after] = useMemo(() => {
    const earlier = others.filter(({ id, playedAt }) => id !== play.id && playedAt <= play.playedAt);
    return [new Progress(route, earlier), new Progress(route, [play, ...earlier])];
  }, [route, play, others]);
  const stars = starsOf(play, stop);
  const milestone = milestoneOf(route, stop, before, after);
  const isDone = milestone === 'campaign' || milestone === 'every-star';
  const next = play.won && !isDone ? (route.stops[stop.number] ?? after.nextFrom(stop)) : undefined;
  const [isOpen, setOpen] = useState(false);
  const more = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isOpen) more.current!.scrollIntoView({ block: 'nearest' });
  }, [isOpen]);
  const retry = (): void => onPlay(route.levelOf(stop));
  useLayoutEffect(() => {
    if (isFresh) chime(stars, milestone);
  }, []);

  return (
    <>
      {isFresh && milestone && <Confetti />}
      <EndFrame headline={milestone ? milestoneWords(milestone) : headline} onPutAside={props.onPutAside}>
        <div class={`stage-prize ${isFresh ? 'fresh' : ''} ${play.won ? 'won' : ''}`}>
          <Scenery campaign={campaign} chapter={stop.chapter} />
          <div id="end-figures">
            <StarRow stars={stars} />
            <p>
              <strong>{levelTitle(setting, stop)}</strong>{' '}
              {play.won && <span>{ui.brief(play, play.table)}</span>}
            </p>
          </div>
        </div>
        {milestone && <Laurels setting={setting} stop={stop} progress={after} milestone={milestone} />}
        {milestone !== 'every-star' && (
          <p class="next-star">
            {play.won ? nextStarWords(play, stop, before.starsAt(stop)) : teachingOf(stop)}
          </p>
        )}
        {next && <ComingUp setting={setting} stop={next} opensChapter={next.chapter !== stop.chapter} />}
        <div class="end-buttons stage-buttons">
          {next ? (
            <Button icon={PlayIcon} look="primary" onClick={() => onPlay(route.levelOf(next))}>
              {t('Next level')}
            </Button>
          ) : play.won ? (
            <Button icon={MapIcon} look="primary" onClick={onMap}>
              {t('See the map')}
            </Button>
          ) : (
            <Button icon={RotateCcw} look="primary" onClick={retry}>
              {t('Retry')}
            </Button>
          )}
          {play.won && (
            <Button icon={RotateCcw} look="quiet" onClick={retry}>
              {t('Retry')}
            </Button>
          )}
          {(next || !play.won) && (
            <Button icon={MapIcon} look="quiet" onClick={onMap}>
              {t('Map')}
            </Button>
          )}
          <button type="button" class="button quiet" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {isOpen ? <ChevronUp size={20} /> : <ChevronDown size={20} />}
            {t('More')}
          </button>
        </div>
        <div class="stage-more" hidden={!isOpen} ref={more}>
          {props.details}
          <div class="end-buttons">{props.buttons}</div>
        </div>
      </EndFrame>
    </>
  );
}

type LaurelsProps = { setting: Setting; stop: Stop; progress: Progress; milestone: Milestone };

function Laurels({ setting: { route }, stop, progress, milestone }: LaurelsProps): VNode {
  const isChapter = milestone === 'chapter';
  const stops = isChapter ? route.stopsIn(stop.chapter) : route.stops;
  return (
    <p class="laurels">
      {isChapter ? <Medal size={30} /> : <Crown size={30} />}
      <strong>{isChapter ? chapterTitle(route, stop.chapter) : t('You have won every level.')}</strong>{' '}
      <StarCount stars={progress.starsIn(stops)} stops={stops} />
    </p>
  );
}

function ComingUp({
  setting,
  stop,
  opensChapter,
}: {
  setting: Setting;
  stop: Stop;
  opensChapter: boolean;
}): VNode {
  const { workshop, route } = setting;
  return (
    <div class={opensChapter ? 'coming-up new-chapter' : 'coming-up'}>
      <Preview workshop={workshop} level={route.levelOf(stop)} width={64} />
      <p>
        <small>{opensChapter ? chapterTitle(route, stop.chapter) : t('Coming up')}</small>{' '}
        <strong>{levelTitle(setting, stop)}</strong>
      </p>
    </div>
  );
}

function chime(stars: number, milestone: Milestone | undefined): void {
  const { effects, music } = settings.peek();
  if (effects) {
    for (const [place, pitch] of CHIMES.slice(0, stars).entries())
      playEffect({ pitch, length: 0.45, volume: 0.7, delay: (place + 1) * STAR_BEAT });
  }
  if (!music || !milestone) return;
  for (const [place, pitch] of FANFARE.entries()) {
    const length = place === FANFARE.length - 1 ? 1 : 0.16;
    playEffect({
      pitch,
      length,
      wave: 'triangle',
      volume: 0.7,
      delay: (stars + 1.5) * STAR_BEAT + place * 0.13,
    });
  }
}
