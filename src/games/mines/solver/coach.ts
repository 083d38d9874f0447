import * as z from 'zod/mini';
import type { Recording } from '../../../core/contract.ts';
import { parser } from '../../../core/parser.ts';
import { Board } from '../rules/board.ts';
import { type Input, parseInput } from '../rules/input.ts';
import type { Scene } from '../rules/scene.ts';
import { keptClear, parseSetup, type Setup } from '../rules/setup.ts';
import { hint } from './hint.ts';
import { oddsOf } from './odds.ts';
import type { Answers, Question } from './report.ts';
import { review } from './review.ts';

const parseQuestion = parser<Question>(z.object({ ask: z.enum(['hint', 'odds', 'review']) }));

/** The mines serve only to replay the game. Every answer is worked out from scenes. */
export function coach(recording: Recording, question: unknown): Answers[Question['ask']] {
  const { ask } = parseQuestion(question);
  const setup = parseSetup(recording.setup);
  const inputs = recording.log.map(([, , input]) => parseInput(input));
  if (ask === 'review') return review(setup, inputs);

  const scene = sceneAfter(setup, inputs);
  if (ask === 'hint') return hint(scene, setup.start);
  const seen = scene.status === 'lost' ? sceneAfter(setup, inputs.slice(0, -1)) : scene;
  return oddsOf(seen, seen.first === null ? [] : keptClear(seen, seen.first, setup.start));
}

function sceneAfter(setup: Setup, inputs: readonly Input[]): Scene {
  const board = new Board(setup);
  for (const input of inputs) board.apply(input);
  return board.scene();
}
