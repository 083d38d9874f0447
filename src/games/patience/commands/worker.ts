import type { Recording } from '../../../core/contract.ts';
import { RECORDING_FORMAT } from '../../../core/recording.ts';
import { plainNotation } from '../../../kits/cards/text/plain-notation.ts';
import type { RuleFile } from '../../../kits/cards/rule-file/rule-file.ts';
import { dealtPosition, ruled } from '../../../kits/cards/ruled.ts';
import { type Limits, search } from '../../../kits/cards/solver/attempts.ts';
import { USUAL_WORK } from '../../../kits/cards/solver/index.ts';
import type { Verdict } from '../../../kits/cards/solving.ts';
import type { Work } from '../../../terminal/jobs.ts';
import { manifest } from '../manifest.ts';
import { type Fields, fieldsOf, shuffleOf } from './shuffles.ts';

export type Batch = {
  readonly rules: RuleFile;
  readonly seed: string;
  readonly first: number;
  readonly last: number;
  readonly seconds: number | undefined;
  readonly work: number | undefined;
  readonly moves: boolean;
  readonly records: boolean;
};

export type Answer = Fields & {
  readonly deal: number;
  readonly verdict: Verdict['kind'];
  readonly solution?: string;
  readonly recording?: Recording;
};

/** The pace of a recording, so that its replay can be watched. */
const MS_TO_A_MOVE = 500;

export const solving: Work<Batch, Answer[]> = {
  worker: 'patience-worker',
  perform: (batch) =>
    Array.from({ length: batch.last - batch.first + 1 }, (_, index) => answer(batch, batch.first + index)),
};

function answer({ rules, seed, seconds, work, moves, records }: Batch, deal: number): Answer {
  const cards = shuffleOf(rules, seed, deal);
  const position = dealtPosition(rules, cards);
  const found = search(position, limitsOf(seconds, work));
  const line = { deal, ...fieldsOf(position), verdict: found.kind };
  if (found.kind !== 'solved' || !(moves || records)) return line;

  const inputs = found.inputs();
  const recording: Recording = {
    format: RECORDING_FORMAT,
    game: manifest.id,
    version: ruled.version,
    setup: { rules, cards, source: 'chosen' },
    log: inputs.map((input, index) => [index * MS_TO_A_MOVE, 0, input]),
    until: Math.max(0, inputs.length - 1) * MS_TO_A_MOVE,
    assisted: true,
  };
  return {
    ...line,
    ...(moves && { solution: plainNotation().writeMoves(position, inputs).trimEnd() }),
    ...(records && { recording }),
  };
}

function limitsOf(seconds: number | undefined, work: number | undefined): Limits {
  if (seconds === undefined) return { work: work ?? USUAL_WORK };
  const end = performance.now() + seconds * 1000;
  return { work: work ?? Infinity, isOver: () => performance.now() > end };
}

export default solving.perform;
