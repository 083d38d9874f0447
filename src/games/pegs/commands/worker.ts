import { counted } from '../../../core/words.ts';
import { game } from '../game.ts';
import { LEVELS } from '../levels/index.ts';
import { targetOf } from '../rules/field.ts';
import type { Design } from '../rules/setup.ts';
import { playtest } from '../solver/playtest.ts';
import type { Report } from '../solver/report.ts';
import { winOf } from '../../../kits/playtest/play-shots.ts';
import type { Work } from '../../../terminal/jobs.ts';
import {
  describeWin,
  type Finding,
  playtestLevels,
  type PlaytestOptions,
} from '../../../terminal/playtest.ts';

const MOST_PEGS_NAMED = 5;

export const testing: Work<Design, Finding> = { worker: 'pegs-worker', perform: test };

export function playtestPegs(files: readonly string[], options: PlaytestOptions): Promise<void> {
  // Listing the built-in levels draws them all.
  const alone = files.length > 0 ? [] : Object.entries(LEVELS).filter(([, level]) => !level.duel);
  return playtestLevels<Design>({ ...game, levels: Object.fromEntries(alone) }, testing, files, options);
}

function test(level: Design): Finding {
  const report = playtest(level);
  const { verdict, difficulty, shots, winRate, unreached } = report;
  return {
    name: level.name,
    verdict,
    difficulty,
    details: { winRate, shots, unreached },
    summary: [describeVerdict(level, report), ...describeUnreached(level, report)].join('. '),
    win: winOf(game, level, report),
  };
}

function describeVerdict({ objects, goal, duel }: Design, report: Report): string {
  if (targetOf(objects, goal) === 0)
    return `undecided: it has no ${goal === 'orange' ? 'orange ' : ''}pegs, so it cannot be won`;
  if (duel)
    return report.verdict === 'solved'
      ? `a duel, decided in ${counted(report.shots.length, 'shot')}`
      : 'undecided: the computers only drew';
  return report.verdict === 'solved' ? describeWin(report) : 'undecided: the search found no win';
}

function describeUnreached({ objects }: Design, { unreached }: Report): string[] {
  if (unreached.length === 0) return [];
  const named = unreached
    .slice(0, MOST_PEGS_NAMED)
    .map((index) => `object ${index + 1} at (${objects[index]!.x}, ${objects[index]!.y})`);
  const more = unreached.length - named.length;
  return [`Out of reach: ${named.join(', ')}${more > 0 ? ` and ${more} more` : ''}`];
}

export default testing.perform;
