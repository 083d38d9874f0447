import { randomUUID } from 'node:crypto';
import { BadInput, quote } from '../../../core/bad-input.ts';
import { type Level, parseLevel, PRESETS } from '../level.ts';
import { columnOf, rowOf } from '../rules/grid.ts';
import type { StartRule } from '../rules/setup.ts';
import { bestStart } from '../solver/bot/bot.ts';
import { WHOLE, wholeIn } from '../../../terminal/arguments.ts';
import { confidenceInterval } from '../../../core/confidence.ts';
import { runJobs } from '../../../terminal/jobs.ts';
import { dealing, type Dealt, type Task } from './worker.ts';
import { recorder } from '../../../terminal/recorder.ts';
import { print, showProgress } from '../../../terminal/report.ts';

type DealOptions = {
  readonly first: StartRule;
  readonly seed?: string;
  readonly jobs: number;
  readonly json?: boolean;
};
export type GenerateOptions = DealOptions & {
  readonly guess: boolean;
  readonly start?: string;
  readonly count: number;
};
export type BotOptions = DealOptions & { readonly games: number; readonly record?: string };

const BOARD = new RegExp(`^${WHOLE}[x×]${WHOLE}/${WHOLE}$`, 'i');
/** Enough to make a message to a thread worth sending. */
const CELLS_TO_A_BATCH = 10_000;

export async function generate(board: string, options: GenerateOptions): Promise<void> {
  const level = withStartCell(readLevel(board, options.guess ? options.first : 'no-guess'), options.start);
  const describe = ({ setup: { rows, first } }: Dealt): string => {
    const start = [columnOf(level, first!), rowOf(level, first!)];
    if (options.json) return JSON.stringify({ rows, start });
    return `Start at column ${start[0]}, row ${start[1]}\n${rows.join('\n')}\n`;
  };
  for await (const batch of dealAll('deal', level, options.count, options)) {
    await print(batch.map(describe).join('\n'));
  }
}

export async function bot(board: string, options: BotOptions): Promise<void> {
  const { games, record, json } = options;
  const level = readLevel(board, options.first);
  const first = bestStart(level, level.start);
  const keep = record === undefined ? undefined : await recorder(record);
  let played = 0;
  let won = 0;
  for await (const batch of dealAll(keep ? 'record' : 'play', { ...level, first }, games, options)) {
    for (const game of batch) {
      const number = String(++played).padStart(String(games).length, '0');
      if (game.won) won++;
      if (game.recording) await keep?.(`game ${number} ${game.won ? 'won' : 'lost'}`, game.recording);
    }
  }
  const interval = confidenceInterval(won, games);
  const [share, low, high] = [won / games, ...interval].map((part) => `${(100 * part).toFixed(1)}%`);
  await print(
    json
      ? JSON.stringify({ games, won, interval })
      : `Won ${won} of ${games}: ${share} (95% confidence: ${low} to ${high})`,
  );
}

async function* dealAll(
  job: Task['job'],
  level: Level,
  count: number,
  { seed = randomUUID(), jobs }: DealOptions,
): AsyncGenerator<Dealt[]> {
  const size = Math.ceil(Math.min(CELLS_TO_A_BATCH / (level.width * level.height), count / jobs));
  function* tasks(): Generator<Task> {
    for (let from = 0; from < count; from += size)
      yield { job, level, seed, from, to: Math.min(count, from + size) };
  }
  let done = 0;
  for await (const batch of runJobs(dealing, tasks(), jobs)) {
    if (typeof batch === 'string') throw new BadInput(batch);
    yield batch;
    showProgress(`${(done += batch.length)} of ${count}`);
  }
}

function readLevel(text: string, start: StartRule): Level {
  const preset = Object.entries(PRESETS).find(([name]) => name === text.toLowerCase())?.[1];
  if (preset) return { ...preset, start };
  const [width, height, mines] = BOARD.exec(text.replaceAll(' ', ''))?.slice(1).map(Number) ?? [];
  if (mines === undefined) {
    throw new BadInput(
      `${quote(text)} is not a board. Write one as 30x16/99, or as easy, medium, hard, beginner or beginner-9`,
    );
  }
  return parseLevel({ width, height, mines, start, finish: 'open' });
}

function withStartCell(level: Level, text: string | undefined): Level {
  if (text === undefined) return level;
  const [column = NaN, row = NaN, extra] = text.split(',').map((part) => wholeIn(part.trim()));
  if (extra === undefined && column < level.width && row < level.height)
    return { ...level, first: row * level.width + column };
  throw new BadInput(
    `--start must be a column and a row, from 0,0 to ${level.width - 1},${level.height - 1}`,
  );
}
