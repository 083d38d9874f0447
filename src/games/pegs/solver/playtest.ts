import { Board } from '../rules/board.ts';
import { Field } from '../rules/field.ts';
import type { Design } from '../rules/setup.ts';
import { difficultyOf, winRates } from './grade.ts';
import { unreached } from './reach.ts';
import type { Report } from './report.ts';
import { search } from './search.ts';
import { Trials } from './trials.ts';

/** The most that each task may take. Ten million is under a second. */
const WORK = { search: 25e6, hunt: 12e6 } as const;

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
    unreached: unreached(trials.allow(WORK.hunt)),
  };
}

function winningShots(trials: Trials): Report['shots'] | undefined {
  const start = new Board(trials.field);
  const { board, shots } = search(trials.allow(WORK.search), start, { aims: 100, timesBucket: true });
  return board.status === 'won' ? shots : undefined;
}
