// How the computer's three strengths fare against each other, and how long the endless game lasts. All is seeded.
import { DIFFICULTIES, type Difficulty } from '../src/core/difficulty.ts';
import { type Below, seededRandom } from '../src/core/random.ts';
import { TICKS_PER_SECOND } from '../src/games/bubbles/rules/flight.ts';
import { openingOf, ROWS_FOR_A_RECORD } from '../src/games/bubbles/rules/modes.ts';
import { playOut } from '../src/games/bubbles/solver/play-out.ts';
import { careful, modest, type Player } from '../src/games/bubbles/solver/players.ts';
import { playDuel } from './bubbles-hands.ts';
import type { Figure } from './figure.ts';

const DUELS = 100;
const ENDLESS_GAMES = 11;

export function measure(): Promise<Figure[]> {
  return Promise.resolve([
    contest('medium', 'easy'),
    contest('hard', 'medium'),
    contest('hard', 'easy'),
    ...DIFFICULTIES.map(pace),
    endless('the modest player', modest),
    endless('the careful player', () => careful),
  ]);
}

/** They change seats after each game. */
function contest(stronger: Difficulty, weaker: Difficulty): Figure {
  const games = Array.from({ length: DUELS }, (_, seed) => {
    const { duel } = playDuel(seed, seed % 2 === 0 ? [stronger, weaker] : [weaker, stronger]);
    return { won: duel.winners[0] === seed % 2, boards: duel.boards };
  });
  const wins = games.filter(({ won }) => won).length;
  const cleared = games.filter(({ boards }) => boards.some(({ status }) => status === 'beaten')).length;
  const seconds = median(games.map(({ boards }) => boards[0].ticks)) / TICKS_PER_SECOND;
  return {
    what: `duels of the ${stronger} computer against the ${weaker}`,
    value: `it wins ${wins} of ${DUELS}; median ${Math.round(seconds)} s; ${cleared} end with a clear board`,
    target: 'at least 70',
    met: wins >= 70,
  };
}

function pace(strength: Difficulty): Figure {
  const gaps = Array.from({ length: 5 }, (_, seed) => {
    const ticks = playDuel(seed, [strength, strength]).shots.flatMap(({ seat, tick }) =>
      seat === 0 ? tick : [],
    );
    return ticks.slice(1).map((tick, index) => (tick - ticks[index]!) / TICKS_PER_SECOND);
  }).flat();
  return {
    what: `time between the ${strength} computer’s shots`,
    value: `median ${median(gaps).toFixed(1)} s, least ${Math.min(...gaps).toFixed(1)} s`,
    target: 'never under 1 s',
    met: Math.min(...gaps) >= 1,
  };
}

function endless(who: string, player: (below: Below) => Player): Figure {
  const boards = Array.from(
    { length: ENDLESS_GAMES },
    (_, seed) => playOut(openingOf('endless', seed), seed + 1, player(seededRandom(seed))).board,
  );
  const minutes = median(boards.map(({ ticks }) => ticks)) / TICKS_PER_SECOND / 60;
  const rows = boards.map(({ descents }) => descents);
  return {
    what: `endless games of ${who}`,
    value: `median ${minutes.toFixed(1)} minutes, ${median(rows)} rows and ${median(boards.map(({ score }) => score))} points`,
    target: `each lasts the ${ROWS_FOR_A_RECORD} rows that a record needs`,
    met: Math.min(...rows) >= ROWS_FOR_A_RECORD,
  };
}

function median(figures: readonly number[]): number {
  return figures.toSorted((a, b) => a - b)[Math.floor(figures.length / 2)]!;
}
