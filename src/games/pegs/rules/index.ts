import * as z from 'zod/mini';
import type { Outcome, Rules } from '../../../core/contract.ts';
import { parser, wholeNumber } from '../../../core/parser.ts';
import { Board } from './board.ts';
import { Field } from './field.ts';
import { TICKS_PER_SECOND } from './groups.ts';
import { type Input, type Scene, WIDEST_AIM } from './scene.ts';
import { type Design, parseSetup, POWERS, type Setup } from './setup.ts';
import { NEWEST_VERSION } from './stuck.ts';

const parseInput = parser(
  z.object({ aim: wholeNumber(-WIDEST_AIM, WIDEST_AIM), power: z.exactOptional(z.enum(POWERS)) }),
);

/** Whether the bucket or a group moves on while the player aims. */
export function isRestless({ goal, groups }: Design): boolean {
  return goal === 'orange' || groups !== undefined;
}

function refuse({ design, status, target, seat, turn }: Scene, { power }: Input): string | undefined {
  if (target === 0) return 'nothing-to-hit';
  if (status === 'flying') return 'ball-in-play';
  if (seat !== turn) return 'not-your-turn';
  return power && design.power !== 'choice' ? 'no-choice' : undefined;
}

function outcome(board: Board): Outcome | undefined {
  const { status, side, rival, turn } = board;
  if (status === 'aiming' || status === 'flying') return undefined;
  if (!rival) return { winners: status === 'won' ? [0] : [], score: side.score };
  const winners = side.score === rival.score ? [] : [side.score > rival.score ? turn : 1 - turn];
  return { winners, score: Math.max(side.score, rival.score) };
}

function rulesOfVersion(version: number): Rules<Setup, Input, Scene, Board> {
  return {
    version,
    parseSetup,
    parseInput,
    seats: ({ duel }) => (duel ? 2 : 1),
    start: (setup) => new Board(new Field(setup), version),
    scene: (board, seat) => board.scene(seat),
    refuse,
    apply: (board, _seat, { aim, power }) => board.launch(aim, power),
    outcome,
    clock: {
      stepMs: 1000 / TICKS_PER_SECOND,
      running: ({ status, field }) => status === 'flying' || isRestless(field.design),
      step: (board) => board.tick(),
    },
  };
}

export const rules = rulesOfVersion(NEWEST_VERSION);
export const firstRules = rulesOfVersion(1);
