import type { Recording } from '../../../core/contract.ts';
import { MAX_MINES_FILE_BYTES } from '../formats/limits.ts';
import { type MinesFile, readMinesFile } from '../formats/read.ts';
import { countBbbv } from '../rules/bbbv.ts';
import { rules } from '../rules/index.ts';
import { layMinefield, type Minefield } from '../rules/minefield.ts';
import { faceAt, isOpen, isOver } from '../rules/scene.ts';
import { nameOf, readUserFile } from '../../../terminal/files.ts';
import { jsonLine, print, printable, reportFailure } from '../../../terminal/report.ts';

type ReplayStats = {
  readonly result: 'won' | 'lost' | 'unfinished';
  /** Seconds. */
  readonly time: number;
  readonly solvedBbbv: number;
  readonly clicks: number;
};

/** A bad file is reported, and the rest are still read. */
export async function stats(files: readonly string[], json: boolean): Promise<void> {
  for (const file of files) {
    const read = await readUserFile(file, MAX_MINES_FILE_BYTES, readMinesFile).catch(reportFailure);
    if (read) await print(json ? asJson(file, read) : describe(nameOf(file), read));
  }
}

function asJson(file: string, { format, setup, recording, warnings }: MinesFile): string {
  const field = layMinefield(setup.rows);
  const { width, height, mines } = field;
  const { total: bbbv, openings } = countBbbv(field, () => false);
  const replay = recording && replayStats(field, recording);
  const doubts = (recording !== undefined || warnings.length > 0) && { warnings };
  return jsonLine({ file, format, width, height, mines, bbbv, openings, ...replay, ...doubts });
}

function describe(name: string, { setup, recording, warnings }: MinesFile): string {
  const field = layMinefield(setup.rows);
  const { total, openings } = countBbbv(field, () => false);
  let text = `${printable(name)}: ${field.width}x${field.height}/${field.mines}, 3BV ${total}, openings ${openings}`;
  if (recording) {
    const { result, time, solvedBbbv, clicks } = replayStats(field, recording);
    text += `; ${result} after ${time.toFixed(3)} s, 3BV solved ${solvedBbbv}, clicks ${clicks}`;
  }
  return [text, ...warnings.map((warning) => `  warning: ${warning}`)].join('\n');
}

/** The reader has already put every move to the rules. */
function replayStats(field: Minefield, { setup, log, until }: Recording): ReplayStats {
  const board = rules.start(rules.parseSetup(setup));
  for (const [, , input] of log) board.apply(rules.parseInput(input));
  const scene = board.scene();
  return {
    result: isOver(scene.status) ? scene.status : 'unfinished',
    time: until / 1000,
    solvedBbbv: countBbbv(field, (cell) => isOpen(faceAt(scene, cell))).solved,
    clicks: scene.clicks,
  };
}
