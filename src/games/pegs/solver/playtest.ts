import { clamp } from '../../../core/maths.ts';
import { seededRandom } from '../../../core/random.ts';
import { Board } from '../rules/board.ts';
import { Field } from '../rules/field.ts';
import type { Design } from '../rules/setup.ts';
import { difficultyOf, winRates } from './grade.ts';
import { unreached } from './reach.ts';
import type { Report } from './report.ts';
import { shotOf } from './choose.ts';
import { PAUSE, search, timed } from './search.ts';
import { fan, Trials } from './trials.ts';

/** About two seconds. */
const SEARCH_WORK = 22e6;
/** For each shot of the first, greedy game. */
const AIMS = { least: 10, most: 100 } as const;
const DUELS = 8;

/** Plays a level with the real rules. The same level always gets the same report. */
export function playtest(design: Design): Report {
  const { duel, ...alone } = design;
  // A duel's field is graded as one player would find it, with both players' shots.
  const trials = new Trials(new Field(duel ? { ...alone, shots: 2 * design.shots } : design));
  const hasGoal = trials.field.target > 0;
  const shots = !hasGoal ? undefined : duel ? decidedDuel(new Field(design)) : winningShots(trials);
  const winRate = shots ? winRates(trials)(trials.field.design.shots) : 0;
  return {
    verdict: shots ? 'solved' : 'undecided',
    difficulty: shots ? difficultyOf(winRate) : null,
    shots: shots ?? [],
    winRate,
    unreached: unreached(trials),
  };
}

/** A game between two computers that is not drawn. */
function decidedDuel(field: Field): Report['shots'] | undefined {
  const trials = new Trials(field).allow(SEARCH_WORK);
  for (let game = 0; game < DUELS && !trials.spent; game++) {
    const below = seededRandom(game);
    const shots: Report['shots'][number][] = [];
    let board = new Board(field);
    while (board.status === 'aiming' && !trials.spent) {
      const shot = { ...shotOf(trials, board, below, 'steady'), wait: PAUSE };
      shots.push({ seat: board.turn, ...timed(shot, board) });
      board = trials.shoot(board, shot);
    }
    if (board.status === 'won' && board.score !== board.rival!.score) return shots;
  }
  return undefined;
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
  for (const aim of samples) trials.shoot(start, { aim });
  const gameCost = (start.shotsLeft * (SEARCH_WORK - trials.workLeft)) / samples.length;
  return clamp(SEARCH_WORK / 2 / gameCost, AIMS.least, AIMS.most);
}
