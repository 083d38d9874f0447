import { Pause, Play, Timer } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useReducer } from 'preact/hooks';
import { clockTime } from '../../ui/words.ts';
import type { LocalPlay } from './local-play.ts';

/** The time played. It is also the pause button. */
export function Clock({ local, onPress }: { local: LocalPlay; onPress: () => void }): VNode {
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [counting, paused] = [local.counting.value, local.paused.value];
  const { time } = local;
  // One timer to the next whole second, so that nothing is drawn in between.
  useLayoutEffect(() => {
    const timer = counting ? setTimeout(redraw, 1001 - (time % 1000)) : undefined;
    return () => clearTimeout(timer);
  });

  const [Icon, action] = paused ? [Play, 'Continue'] : counting ? [Pause, 'Pause'] : [Timer, 'Time'];
  return (
    <button
      class="readout"
      type="button"
      title={action}
      aria-label={`${action}, ${clockTime(time)}`}
      aria-disabled={!counting && !paused}
      onClick={onPress}
    >
      <Icon size={20} />
      {clockTime(time)}
    </button>
  );
}
