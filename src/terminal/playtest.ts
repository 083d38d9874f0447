// The `playtest` command of any game that has designed levels.
import { BadInput } from '../core/bad-input.ts';
import type { Game, Recording } from '../core/contract.ts';
import type { Request } from '../core/design.ts';
import { readJsonFile } from '../core/files/json.ts';
import type { Json } from '../core/json.ts';
import { MAX_LEVEL_BYTES, readLevelFile } from '../core/files/level-file.ts';
import { counted } from '../core/words.ts';
import { nameOf, readUserFile } from './files.ts';
import { runJobs, type Work } from './jobs.ts';
import { recorder } from './recorder.ts';
import { jsonLine, print, printable, reportFailure, showProgress } from './report.ts';

export type PlaytestOptions = { readonly record?: string; readonly jobs: number; readonly json?: boolean };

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

type DesignedGame<Design> = Game & { readonly parseLevel: (raw: unknown) => Design | Request };

/** With no files, it tests the built-in levels. A bad file is reported, and the rest are still tested. */
export async function playtestLevels<Design extends object>(
  game: DesignedGame<Design>,
  testing: Work<Design, Finding>,
  files: readonly string[],
  { record, jobs, json }: PlaytestOptions,
): Promise<void> {
  const keep = record === undefined ? undefined : await recorder(record);
  const builtIn = files.length === 0;
  const levels = builtIn
    ? Object.entries(game.levels).map(([source, level]) => ({
        source,
        design: designOf<Design>(game, level),
      }))
    : await readDesigns(game, files);

  const designs = levels.map(({ design }) => design);
  let done = 0;
  showProgress(`0 of ${counted(levels.length, 'level')}`);
  for await (const { name, verdict, difficulty, details, summary, win } of runJobs(testing, designs, jobs)) {
    const { source } = levels[done++]!;
    const recording = win && (await keep?.(builtIn ? source : name, win));
    const origin = builtIn ? { id: source } : { file: source };
    const fields = { level: name, ...origin, verdict, difficulty, ...details, recording };
    const title = builtIn ? name : `${nameOf(source)}: ${name}`;
    await print(json ? jsonLine(fields) : printable(`${title}: ${summary}`));
    showProgress(`${done} of ${counted(levels.length, 'level')}`);
  }
}

async function readDesigns<Design extends object>(
  game: DesignedGame<Design>,
  files: readonly string[],
): Promise<{ source: string; design: Design }[]> {
  const levels = [];
  for (const source of files) {
    const design = await readUserFile(source, MAX_LEVEL_BYTES, (bytes) =>
      readJsonFile(bytes, (raw) => designOf<Design>(game, readLevelFile(game, raw))),
    ).catch(reportFailure);
    if (design) levels.push({ source, design });
  }
  return levels;
}

function designOf<Design extends object>(
  { id, parseLevel }: { id: string; parseLevel: (raw: unknown) => Design | Request },
  raw: Json,
): Design {
  const level = parseLevel(raw);
  if (!('generate' in level)) return level;
  throw new BadInput(`it asks for a generated level, so it has no ${id} to test`, ['level', 'generate']);
}

type Win = {
  readonly shots: readonly unknown[];
  readonly difficulty: string | null;
  readonly winRate: number;
};

export function describeWin({ shots, difficulty, winRate }: Win): string {
  return `solved in ${counted(shots.length, 'shot')}, ${difficulty} (a modest player wins ${Math.round(100 * winRate)}%)`;
}
