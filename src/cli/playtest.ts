// The `playtest` command of any game that has designed levels.
import { join } from 'node:path';
import { about } from '../core/bad-input.ts';
import type { Game, Recording } from '../core/contract.ts';
import { readJsonFile } from '../core/json-file.ts';
import type { Json } from '../core/json.ts';
import { MAX_LEVEL_BYTES, readLevelFile } from '../core/level-file.ts';
import { provideFolder, readUserFile, writeWhole } from './files.ts';
import { printable, reportFailure } from './report.ts';

export type PlaytestOptions = { readonly record?: string; readonly json?: boolean };

/** What a game's play-tester made of one level. */
export type Finding = {
  readonly name: string;
  readonly verdict: 'solved' | 'undecided';
  readonly difficulty: string | null;
  /** The game's own fields for --json. */
  readonly details: Readonly<Record<string, Json>>;
  /** The result for people, to follow the level's name. */
  readonly summary: string;
  /** The winning game, if there is one. */
  readonly win: Recording | undefined;
};

/** It may throw `BadInput` for a level that cannot be play-tested. */
type Tester = (level: Json) => Finding;

/** With no files, it tests the built-in levels. A bad file is reported, and the rest are still tested. */
export async function playtestLevels(
  game: Game,
  test: Tester,
  files: readonly string[],
  { record, json }: PlaytestOptions,
): Promise<void> {
  const keep = record === undefined ? undefined : await recorder(record);
  const builtIn = files.length === 0;
  const sources = builtIn ? Object.keys(game.levels) : files;
  // Where the results themselves scroll past, they are the progress.
  const showsProgress = process.stderr.isTTY && !process.stdout.isTTY;

  for (const [done, source] of sources.entries()) {
    const shown = source === '-' ? 'standard input' : source;
    try {
      if (showsProgress) process.stderr.write(`${done} of ${sources.length} levels\r`);
      const finding = builtIn ? test(game.levels[source]!) : await testFile(game, test, source);
      const { name, verdict, difficulty, details, summary, win } = finding;
      const recording = win && (await keep?.(builtIn ? source : name, win));
      const origin = builtIn ? { id: source } : { file: source };
      const fields = { level: name, ...origin, verdict, difficulty, ...details, recording };
      const title = builtIn ? name : `${shown}: ${name}`;
      console.log(json ? escaped(JSON.stringify(fields)) : printable(`${title}: ${summary}`));
    } catch (error) {
      reportFailure(about(shown, [], error));
    }
  }
  if (showsProgress) process.stderr.write('\u001B[K');
}

async function testFile(game: Game, test: Tester, file: string): Promise<Finding> {
  return readJsonFile(await readUserFile(file, MAX_LEVEL_BYTES), (raw) => test(readLevelFile(game, raw)));
}

/** JSON lets some control characters stand as they are, and a terminal would obey them. */
function escaped(json: string): string {
  return json.replaceAll(
    /\p{Cc}/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Makes the folder, and returns a function that writes a recording there and gives its path. */
export async function recorder(
  folder: string,
): Promise<(name: string, recording: Recording) => Promise<string>> {
  try {
    await provideFolder(folder);
  } catch (error) {
    throw about(`--record ${folder}`, [], error);
  }
  const taken = new Set<string>();
  return async (name, recording) => {
    const stem = fileStem(name);
    let file = `${stem}.json`;
    for (let copy = 2; taken.has(file); copy++) file = `${stem}-${copy}.json`;
    taken.add(file);
    const path = join(folder, file);
    await writeWhole(path, `${JSON.stringify(recording)}\n`);
    return path;
  };
}

/** Safe on any system, whatever the level is called. Windows keeps a few names for its devices. */
function fileStem(name: string): string {
  const plain = name.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();
  const stem = (plain.slice(0, 60).match(/[a-z\d]+/g) ?? ['level']).join('-');
  return /^(con|prn|aux|nul|com\d|lpt\d)$/.test(stem) ? `${stem}-level` : stem;
}

type Win = {
  readonly shots: readonly unknown[];
  readonly difficulty: string | null;
  readonly winRate: number;
};

export function describeWin({ shots, difficulty, winRate }: Win): string {
  const count = `${shots.length} ${shots.length === 1 ? 'shot' : 'shots'}`;
  return `solved in ${count}, ${difficulty} (a modest player wins ${Math.round(100 * winRate)}%)`;
}
