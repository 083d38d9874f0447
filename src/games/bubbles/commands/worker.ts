import { BadInput } from '../../../core/bad-input.ts';
import type { Request } from '../../../core/design.ts';
import { game } from '../game.ts';
import { Board } from '../rules/board.ts';
import type { Design } from '../rules/design.ts';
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

export const testing: Work<Design, Finding> = { worker: 'bubbles-worker', perform: test };

export function playtestBubbles(files: readonly string[], options: PlaytestOptions): Promise<void> {
  return playtestLevels<Design>({ ...game, parseLevel: parseTestable }, testing, files, options);
}

function parseTestable(raw: unknown): Design | Request {
  const level = game.parseLevel(raw);
  if ('rows' in level || 'generate' in level) return level;
  const wanted = level.mode === 'duel' ? 'a duel' : 'the endless game';
  throw new BadInput(`it asks for ${wanted}, so it has no bubbles to test`, ['level', 'mode']);
}

function test(level: Design): Finding {
  const report = playtest(level);
  const { verdict, difficulty, seed, shots, winRate } = report;
  return {
    name: level.name,
    verdict,
    difficulty,
    details: { winRate, seed, shots },
    summary: describe(level, report),
    win: winOf(game, level, report),
  };
}

function describe(design: Design, report: Report): string {
  if (report.verdict === 'solved') return describeWin(report);
  return Board.dealt(design, 0).hasWork
    ? 'undecided: the search found no win'
    : 'undecided: nothing that hangs from the top row has to be cleared, so it cannot be played';
}

export default testing.perform;
