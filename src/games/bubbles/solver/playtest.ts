import { Board } from '../rules/board.ts';
import type { Design } from '../rules/design.ts';
import { difficultyOf, modestGames } from './grade.ts';
import { type Played, playOut } from './play-out.ts';
import { careful } from './players.ts';
import type { Report } from './report.ts';

/** The clock ends every game, so this bounds the work. */
const MOST_SEEDS = 16;

const UNDECIDED: Report = { verdict: 'undecided', difficulty: null, seed: 0, shots: [], winRate: 0 };

/** Looks for a winning game, and grades the level. The same design always gets the same report. */
export function playtest(design: Design): Report {
  if (!Board.dealt(design, 0).hasWork) return UNDECIDED;
  const games = modestGames(design);
  const wins = games.filter(({ board }) => board.status === 'won');
  const win = carefulWin(design) ?? wins[0];
  if (!win) return UNDECIDED;
  const winRate = wins.length / games.length;
  return {
    verdict: 'solved',
    difficulty: difficultyOf(winRate),
    seed: win.board.seed,
    shots: win.shots,
    winRate,
  };
}

function carefulWin(design: Design): Played | undefined {
  for (let seed = 0; seed < MOST_SEEDS; seed++) {
    const played = playOut(design, seed, careful);
    if (played.board.status === 'won') return played;
  }
  return undefined;
}
