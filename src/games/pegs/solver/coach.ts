import * as z from 'zod/mini';
import type { Game, Recording } from '../../../core/contract.ts';
import type { Json } from '../../../core/json.ts';
import { parser } from '../../../core/parser.ts';
import { retrace } from '../../../core/replay.ts';
import type { Board } from '../rules/board.ts';
import type { Input } from '../rules/scene.ts';
import type { Setup } from '../rules/setup.ts';
import type { Hint } from './report.ts';
import { search } from './search.ts';
import { litBy, Trials } from './trials.ts';

const WORK = 2e6;

const parseQuestion = parser(z.object({ ask: z.literal('hint') }));

/**
 * The first shot of the best line that a short search finds. A player cannot be told when to launch, so it
 * counts on no catch. The hint lights no peg if none can be lit, or if the game is over.
 */
export function coach(game: Game, recording: Recording, question: Json): Hint {
  parseQuestion(question);
  const board = retrace<Setup, Input, Board>(game, recording).stateAfter();
  // The hint is for where a shot in the air will end.
  while (board.flight) board.tick();
  const trials = new Trials(board.field).allow(WORK);
  const canShoot = board.status === 'aiming' && board.field.target > 0;
  const [shot] = canShoot ? search(trials, board, { aims: 300, timesBucket: false }).shots : [];
  if (!shot) return { aim: board.aim, pegs: 0 };
  return { aim: shot.aim, pegs: litBy(trials.shoot(board, shot.aim)).length };
}
