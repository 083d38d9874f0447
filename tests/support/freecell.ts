import { freecell } from '../../src/games/freecell/rules/index.ts';
import { numberedBoard } from '../../src/games/freecell/rules/setup.ts';
import { DECK } from '../../src/kits/cards/card.ts';
import { sample } from '../../src/core/random.ts';
import { refuseLifting } from '../../src/kits/cards/choices.ts';
import { Position } from '../../src/kits/cards/position.ts';
import { refuseMove } from '../../src/kits/cards/refuse.ts';

export function positionOf(board) {
  return Position.dealt(freecell, freecell.parseSetup({ ...board, number: null, source: 'chosen' }));
}

export function dealt(number) {
  return positionOf(numberedBoard(number));
}

/** Every move that the real rules allow, found by asking them. */
export function legalMoves(position) {
  const scene = position.scene();
  return scene.piles
    .flatMap(({ name, up }) => (name.startsWith('foundation') ? [] : up))
    .filter((card) => !refuseLifting(freecell, scene, card))
    .flatMap((card) => scene.piles.map(({ name }) => ({ kind: 'move', card, to: name })))
    .filter((move) => !refuseMove(freecell, scene, move));
}

/** A deal after some aimless moves. */
export function wandered(number, moves, below) {
  const position = dealt(number);
  for (let made = 0; made < moves; made++) {
    const choices = legalMoves(position);
    if (choices.length > 0) position.apply(choices[below(choices.length)]);
  }
  return position;
}

/** A board with the lowest `ranksHome` ranks home, and the rest shuffled into some cells and some columns. */
export function scattered(below, { ranksHome = 0, cells = 0, columns = 8 }) {
  const cards = sample(DECK.slice(4 * ranksHome), 52 - 4 * ranksHome, below);
  const held = cards.splice(0, cells);
  return {
    columns: Array.from({ length: 8 }, (_, pile) => cards.filter((_card, index) => index % columns === pile)),
    cells: [0, 1, 2, 3].map((cell) => held[cell] ?? null),
    home: DECK.slice(0, 4 * ranksHome).slice(-4),
  };
}
