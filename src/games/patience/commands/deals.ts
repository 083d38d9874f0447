import { randomUUID } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { BadInput, quote } from '../../../core/bad-input.ts';
import { counted } from '../../../core/words.ts';
import { BUILT_IN } from '../../../kits/cards/built-in/index.ts';
import { plainNotation } from '../../../kits/cards/text/plain-notation.ts';
import { readRuleFile } from '../../../kits/cards/rule-file/file.ts';
import { MAX_RULE_BYTES } from '../../../kits/cards/rule-file/text.ts';
import type { RuleFile } from '../../../kits/cards/rule-file/rule-file.ts';
import { dealtPosition } from '../../../kits/cards/ruled.ts';
import { intervalWithUndecided } from '../../../core/confidence.ts';
import { readUserFile } from '../../../terminal/files.ts';
import { runJobs } from '../../../terminal/jobs.ts';
import { recorder } from '../../../terminal/recorder.ts';
import { jsonLine, print, showProgress } from '../../../terminal/report.ts';
import { fieldsOf, shuffleOf } from './shuffles.ts';
import { type Answer, type Batch, solving } from './worker.ts';

export type DealOptions = { readonly count: number; readonly seed?: string; readonly json?: boolean };
export type SolveOptions = DealOptions & {
  readonly seconds?: number;
  readonly work?: number;
  readonly moves?: boolean;
  readonly record?: string;
  readonly jobs: number;
};

const LARGEST_BATCH = 25;
const BATCHES_TO_A_JOB = 16;

const VERDICTS = {
  solved: 'solved',
  impossible: 'impossible: no line of play wins',
  undecided: 'undecided: the search reached its limit',
};

export async function list(json: boolean): Promise<void> {
  const width = Math.max(...[...BUILT_IN.keys()].map((id) => id.length));
  const lines = [...BUILT_IN].map(([id, { name }]) =>
    json ? jsonLine({ id, name }) : `${id.padEnd(width)}  ${name}`,
  );
  await print(lines.join('\n'));
}

export async function deal(game: string, { count, seed = freshSeed(), json }: DealOptions): Promise<void> {
  const rules = await readGame(game);
  for (let number = 1; number <= count; number++) {
    const position = dealtPosition(rules, shuffleOf(rules, seed, number));
    const board = (): string => (number > 1 ? '\n' : '') + plainNotation().writeBoard(position).trimEnd();
    await print(json ? jsonLine({ seed, deal: number, ...fieldsOf(position) }) : board());
  }
}

export async function solve(game: string, options: SolveOptions): Promise<void> {
  const { count, seed = freshSeed(), json, jobs, seconds, work, moves = false } = options;
  const rules = await readGame(game);
  const record = options.record === undefined ? undefined : await recorder(options.record);

  // Threads run only a few batches ahead of the slowest, so a batch is large enough to outlast a hard deal.
  const size = jobs === 1 ? 1 : Math.min(LARGEST_BATCH, Math.ceil(count / (jobs * BATCHES_TO_A_JOB)));
  function* batches(): Generator<Batch> {
    for (let first = 1; first <= count; first += size)
      yield {
        rules,
        seed,
        first,
        last: Math.min(count, first + size - 1),
        seconds,
        work,
        moves,
        records: !!record,
      };
  }

  const counts = { solved: 0, impossible: 0, undecided: 0 };
  for await (const answers of runJobs(solving, batches(), jobs)) {
    for (const { recording, ...answer } of answers) {
      counts[answer.verdict]++;
      if (recording) await record?.(`deal ${answer.deal}`, recording);
      await print(json ? jsonLine({ seed, ...answer }) : describe(answer));
      showProgress(`${answer.deal} of ${count} deals`);
    }
  }
  if (!json) await print(`\n${summary(counts, count)}The seed was ${quote(seed)}`);
}

function freshSeed(): string {
  return `s${randomUUID().slice(0, 8)}`;
}

/** A built-in game comes before a file of the same name, which can be given as `./golf`. */
async function readGame(game: string): Promise<RuleFile> {
  const builtIn = BUILT_IN.get(game);
  if (builtIn) return builtIn;
  if (/^\w[\w -]*$/.test(game) && !(await stat(game).catch(() => undefined))) {
    throw new BadInput(
      `${quote(game)} is neither a file nor a built-in game. Those are: ${[...BUILT_IN.keys()].join(', ')}`,
    );
  }
  return readUserFile(game, MAX_RULE_BYTES, readRuleFile);
}

function describe({ deal: number, verdict, solution }: Answer): string {
  const title = `Deal ${number} is ${VERDICTS[verdict]}`;
  if (!solution) return title;
  return `${title} in ${counted(solution.split(' ').length, 'move')}\n${solution.replaceAll(/((?:\S+ ){9}\S+) /g, '$1\n')}`;
}

function summary(
  { solved, impossible, undecided }: Record<Answer['verdict'], number>,
  count: number,
): string {
  if (count === 1) return '';
  const ends = intervalWithUndecided(solved, undecided, count);
  const share = ends.map((end) => `${(100 * end).toFixed(1)}%`).join(' to ');
  return `${solved} solved, ${impossible} impossible, ${undecided} undecided\n${share} of all deals can be won, with 95% confidence\n`;
}
