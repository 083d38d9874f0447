import type { Rules } from '../../core/contract.ts';
import { type Input, parseInput } from './moves.ts';
import type { Patience, Scene, Terms } from './patience.ts';
import { Position } from './position.ts';
import { refuse } from './refuse.ts';

/** Makes a patience game's rules fit the platform. */
export function patienceRules<Setup, T extends Terms>(
  patience: Patience<Setup, T>,
): Rules<Setup, Input, Scene<T>, Position<T>> {
  return {
    version: patience.version,
    parseSetup: patience.parseSetup,
    parseInput,
    seats: () => 1,
    start: (setup) => Position.dealt(patience, setup),
    scene: (position) => position.scene(),
    refuse: (scene, input) => refuse(patience, scene, input),
    apply: (position, _seat, input) => position.apply(input),
    outcome: (position) => position.outcome(),
    clock: {
      stepMs: 1000,
      running: ({ terms, inputs }) => terms.timed && inputs > 0,
      step: (position) => position.passSecond(),
    },
  };
}
