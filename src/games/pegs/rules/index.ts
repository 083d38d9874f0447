import * as z from 'zod/mini';
import type { Rules } from '../../../core/contract.ts';
import { parser, wholeNumber } from '../../../core/parser.ts';
import { Board } from './board.ts';
import { Field, TICKS_PER_SECOND } from './field.ts';
import { type Input, type Scene, WIDEST_AIM } from './scene.ts';
import { parseSetup, type Setup } from './setup.ts';

export const rules: Rules<Setup, Input, Scene, Board> = {
  version: 1,
  parseSetup,
  parseInput: parser(z.object({ aim: wholeNumber(-WIDEST_AIM, WIDEST_AIM) })),
  seats: () => 1,
  start: (setup) => new Board(new Field(setup)),
  scene: (board) => board.scene(),
  refuse: ({ status, target }) =>
    target === 0 ? 'nothing-to-hit' : status === 'flying' ? 'ball-in-play' : undefined,
  apply: (board, _seat, { aim }) => board.launch(aim),
  outcome: ({ status, score }) =>
    status === 'won' ? { winners: [0], score } : status === 'lost' ? { winners: [], score } : undefined,
  clock: {
    stepMs: 1000 / TICKS_PER_SECOND,
    // The bucket swings on while the player aims.
    running: ({ status, field }) => status === 'flying' || field.design.goal === 'orange',
    step: (board) => board.tick(),
  },
};
