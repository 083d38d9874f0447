// What the map, the lesson and the end screen all show.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Game } from '../../core/contract.ts';
import { watchSize } from '../../ui/cleanup.ts';
import type { GameUi } from '../../ui/contract.ts';
import type { Campaign, Workshop } from '../../ui/designer.ts';
import { shownTheme } from '../base/page/appearance.ts';
import type { Site } from '../base/site.ts';
import { MOST_STARS, type Route, type Stop } from './route.ts';
import { markWords, starsWords } from './words.ts';
import './parts.css';

export type Setting = {
  readonly site: Site;
  readonly game: Game;
  readonly ui: GameUi;
  readonly workshop: Workshop;
  readonly campaign: Campaign;
  readonly route: Route;
};

const OUTLINE = 'M12 2.4l2.9 6.1 6.7.9-4.9 4.6 1.2 6.7-5.9-3.3-5.9 3.3 1.2-6.7-4.9-4.6 6.7-.9z';
/** The half of each ray that faces away from the light. */
const SHADE =
  'M12 12V2.4l2.9 6.1zm0 0l9.6-2.6-4.9 4.6zm0 0l5.9 8.7-5.9-3.3zm0 0l-5.9 8.7 1.2-6.7zm0 0L2.4 9.4l6.7-.9z';

/** One that is earned is solid, and one that is not is hollow. */
function Star({ earned = true }: { earned?: boolean }): VNode {
  return (
    <svg class={earned ? 'star earned' : 'star'} viewBox="0 0 24 24" aria-hidden="true">
      <path d={OUTLINE} />
      {earned && <path class="shade" d={SHADE} />}
    </svg>
  );
}

export function StarRow({ stars, of = MOST_STARS }: { stars: number; of?: number }): VNode {
  return (
    <span class="star-row" role="img" aria-label={starsWords(stars, MOST_STARS)}>
      {Array.from({ length: of }, (_, place) => (
        <Star key={place} earned={place < stars} />
      ))}
    </span>
  );
}

/** So many stars, out of all that some levels hold. */
export function StarCount({ stars, stops }: { stars: number; stops: readonly Stop[] }): VNode {
  const most = MOST_STARS * stops.length;
  return (
    <span class="star-count" role="img" aria-label={starsWords(stars, most)}>
      <Star />
      <span dir="ltr">
        {stars}
        <small>/{most}</small>
      </span>
    </span>
  );
}

/** What the second and the third star take. */
export function Marks({ stop }: { stop: Stop }): VNode {
  return (
    <span class="star-marks">
      {stop.marks.map((mark, place) => (
        <span key={place}>
          <StarRow stars={place + 2} of={place + 2} /> {markWords(mark)}{' '}
        </span>
      ))}
    </span>
  );
}

/** Fills its parent. */
export function Scenery({ campaign, chapter }: { campaign: Campaign; chapter: number }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const element = canvas.current!;
    return watchSize(element, () => {
      element.width = Math.round(element.clientWidth * devicePixelRatio);
      element.height = Math.round(element.clientHeight * devicePixelRatio);
      if (element.width > 0 && element.height > 0)
        campaign.paint(element, campaign.chapters[chapter]!.scenery);
    });
  }, [campaign, chapter, shownTheme.value]);
  return <canvas ref={canvas} class="scenery" aria-hidden="true" />;
}
