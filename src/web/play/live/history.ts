import type { Play } from '../../../core/play.ts';
import type { Port } from '../../../ui/contract.ts';

/** A port's `history`, where this device holds the play and its rules keep one. */
export function historyOf(play: () => Play, moves = (): number => play().moves): Pick<Port, 'history'> {
  if (!play().hasHistory) return {};
  return {
    history: {
      moves,
      sceneAfter: async (seat, inputs) => play().sceneAfter(seat, Math.min(inputs, moves())),
      lines: async (seat, from, to) => play().lines(seat, from, Math.min(to, moves())),
    },
  };
}
