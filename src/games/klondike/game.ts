import type { Game } from '../../core/contract.ts';
import type { Below } from '../../core/random.ts';
import { shuffledDeck } from '../../kits/cards/deck.ts';
import { patienceGame } from '../../kits/cards/game.ts';
import type { Input } from '../../kits/cards/moves.ts';
import type { Scene } from '../../kits/cards/patience.ts';
import { readBoard } from './formats/board.ts';
import { notation } from './formats/notation.ts';
import { type Level, levelOf, LEVELS, parseLevel } from './level.ts';
import { klondike } from './rules/index.ts';
import type { KlondikeTerms } from './rules/scoring.ts';
import { boardOf, parseSetup, type Setup } from './rules/setup.ts';
import { dealGraded } from './solver/grade.ts';
import { solver } from './solver/index.ts';

export const game: Game<Level, Setup, Input, Scene<KlondikeTerms>> = {
  ...patienceGame({ patience: klondike, solver, notation }),
  id: 'klondike',
  levels: LEVELS,
  parseLevel,
  deal,
  dealsAtOnce: (level) => 'board' in level || level.source === 'shuffled',
  daily: (difficulty) => LEVELS[difficulty],
  levelOf,
  levelText: {
    read(text) {
      const { columns, stock, draw } = readBoard(text);
      return [
        { board: { columns, stock }, draw: draw ?? LEVELS.shuffled.draw, scoring: LEVELS.shuffled.scoring },
      ];
    },
  },
  dealOf: ({ columns, stock, draw, scoring }) => [columns, stock, draw, scoring],
  table: ({ source, draw, scoring }) => `${source} ${draw} ${scoring}`,
  rank({ winners, score }, { setup, until }) {
    // Whoever typed a board in knows its face-down cards.
    return winners.length > 0 && parseSetup(setup).source !== 'chosen' ? [-score, until] : undefined;
  },
};

function deal(level: Level, below: Below): Setup {
  const options = { draw: level.draw, scoring: level.scoring };
  if ('board' in level) return { ...level.board, ...options, source: 'chosen' };
  const { source } = level;
  const board = source === 'shuffled' ? boardOf(shuffledDeck(below)) : dealGraded(source, options, below);
  return { ...board, ...options, source };
}
