import { expect, test } from 'vitest';
import { referenceDeals } from '../../../../tests/support/klondike.ts';
import { notation } from '../formats/notation.ts';
import { EasierGame } from './easier-game.ts';
import { studied } from './state.ts';

const easierGame = new EasierGame();

function isWinnable(position) {
  const { deal, start } = studied(position);
  easierGame.forget();
  return easierGame.canBeWon(deal, start);
}

test('the easier game can be won all along every reference solution', (context) => {
  const despairing = referenceDeals(context).filter(({ line, position }) =>
    (line.solution ? notation.readMoves(position, line.solution) : []).some((input) => {
      position.apply(input);
      return input.kind === 'move' && !isWinnable(position);
    }),
  );
  expect(despairing.map(({ line }) => line.id)).toEqual([]);
});

test('it sees at once that most lost deals of draw-one are lost', (context) => {
  const lost = referenceDeals(context).filter(({ line }) => line.draw === 1 && !line.solution);
  expect(lost.filter(({ position }) => !isWinnable(position)).length).toBeGreaterThan(lost.length / 2);
});
