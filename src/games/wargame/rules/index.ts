import type { Rules } from '../../../core/contract.ts';
import { parseInput, parseSetup } from './reading/parse.ts';
import { refuse } from './referee/refuse.ts';
import type { Setup } from './scenario.ts';
import type { Input, Scene } from './scene.ts';
import { War } from './referee/war.ts';

export const rules: Rules<Setup, Input, Scene, War> = {
  version: 1,
  parseSetup,
  parseInput,
  seats: ({ scenario }) => scenario.sides.length,
  start: (setup) => new War(setup),
  scene: (war, seat) => war.scene(seat),
  refuse,
  apply: (war, seat, input) => war.apply(seat, input),
  outcome: (war) => war.outcome,
};
