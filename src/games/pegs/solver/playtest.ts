import { clamp } from '../../../core/maths.ts';
import { Board } from '../rules/board.ts';
import { Field } from '../rules/field.ts';
import type { Design } from '../rules/setup.ts';
import { difficultyOf, winRates } from './grade.ts';
import { unreached } from './reach.ts';
import type { Report } from './report.ts';
import { search } from './search.ts';
import { fan, Trials } from './trials.ts';

/** About two seconds. */
const SEARCH_WORK = 22e6;
/** For each shot of the first, greedy game. */
const AIMS = { least: 10, most: 100 } as const;

/** Plays a level with the real rules. The same level always gets the same report. */
export function playtest(design: Design): Report {
  const trials = new Trials(new Field(design));
  const hasGoal = trials.field.target > 0;
  const shots = hasGoal ? winningShots(trials) : undefined;
  const winRate = shots ? winRates(trials)(design.shots) : 0;
  return {
    verdict: shots ? 'solved' : 'undecided',
    difficulty: shots ? difficultyOf(winRate) : null,
    shots: shots ?? [],
    winRate,
    unreached: unreached(trials),
  };
}

function winningShots(trials: Trials): Report['shots'] | undefined {
  const start = new Board(trials.field);
  const aims = affordableAims(trials, start);
  const { board, shots } = search(trials.allow(SEARCH_WORK), start, { aims, timesBucket: true });
  return board.status === 'won' ? shots : undefined;
}

/** Where shots are slow, the first game must try fewer, or the work would run out before it ends. */
function affordableAims(trials: Trials, start: Board): number {
  const samples = fan(AIMS.least, 0);
  trials.allow(SEARCH_WORK);
  for (const aim of samples) trials.shoot(start, aim);
  const gameCost = (start.shotsLeft * (SEARCH_WORK - trials.workLeft)) / samples.length;
  return clamp(SEARCH_WORK / 2 / gameCost, AIMS.least, AIMS.most);
}
