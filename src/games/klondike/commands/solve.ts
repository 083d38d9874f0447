import { BadInput } from '../../../core/bad-input.ts';
import { readTextFile } from '../../../core/files/text.ts';
import { readBoards } from '../formats/board.ts';
import { readUserFile } from '../../../terminal/files.ts';
import { runJobs } from '../../../terminal/jobs.ts';
import { type Answer, solving, type Task } from './worker.ts';
import { jsonLine, print, printable, showProgress } from '../../../terminal/report.ts';

export type SolveOptions = {
  readonly seconds?: number;
  readonly draw?: 1 | 3;
  readonly vegas?: boolean;
  readonly short?: boolean;
  readonly jobs: number;
  readonly json?: boolean;
};

const MOST_BYTES = 16 * 1024 * 1024;
const MOVES_TO_A_LINE = 16;
const LARGEST_BATCH = 40;
const BATCHES_TO_A_JOB = 16;

const UNSOLVED = {
  impossible: 'impossible: no line of play wins',
  undecided: 'undecided: the search reached its limit',
};

export async function solve(file: string, options: SolveOptions): Promise<void> {
  const tasks = await readTasks(file, options);
  const counts = { solved: 0, impossible: 0, undecided: 0 };
  let done = 0;
  for await (const answers of runJobs(solving, batches(tasks, options.jobs), options.jobs)) {
    await print(answers.map((answer) => (options.json ? jsonLine(answer) : describe(answer))).join('\n'));
    for (const { verdict } of answers) counts[verdict]++;
    done += answers.length;
    showProgress(`${done} of ${tasks.length} deals`);
  }
  if (!options.json && tasks.length > 1) {
    await print(`\n${counts.solved} solved, ${counts.impossible} impossible, ${counts.undecided} undecided`);
  }
}

/** The whole file is read first, so that a slip on its last line does not come to light after a long wait. */
function readTasks(file: string, options: SolveOptions): Promise<Task[]> {
  const { seconds, short = false, vegas } = options;
  return readUserFile(file, MOST_BYTES, (bytes) =>
    readTextFile(bytes, readBoards).map(({ board, line, id }, index) => {
      const draw = options.draw ?? board.draw;
      if (!draw)
        throw new BadInput(`line ${line}: the board does not give the draw. Add --draw 1 or --draw 3`);
      const setup = { ...board, draw, scoring: vegas ? 'vegas' : 'none', source: 'chosen' } as const;
      return { id: id ?? index + 1, setup, short, seconds };
    }),
  );
}

/**
 * One hard deal takes as long as hundreds of others, and threads run only a few batches ahead of the slowest. So
 * batches are large enough to keep them busy meanwhile, where there are enough deals to share out evenly.
 */
function* batches(tasks: readonly Task[], jobs: number): Generator<Task[]> {
  const size = jobs === 1 ? 1 : Math.min(LARGEST_BATCH, Math.ceil(tasks.length / (jobs * BATCHES_TO_A_JOB)));
  for (let next = 0; next < tasks.length; next += size) yield tasks.slice(next, next + size);
}

function describe({ id, draw, verdict, solution = '' }: Answer): string {
  const title = `Deal ${printable(String(id))}, drawing ${draw}, is`;
  if (verdict !== 'solved') return `${title} ${UNSOLVED[verdict]}`;
  const words = solution.split(' ');
  const lines = [`${title} solved in ${words.length} moves`];
  while (words.length > 0) lines.push(words.splice(0, MOVES_TO_A_LINE).join(' '));
  return lines.join('\n');
}
