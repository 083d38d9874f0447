import { klondike } from '../../src/games/klondike/rules/index.ts';
import { boardOf } from '../../src/games/klondike/rules/setup.ts';
import { shuffledDeck } from '../../src/kits/cards/deck.ts';
import { homeOf, kindOf } from '../../src/kits/cards/piles.ts';
import { Position } from '../../src/kits/cards/position.ts';
import { refuse } from '../../src/kits/cards/refuse.ts';
import { readReferenceLines } from './reference.ts';

/** Every choice that changes which moves are legal. */
export const OPTION_SETS = [
  { draw: 1, scoring: 'none' },
  { draw: 3, scoring: 'none' },
  { draw: 1, scoring: 'vegas' },
  { draw: 3, scoring: 'vegas' },
];

export function dealt(board, options) {
  return Position.dealt(klondike, { ...board, ...options, source: 'chosen' });
}

export function shuffled(options, below) {
  return dealt(boardOf(shuffledDeck(below)), options);
}

export function referenceDeals(context) {
  return readReferenceLines(context, 'cards/klondike-verdicts.jsonl').map((line) => {
    const board = { columns: line.tableau.map((pile) => pile.split(' ')), stock: line.stock.split(' ') };
    return { line, board, position: dealt(board, { draw: line.draw, scoring: 'none' }) };
  });
}

/** Every draw and move that the real rules allow. */
export function legalInputs(position) {
  const scene = position.scene();
  const columns = scene.piles.map(({ name }) => name).filter((name) => kindOf(name) === 'column');
  const moves = scene.piles
    .flatMap(({ name, up }) => (kindOf(name) === 'column' ? up : up.slice(-1)))
    .flatMap((card) => [homeOf(card), ...columns].map((to) => ({ kind: 'move', card, to })));
  return [...moves, { kind: 'draw' }].filter((input) => !refuse(klondike, scene, input));
}

export function after(position, ...inputs) {
  const next = position.copy();
  for (const input of inputs) next.apply(input);
  return next;
}
