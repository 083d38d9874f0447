import { notation } from '../formats/notation.ts';
import { klondike } from '../rules/index.ts';
import type { Setup } from '../rules/setup.ts';
import { MOST_WORK, solveWhile } from '../solver/index.ts';
import { Position } from '../../../kits/cards/position.ts';
import { follow, type Verdict } from '../../../kits/cards/solving.ts';
import type { Work } from '../../../terminal/jobs.ts';

export type Task = {
  readonly id: string | number;
  readonly setup: Setup;
  readonly short: boolean;
  readonly seconds: number | undefined;
};

export type Answer = {
  readonly id: string | number;
  readonly draw: number;
  readonly verdict: Verdict['kind'];
  readonly solution?: string;
};

export const solving: Work<readonly Task[], Answer[]> = {
  worker: 'klondike-worker',
  perform: (tasks) => tasks.map(answer),
};

function answer({ id, setup, short, seconds }: Task): Answer {
  const position = Position.dealt(klondike, setup);
  const started = performance.now();
  const verdict = solveWhile(position, short, (work) =>
    seconds === undefined ? work < MOST_WORK : performance.now() - started < seconds * 1000,
  );
  const found = { id, draw: setup.draw, verdict: verdict.kind };
  if (verdict.kind !== 'solved') return found;

  const inputs = follow(position, verdict.moves);
  if (!inputs) throw new Error(`The rules refuse the solution found for deal ${id}`);
  return { ...found, solution: notation.writeMoves(position, inputs) };
}

export default solving.perform;
