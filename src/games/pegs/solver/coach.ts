import * as z from 'zod/mini';
import type { Game, Recording } from '../../../core/contract.ts';
import type { Json } from '../../../core/json.ts';
import { parser } from '../../../core/parser.ts';
import { retrace } from '../../../core/replay.ts';
import type { Board } from '../rules/board.ts';
import { type Input, litBy } from '../rules/scene.ts';
import type { Setup } from '../rules/setup.ts';
import type { Hint } from './report.ts';
import { steadiest } from './choose.ts';
import { search, timed } from './search.ts';
import { shotsToTry, Trials } from './trials.ts';

const WORK = 2e6;
/** Ticks for the player to get ready in, and by how many a good hand may miss the moment. */
const TIMING = { notice: 180, slips: [0, -4, 4, 8] } as const;

const parseQuestion = parser(z.object({ ask: z.literal('hint') }));

/**
 * The first shot of the best line that a short search finds. It counts on no catch. Where groups
 * move, it is the shot that does best when launched a little early or late too. The hint lights no peg if none can be lit, or if the game is over.
 */
export function coach(game: Game, recording: Recording, question: Json): Hint {
  parseQuestion(question);
  const board = retrace<Setup, Input, Board>(game, recording).stateAfter();
  // The hint is for where a shot in the air will end.
  while (board.flight) board.tick();
  const trials = new Trials(board.field).allow(WORK);
  const { design, target } = board.field;
  const none = { aim: board.aim, pegs: 0 };
  if (board.status !== 'aiming' || target === 0) return none;
  if (design.groups) {
    board.wait(TIMING.notice);
    const shot = steadiest(trials, board, shotsToTry(design, 1800, board.shotsFired), TIMING.slips);
    return { ...timed(shot, board), pegs: litBy(trials.shoot(board, shot)).length };
  }
  // In a duel the next shot is the rival's, so there is no line to follow.
  if (design.duel) {
    const shot = steadiest(trials, board, shotsToTry(design, 600, 0), [0]);
    return { ...shot, pegs: litBy(trials.shoot(board, shot)).length };
  }
  const [first] = search(trials, board, { aims: 300, timesBucket: false }).shots;
  if (!first) return none;
  const { tick: _tick, ...shot } = first;
  return { ...shot, pegs: litBy(trials.shoot(board, shot)).length };
}
