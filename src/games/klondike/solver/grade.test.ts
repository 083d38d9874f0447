import { expect, test } from 'vitest';
import { dealt, legalInputs, OPTION_SETS } from '../../../../tests/support/klondike.ts';
import { DIFFICULTIES } from '../../../core/difficulty.ts';
import { seededRandom } from '../../../core/random.ts';
import { kindOf, pileShowing } from '../../../kits/cards/piles.ts';
import { follow } from '../../../kits/cards/solving.ts';
import { checkBoard } from '../rules/setup.ts';
import { dealGraded } from './grade.ts';
import { solver } from './index.ts';

const DEALS = 8;

/** Another player than the grading's, under the real rules: it misses nothing, and sends cards home at once. */
function greedyWins(start) {
  const position = start.copy();
  const liking = ({ kind, card, to }) => {
    if (kind === 'draw') return 1;
    const from = pileShowing(position.piles, card);
    if (kindOf(to) === 'foundation') return 20;
    if (from.name === 'waste') return 2;
    const digs = kindOf(from.name) === 'column' && from.up[0] === card;
    return digs && (from.down.length > 0 || card[0] !== 'K') ? 3 + from.down.length : 0;
  };
  for (let idle = 0; idle < 26 && position.status === 'playing'; idle++) {
    const [input] = legalInputs(position).toSorted((one, other) => liking(other) - liking(one));
    if (!input || liking(input) === 0) break;
    position.apply(input);
    if (input.kind === 'move') idle = 0;
  }
  return position.status === 'won';
}

test('deals are winnable under their options, and another player wins more of the easier ones', () => {
  const below = seededRandom('grades');
  const [easy, medium, hard] = DIFFICULTIES.map((grade) =>
    OPTION_SETS.map((options) => {
      const boards = Array.from({ length: DEALS }, () => dealGraded(grade, options, below));
      const positions = boards.map((board) => dealt(board, options));
      for (const board of boards) checkBoard(board);
      for (const position of positions) expect(follow(position, solver.decide(position).moves)).toBeDefined();
      return positions.filter(greedyWins).length;
    }),
  );
  // So few deals tell easy from hard under each set of options, but medium from either only over all of them.
  const total = (wins) => wins.reduce((sum, count) => sum + count);
  for (const [set, wins] of easy.entries()) expect(wins).toBeGreaterThan(hard[set]);
  expect(total(easy)).toBeGreaterThan(total(medium));
  expect(total(medium)).toBeGreaterThan(total(hard));
});

test('the same draws give the same deal, and others another', () => {
  const deal = (seed) => dealGraded('medium', OPTION_SETS[1], seededRandom(seed));
  expect(deal(1)).toEqual(deal(1));
  expect(deal(1)).not.toEqual(deal(2));
});
