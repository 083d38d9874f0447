import { BadInput } from '../../../core/bad-input.ts';
import { readTextFile } from '../../../core/files/text.ts';
import { type FoundPosition, readPositions } from '../formats/positions.ts';
import { figureOf } from '../solver/coach/explain.ts';
import { chancesIn, OPEN } from '../solver/coach/odds.ts';
import { aboutFile, readUserFile } from '../../../terminal/files.ts';
import { runJobs, type Work } from '../../../terminal/jobs.ts';
import { jsonLine, print, printable, reportFailure, showProgress } from '../../../terminal/report.ts';

export type OddsOptions = { readonly mines?: number; readonly jobs: number; readonly json?: boolean };

type Batch = { readonly positions: readonly FoundPosition[]; readonly json: boolean };
type Answer = { readonly text: string } | { readonly fault: string };

const MOST_BYTES = 64 * 1024 * 1024;
/** Enough to make a message to a thread worth sending. */
const POSITIONS_TO_A_BATCH = 16;

export const counting: Work<Batch, Answer[]> = {
  worker: 'mines-odds-worker',
  perform: ({ positions, json }) => positions.map((position) => answer(position, json)),
};

/** A position that no layout fits is reported, and the rest are still answered. */
export async function odds(file: string, { mines, jobs, json = false }: OddsOptions): Promise<void> {
  const positions = await readUserFile(file, MOST_BYTES, (bytes) =>
    readTextFile(bytes, (text) => readPositions(text, mines)),
  );
  function* batches(): Generator<Batch> {
    for (let next = 0; next < positions.length; next += POSITIONS_TO_A_BATCH)
      yield { positions: positions.slice(next, next + POSITIONS_TO_A_BATCH), json };
  }
  let done = 0;
  for await (const answers of runJobs(counting, batches(), jobs)) {
    for (const each of answers) {
      if ('text' in each) await print(each.text);
      else reportFailure(aboutFile(file, new BadInput(each.fault)));
    }
    showProgress(`${(done += answers.length)} of ${positions.length} positions`);
  }
}

function answer(position: FoundPosition, json: boolean): Answer {
  try {
    return { text: (json ? asJson : describe)(position, chancesIn(position)) };
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    const { lines } = position;
    return { fault: `line ${lines[Number(error.path[0])] ?? lines[0]}: ${error.message}` };
  }
}

function asJson({ name, width }: FoundPosition, chances: Float64Array | undefined): string {
  if (!chances) return jsonLine({ name, verdict: 'tangled', p: null });
  // Spelling out every fraction would take longer than working them out, and most are the same as the last.
  let fraction = 0;
  let spelt = '0';
  let p = '';
  for (let cell = 0; cell < chances.length; cell++) {
    const chance = chances[cell]!;
    if (cell > 0) p += cell % width === 0 ? '],[' : ',';
    if (chance === OPEN) p += 'null';
    else {
      if (chance !== fraction) spelt = String((fraction = chance));
      p += spelt;
    }
  }
  return `${jsonLine({ name, verdict: 'exact' }).slice(0, -1)},"p":[[${p}]]}`;
}

function describe({ name, rows, width }: FoundPosition, chances: Float64Array | undefined): string {
  const title = name === undefined ? '' : `${printable(name)}\n`;
  if (!chances) return `${title}This position is too tangled to count\n`;
  const lines = rows.map((faces, row) =>
    Array.from(chances.subarray(row * width, (row + 1) * width), (chance, column) =>
      (chance === OPEN ? faces[column]! : brief(chance)).padStart(5),
    ).join(''),
  );
  return `${title}${lines.join('\n')}\n`;
}

function brief(chance: number): string {
  if (chance === 0 || chance === 1) return chance === 0 ? 'safe' : 'mine';
  return `${figureOf(chance)}%`;
}

export default counting.perform;
