import type { Difficulty } from '../../../core/difficulty.ts';
import { type Below, seededRandom } from '../../../core/random.ts';
import { shuffledDeck } from '../../../kits/cards/deck.ts';
import { Position } from '../../../kits/cards/position.ts';
import { klondike } from '../rules/index.ts';
import { type Board, boardOf, type Options } from '../rules/setup.ts';
import { playPlainly } from './plain-player.ts';
import { type Deal, type State, studied } from './state.ts';

type Wins = readonly [least: number, most: number];

const PLAYS = 100;

/**
 * A grade is how many plays in a hundred are won by a casual player who cannot see the face-down cards and never
 * undoes. Every grade needs at least one such win, which is the proof that the deal is winnable.
 */
const WINS: Readonly<Record<Difficulty, Wins>> = { easy: [60, 100], medium: [15, 35], hard: [1, 4] };
/** With a limit on passes, hardly one shuffle in a thousand is won as often as not. */
const WINS_WITH_LIMIT: Readonly<Record<Difficulty, Wins>> = {
  easy: [30, 100],
  medium: [8, 16],
  hard: [1, 3],
};

/** The rarest grade turns up about once in 400 shuffles. */
const MOST_SHUFFLES = 50_000;

/** Shuffles until a deal is winnable under these options, and of this grade. */
export function dealGraded(grade: Difficulty, options: Options, below: Below): Board {
  // The plays need many thousands of draws, and the caller's may be dear.
  const random = seededRandom(Array.from({ length: 4 }, () => below(2 ** 32)).join());
  for (let shuffles = 0; shuffles < MOST_SHUFFLES; shuffles++) {
    const board = boardOf(shuffledDeck(random));
    const { deal, start } = studied(Position.dealt(klondike, { ...board, ...options, source: grade }));
    if (winsWithin((deal.limited ? WINS_WITH_LIMIT : WINS)[grade], deal, start, random)) return board;
  }
  throw new Error(`No ${grade} deal turned up`);
}

function winsWithin([least, most]: Wins, deal: Deal, start: State, below: Below): boolean {
  let wins = 0;
  for (let plays = 1; plays <= PLAYS; plays++) {
    if (playPlainly(deal, start, below)) wins++;
    // Another shuffle is cheaper than going on with a deal that is far behind.
    if (wins > most || (plays * least) / PLAYS >= 2 * (wins + 1)) return false;
  }
  return wins >= least;
}
