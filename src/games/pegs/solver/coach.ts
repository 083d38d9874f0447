import * as z from 'zod/mini';
import type { Recording } from '../../../core/contract.ts';
import type { Json } from '../../../core/json.ts';
import { parser } from '../../../core/parser.ts';
import { Board } from '../rules/board.ts';
import { Field, TICKS_PER_SECOND } from '../rules/field.ts';
import { rules } from '../rules/index.ts';
import type { Hint } from './report.ts';
import { search } from './search.ts';
import { litBy, Trials } from './trials.ts';

const WORK = 2e6;

const parseQuestion = parser(z.object({ ask: z.literal('hint') }));

/**
 * The first shot of the best line that a short search finds. A player cannot be told when to launch, so it
 * counts on no catch. The hint lights no peg if none can be lit, or if the game is over.
 */
export function coach(recording: Recording, question: Json): Hint {
  parseQuestion(question);
  const board = boardAfter(recording);
  const trials = new Trials(board.field).allow(WORK);
  const canShoot = board.status === 'aiming' && board.field.target > 0;
  const [shot] = canShoot ? search(trials, board, { aims: 300, timesBucket: false }).shots : [];
  if (!shot) return { aim: board.aim, pegs: 0 };
  return { aim: shot.aim, pegs: litBy(trials.shoot(board, shot.aim)).length };
}

/** The board once the recording's last shot has ended. */
function boardAfter({ setup, log }: Recording): Board {
  const board = new Board(new Field(rules.parseSetup(setup)));
  for (const [ms, , input] of log) {
    // The bucket has swung since the play began.
    board.ticks = Math.floor((ms * TICKS_PER_SECOND) / 1000);
    board.shoot(rules.parseInput(input).aim);
  }
  return board;
}
