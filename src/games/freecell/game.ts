import type { Game } from '../../core/contract.ts';
import type { Below } from '../../core/random.ts';
import { patienceGame } from '../../kits/cards/game.ts';
import type { Input } from '../../kits/cards/moves.ts';
import type { Scene } from '../../kits/cards/patience.ts';
import { readBoard } from './formats/board.ts';
import { notation } from './formats/notation.ts';
import { type Level, levelOf, LEVELS, parseLevel } from './level.ts';
import { freecell, type FreeCellTerms } from './rules/index.ts';
import { FAMILIAR_DEALS } from './rules/numbered-deals.ts';
import { numberedBoard, parseSetup, type Setup } from './rules/setup.ts';
import { dealGraded } from './solver/grade.ts';
import { solver } from './solver/strategy.ts';

export const game: Game<Level, Setup, Input, Scene<FreeCellTerms>> = {
  ...patienceGame<Setup, FreeCellTerms>({ patience: freecell, solver, notation }),
  id: 'freecell',
  levels: LEVELS,
  parseLevel,
  deal,
  dealsAtOnce: (level) => !('source' in level) || level.source === 'shuffled',
  daily: (difficulty) => LEVELS[difficulty],
  levelOf,
  levelText: { read: (text) => [{ board: readBoard(text) }] },
  dealOf: ({ columns, cells, home }) => [columns, cells, home],
  concealDeal: (scene) => ({ ...scene, terms: { ...scene.terms, number: null } }),
  table: ({ source, number }) => (source !== 'chosen' ? source : number === null ? 'own' : 'numbered'),
  rank({ winners }, { setup, until }) {
    // A board of the player's own may be one move from the end.
    return winners.length > 0 && parseSetup(setup).number !== null ? [until] : undefined;
  },
};

function deal(level: Level, below: Below): Setup {
  if ('board' in level) return { ...level.board, number: null, source: 'chosen' };
  if ('number' in level) return { ...numberedBoard(level.number), number: level.number, source: 'chosen' };
  const { source } = level;
  const number = source === 'shuffled' ? 1 + below(FAMILIAR_DEALS) : dealGraded(source, below);
  return { ...numberedBoard(number), number, source };
}
