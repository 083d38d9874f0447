import { Pause, Play, Timer } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useReducer } from 'preact/hooks';
import { clockTime } from '../../ui/words.ts';
import type { LocalPlay } from './local-play.ts';

/** In seconds left. */
const RUNNING_OUT = { short: 20, last: 5 };

type Props = {
  readonly local: LocalPlay;
  readonly limitMs: number | undefined;
  readonly onPress: () => void;
};

/** The time played, or the time left where there is a limit. It is also the pause button. */
export function Clock({ local, limitMs, onPress }: Props): VNode {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [counting, paused] = [local.counting.value, local.paused.value];
  const { time } = local;
  // One timer to the next whole second, so that nothing is drawn in between.
  useLayoutEffect(() => {
    const timer = counting ? setTimeout(redraw, 1001 - (time % 1000)) : undefined;
    return () => clearTimeout(timer);
  });

  const left = limitMs === undefined ? Infinity : Math.max(0, limitMs - time) / 1000;
  const shown = clockTime(limitMs === undefined ? time : Math.ceil(left) * 1000);
  const urgency = left < RUNNING_OUT.last ? 'last' : left < RUNNING_OUT.short ? 'short' : undefined;
  const [Icon, action] = paused ? [Play, 'Continue'] : counting ? [Pause, 'Pause'] : [Timer, 'Time'];
  return (
    <button
      class="readout"
      data-time={urgency}
      type="button"
      title={action}
      aria-label={`${action}, ${shown}${limitMs === undefined ? '' : ' left'}`}
      aria-disabled={!counting && !paused}
      onClick={onPress}
    >
      <Icon size={20} />
      {shown}
    </button>
  );
}
