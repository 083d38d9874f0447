import { BadInput, quote } from '../../../core/bad-input.ts';
import { readTextFile } from '../../../core/files/text.ts';
import { dealtPiles } from '../rules/pile-numbers.ts';
import { LAST_DEAL, numberedDeal } from '../rules/numbered-deals.ts';
import type { Faces } from '../../../kits/cards/piles.ts';
import { wholeIn } from '../../../terminal/arguments.ts';
import { type Batch, type Manner, reportOn, solving } from './worker.ts';
import { runJobs } from '../../../terminal/jobs.ts';
import { print, showProgress } from '../../../terminal/report.ts';

export type SolveOptions = Manner & { readonly jobs: number };

const MOST_BYTES = 1024 * 1024;

export async function deal(text: string, json: boolean): Promise<void> {
  const number = dealNumber(text);
  const columns = numberedDeal(number).map((cards) => cards.join(' '));
  await print(json ? JSON.stringify({ deal: number, columns }) : columns.join('\n'));
}

export async function solve(what: string, options: SolveOptions): Promise<void> {
  if (!isNumeric(what)) return print(reportOn(await readPiles(what), options).text);
  const [, from, to] = /^(.+?)\.\.(.+)$/.exec(what) ?? [];
  if (!from || !to) return print(reportOn(dealtPiles(dealNumber(what)), options, dealNumber(what)).text);

  const [first, last] = [dealNumber(from), dealNumber(to)];
  if (first > last) throw new BadInput(`the range runs backwards. Write ${last}..${first}`);
  return solveRange(first, last, options);
}

/** Such text is meant as a deal or a range, so a slip in it is not taken for the name of a file. */
function isNumeric(text: string): boolean {
  return /^[-+#.]*\d/.test(text) && /^[-+#.,_:\d]*$/.test(text.replaceAll(/0x[\da-f]+/gi, '0'));
}

function dealNumber(text: string): number {
  const number = wholeIn(text.replace(/^#/, '').replaceAll(/[,_](?=\d{3}(?!\d))/g, ''));
  if (number >= 1 && number <= LAST_DEAL) return number;
  throw new BadInput(`${quote(text)} is not a deal. They are numbered 1..${LAST_DEAL}`);
}

async function readPiles(file: string): Promise<readonly Faces[]> {
  // Numbered deals have no need of these.
  const { readUserFile } = await import('../../../terminal/files.ts');
  const { readBoard } = await import('../formats/board.ts');
  const { freecell } = await import('../rules/index.ts');
  return readUserFile(file, MOST_BYTES, (bytes) =>
    freecell.lay({ ...readTextFile(bytes, readBoard), number: null, source: 'chosen' }),
  );
}

async function solveRange(first: number, last: number, options: SolveOptions): Promise<void> {
  const counts = { solved: 0, impossible: 0, undecided: 0 };
  let done = 0;
  for await (const { text, verdicts } of runJobs(solving, batches(first, last, options), options.jobs)) {
    await print(text);
    for (const verdict of verdicts) counts[verdict]++;
    done += verdicts.length;
    showProgress(`${done} of ${last - first + 1} deals`);
  }
  if (!options.json)
    await print(`\n${counts.solved} solved, ${counts.impossible} impossible, ${counts.undecided} undecided`);
}

function* batches(first: number, last: number, { short = false, json = false }: Manner): Generator<Batch> {
  const size = short ? 2 : 250;
  for (let next = first; next <= last; next += size)
    yield { first: next, last: Math.min(last, next + size - 1), short, json };
}
