import * as z from 'zod/mini';
import type { Game, Recording } from '../../../../core/contract.ts';
import { parser } from '../../../../core/parser.ts';
import { retrace } from '../../../../core/replay.ts';
import type { Board } from '../../rules/board.ts';
import type { Input } from '../../rules/input.ts';
import { keptClear, type Setup } from '../../rules/setup.ts';
import { hint } from './hint.ts';
import { oddsOf } from './odds.ts';
import type { Answers, Question } from './report.ts';
import { review } from './review.ts';

const parseQuestion = parser<Question>(z.object({ ask: z.enum(['hint', 'odds', 'review']) }));

/** The mines serve only to replay the game. Every answer is worked out from scenes. */
export function coach(game: Game, recording: Recording, question: unknown): Answers[Question['ask']] {
  const { ask } = parseQuestion(question);
  const past = retrace<Setup, Input, Board>(game, recording);
  if (ask === 'review') return review(past);

  const { setup, inputs } = past;
  const scene = past.stateAfter().scene();
  if (ask === 'hint') return hint(scene, setup.start);
  const seen = scene.status === 'lost' ? past.stateAfter(inputs.length - 1).scene() : scene;
  return oddsOf(seen, seen.first === null ? [] : keptClear(seen, seen.first, setup.start));
}
