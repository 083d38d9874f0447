import { expect, test } from 'vitest';
import { around, layoutsOf } from '../../../../../tests/support/mines-layouts.ts';
import { playDealt } from '../../../../../tests/support/mines.ts';
import { seededRandom } from '../../../../core/random.ts';
import { Budget, ODDS_WORK } from '../logic/budget.ts';
import { deduce } from '../logic/deduce.ts';
import { LookAhead } from './look-ahead.ts';
import { Position } from '../logic/position.ts';
import { WEIGHTS } from './weights.ts';

test('each number that a guess may show has its true chance, and a weight for each of its signs', () => {
  const below = seededRandom('outcomes');
  const [width, height] = [9, 3];
  for (let split = 0; split < 8;) {
    const scene = playDealt({ width, height, mines: 4 }, below, 3).scene(0);
    const position = Position.seen(scene);
    const count = deduce(position, new Budget(ODDS_WORK));
    if (count === 'enough' || position.unknown === 0) continue;
    // Regions that a guess leaves alone are not counted again.
    if (count.regions.length > 1) split++;
    const layouts = layoutsOf(scene);
    const lookAhead = new LookAhead(position, count);
    for (const candidate of lookAhead.candidates) {
      const near = around(width, height, candidate.cell);
      const shown = layouts
        .filter((mines) => !mines.includes(candidate.cell))
        .map((mines) => mines.filter((cell) => near.includes(cell)).length);
      const outcomes = lookAhead.outcomesOf(candidate);
      expect(outcomes.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(
        shown.length / layouts.length,
        2,
      );
      for (const { number, chance, signs } of outcomes) {
        expect(chance).toBeCloseTo(shown.filter((one) => one === number).length / layouts.length, 9);
        expect(signs.filter(Number.isFinite)).toHaveLength(WEIGHTS.units[0].length - 1);
      }
    }
  }
});
