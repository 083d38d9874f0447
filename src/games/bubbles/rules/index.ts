import * as z from 'zod/mini';
import type { Rules } from '../../../core/contract.ts';
import { parser, wholeNumber } from '../../../core/parser.ts';
import { Board } from './board.ts';
import { TICKS_PER_SECOND } from './flight.ts';
import { refuseFiring } from './refuse.ts';
import { type Input, type Scene, WIDEST_AIM } from './scene.ts';
import { parseSetup, type Setup } from './setup.ts';

const ONLY_SCENERY = /^[.#]*$/;

export const rules: Rules<Setup, Input, Scene, Board> = {
  version: 1,
  parseSetup,
  parseInput: parser(z.object({ aim: wholeNumber(0, WIDEST_AIM) })),
  seats: ({ cannons }) => cannons,
  start: (setup) => Board.dealt(setup, setup.seed),
  scene: (board, seat) => board.scene(seat),
  refuse(scene) {
    if (scene.seat === null) return 'no-cannon';
    return ONLY_SCENERY.test(scene.cells) ? 'nothing-to-clear' : refuseFiring(scene, scene.seat);
  },
  apply: (board, seat, { aim }) => board.fire(seat, aim),
  outcome({ status, score, cannons }) {
    return status === 'playing' ? undefined : { winners: status === 'won' ? [...cannons.keys()] : [], score };
  },
  clock: {
    stepMs: 1000 / TICKS_PER_SECOND,
    running: (board) => board.ticks > 0 || board.hasWork,
    step: (board) => board.tick(),
  },
};
