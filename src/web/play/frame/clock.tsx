import { Pause, Play, Timer } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useReducer } from 'preact/hooks';
import { t } from '../../../core/language.ts';
import { clockTime } from '../../../ui/words.ts';
import type { LocalPlay } from '../live/local-play.ts';

/** In seconds left. */
const RUNNING_OUT = { short: 20, last: 5 };

type Props = {
  readonly local: LocalPlay;
  readonly limitMs: number | undefined;
  readonly onPress: () => void;
};

/** Draws the component again at the next whole second of a time that is passing, and not in between. */
export function useSeconds(ms: number | undefined): void {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    const timer = ms === undefined ? undefined : setTimeout(redraw, 1001 - (((ms % 1000) + 1000) % 1000));
    return () => clearTimeout(timer);
  });
}

export function clockFace(
  time: number,
  limitMs: number | undefined,
): { shown: string; urgency: string | undefined } {
  const left = limitMs === undefined ? Infinity : Math.max(0, limitMs - time) / 1000;
  return {
    shown: clockTime(limitMs === undefined ? time : Math.ceil(left) * 1000),
    urgency: left < RUNNING_OUT.last ? 'last' : left < RUNNING_OUT.short ? 'short' : undefined,
  };
}

/** The time played, or the time left where there is a limit. It is also the pause button. */
export function Clock({ local, limitMs, onPress }: Props): VNode {
  const [counting, paused] = [local.counting.value, local.paused.value];
  const { time } = local;
  useSeconds(counting ? time : undefined);
  const { shown, urgency } = clockFace(time, limitMs);
  const [Icon, action] = paused ? [Play, t('Continue')] : counting ? [Pause, t('Pause')] : [Timer, t('Time')];
  return (
    <button
      class="readout"
      data-time={urgency}
      type="button"
      title={action}
      aria-label={
        limitMs === undefined
          ? `${action}, ${shown}`
          : t('{state}, {time} left', { state: action, time: shown })
      }
      aria-disabled={!counting && !paused}
      onClick={onPress}
    >
      <Icon size={20} />
      {shown}
    </button>
  );
}
