import type { Rules } from '../../../core/contract.ts';
import { Board } from './board.ts';
import { type Input, parseInput } from './input.ts';
import { refuse } from './refuse.ts';
import type { Scene } from './scene.ts';
import { parseSetup, type Setup } from './setup.ts';

export const rules: Rules<Setup, Input, Scene, Board> = {
  version: 1,
  parseSetup,
  parseInput,
  seats: () => 1,
  start: (setup) => new Board(setup),
  scene: (board) => board.scene(),
  refuse,
  apply: (board, _seat, input) => board.apply(input),
  outcome: (board) => board.outcome(),
};
