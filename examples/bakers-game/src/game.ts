// The headless module. The server, the page and the page's worker all run it.
import type { Game } from 'pastimery';
import { type Input, patienceGame, type Scene, shuffledDeck } from 'pastimery/cards';
import { bakers, type Level, parseLevel, type Setup } from './rules.ts';
import { solve } from './solver.ts';

/** Another shuffle is cheaper than a long search, but the coach has no such way out. */
const MOST_LAYOUTS = { dealer: 2000, coach: 100_000 };

export const game: Game<Level, Setup, Input, Scene> = {
  ...patienceGame(bakers, (piles) => solve(piles, MOST_LAYOUTS.coach)),
  id: 'bakers',
  levels: { winnable: 'winnable', shuffled: 'shuffled' },
  parseLevel,
  deal(level, below) {
    for (;;) {
      const setup = { level, deck: shuffledDeck(below) };
      if (level === 'shuffled' || solve(bakers.lay(setup), MOST_LAYOUTS.dealer).kind === 'solved')
        return setup;
    }
  },
  levelOf: ({ level }) => level,
  table: ({ level }) => level,
  rank: ({ winners }, { until }) => (winners.length > 0 ? [until] : undefined),
};
