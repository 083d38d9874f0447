import type { Seat } from '../../../core/contract.ts';
import { RELOAD_TICKS } from '../rules/board.ts';
import type { Scene } from '../rules/scene.ts';

/** Ticks between a computer partner's shots. At full speed it would clear a board before a person had fired three times. */
const PAUSE = { usual: 90, whenAhead: 240 } as const;

export function isPausing({ cannons, ticks }: Scene, seat: Seat): boolean {
  const { fired, readyAt } = cannons[seat]!;
  const isAhead = cannons.some((other) => other.fired < fired);
  return fired > 0 && ticks < readyAt - RELOAD_TICKS + (isAhead ? PAUSE.whenAhead : PAUSE.usual);
}
