import * as z from 'zod/mini';
import type { Recording } from '../../../core/contract.ts';
import type { Json } from '../../../core/json.ts';
import { parser, wholeNumber } from '../../../core/parser.ts';
import { stepsDue } from '../../../core/play.ts';
import { BadInput } from '../../../core/bad-input.ts';
import { Board } from '../rules/board.ts';
import { TICKS_PER_SECOND } from '../rules/flight.ts';
import { rules } from '../rules/index.ts';
import { optionsLookingAhead } from './options.ts';
import type { Hint } from './report.ts';
import { settle } from './timing.ts';

const parseQuestion = parser(z.object({ ask: z.literal('aim'), seat: wholeNumber(0, 1) }));

/** The best aim for a cannon's loaded bubble, once the shots now in the air have landed. */
export function coach(recording: Recording, question: Json): Hint {
  const { seat } = parseQuestion(question);
  const scene = boardAfter(recording).scene(seat);
  const cannon = scene.cannons[seat];
  if (!cannon) throw new BadInput('this level has only one cannon', ['seat']);
  // Going by the scene keeps the seed, and so the bubbles to come, out of the advice.
  const [best] = optionsLookingAhead(settle(Board.imagined(scene)), seat);
  return { aim: (best ?? cannon).aim };
}

function boardAfter({ setup, log, until }: Recording): Board {
  const board = rules.start(rules.parseSetup(setup));
  const runTo = (ms: number): void => {
    const due = stepsDue(ms, 1000 / TICKS_PER_SECOND);
    while (board.ticks < due && board.status === 'playing') board.tick();
  };
  for (const [ms, seat, input] of log) {
    runTo(ms);
    board.fire(seat, rules.parseInput(input).aim);
  }
  runTo(until);
  return board;
}
