import * as z from 'zod/mini';
import type { Game, Recording } from '../../../core/contract.ts';
import type { Json } from '../../../core/json.ts';
import { phrase } from '../../../core/language.ts';
import { parser, wholeNumber } from '../../../core/parser.ts';
import { retrace } from '../../../core/replay.ts';
import { BadInput } from '../../../core/bad-input.ts';
import { Board } from '../rules/board.ts';
import type { Duel } from '../rules/duel.ts';
import { type Input, ownBoard } from '../rules/scene.ts';
import type { Setup } from '../rules/setup.ts';
import { optionsLookingAhead } from './options.ts';
import type { Hint } from './report.ts';
import { settle } from './timing.ts';

const parseQuestion = parser(z.object({ ask: z.literal('aim'), seat: wholeNumber(0, 1) }));

/** The best aim for a cannon's loaded bubble, once the shots now in the air have landed. */
export function coach(game: Game, recording: Recording, question: Json): Hint {
  const { seat } = parseQuestion(question);
  const scene = ownBoard(retrace<Setup, Input, Board | Duel>(game, recording).stateAfter().scene(seat));
  const cannon = scene.cannons[scene.seat!];
  if (!cannon) throw new BadInput(phrase('this level has only one cannon'), ['seat']);
  // Going by the scene keeps the seed, and so the bubbles to come, out of the advice.
  const [best] = optionsLookingAhead(settle(Board.imagined(scene)), scene.seat!);
  return { aim: (best ?? cannon).aim };
}
