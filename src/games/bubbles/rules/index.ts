import * as z from 'zod/mini';
import type { Rules } from '../../../core/contract.ts';
import { parser, wholeNumber } from '../../../core/parser.ts';
import { Board } from './board.ts';
import { Duel } from './duel.ts';
import { TICKS_PER_SECOND } from './flight.ts';
import { openingOf, ROWS_FOR_A_RECORD } from './modes.ts';
import { refuseFiring } from './refuse.ts';
import { type Input, ownBoard, type PlayScene, WIDEST_AIM } from './scene.ts';
import { parseSetup, type Setup } from './setup.ts';

const ONLY_SCENERY = /^[.#]*$/;

export const rules: Rules<Setup, Input, PlayScene, Board | Duel> = {
  version: 1,
  parseSetup,
  parseInput: parser(z.object({ aim: wholeNumber(0, WIDEST_AIM) })),
  seats: (setup) => ('rows' in setup ? setup.cannons : setup.mode === 'duel' ? 2 : 1),
  start(setup) {
    if ('rows' in setup) return Board.dealt(setup, setup.seed);
    return setup.mode === 'duel'
      ? Duel.dealt(setup)
      : Board.dealt(openingOf(setup.mode, setup.opening), setup.seed);
  },
  scene: (state, seat) => state.scene(seat),
  refuse(whole) {
    const scene = ownBoard(whole);
    if (scene.seat === null) return 'no-cannon';
    return ONLY_SCENERY.test(scene.cells) ? 'nothing-to-clear' : refuseFiring(scene, scene.seat);
  },
  apply: (state, seat, { aim }) => state.fire(seat, aim),
  outcome(state) {
    if (state instanceof Duel) return state.outcome;
    const { status, score, cannons, design, descents } = state;
    const isWon = design.mode === 'endless' ? descents >= ROWS_FOR_A_RECORD : status === 'won';
    return status === 'playing' ? undefined : { winners: isWon ? [...cannons.keys()] : [], score };
  },
  clock: {
    stepMs: 1000 / TICKS_PER_SECOND,
    running: (state) => state instanceof Duel || state.ticks > 0 || state.hasWork,
    step: (state) => state.tick(),
  },
};
