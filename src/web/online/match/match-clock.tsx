import { Hourglass, Timer } from 'lucide-preact';
import type { VNode } from 'preact';
import { t } from '../../../core/language.ts';
import { clockFace, useSeconds } from '../../play/frame/clock.tsx';
import type { MatchContext } from './match-context.ts';
import { timeLeft } from '../words.ts';

/** The time played or left, or in a game of turns the time to the deadline. Nobody can pause a referee. */
export function MatchClock({
  context,
  limitMs,
}: {
  context: MatchContext;
  limitMs: number | undefined;
}): VNode {
  const { remote, match } = context;
  const { time, now } = remote;
  const toDeadline = match.deadline === null ? undefined : match.deadline - now;
  useSeconds(toDeadline === undefined ? (remote.outline.value?.counting ? time : undefined) : -toDeadline);
  if ((match.turn !== null || context.game.openEnded) && toDeadline === undefined) return <span />;

  const { shown, urgency } = toDeadline === undefined ? clockFace(time, limitMs) : clockFace(0, toDeadline);
  const [Icon, text] = toDeadline === undefined ? [Timer, shown] : [Hourglass, timeLeft(toDeadline)];
  const label =
    toDeadline === undefined
      ? limitMs === undefined
        ? t('Time')
        : t('Time left')
      : t('Time left for this turn');
  return (
    <span class="readout" role="timer" aria-label={label} title={label} data-time={urgency}>
      <Icon size={20} />
      {text}
    </span>
  );
}
