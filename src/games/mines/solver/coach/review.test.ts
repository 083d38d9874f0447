import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { around, layoutsOf } from '../../../../../tests/support/mines-layouts.ts';
import { ask, move, playDealt, playOf } from '../../../../../tests/support/mines.ts';
import { seededRandom } from '../../../../core/random.ts';
import { explain } from './explain.ts';

test('judges each click as a list of every layout does', () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 5 }), fc.nat(), (mines, seed) => {
      const below = seededRandom(seed);
      const play = playDealt({ width: 4, height: 3, mines }, below);
      const expected = [{ index: 0, cell: play.setup.first, verdict: 'first' }];
      while (!play.outcome) {
        const scene = play.scene(0);
        const input = { kind: ['open', 'chord', 'chord', 'flag', 'unmark'][below(5)], cell: below(12) };
        if (play.send(0, input) !== undefined || !['open', 'chord'].includes(input.kind)) continue;

        const layouts = layoutsOf(scene);
        const riskOf = (cells) =>
          layouts.filter((layout) => cells.some((cell) => layout.includes(cell))).length / layouts.length;
        const faces = scene.rows.join('').split('');
        const covered = [...faces.keys()].filter((cell) => !/\d/.test(faces[cell]));
        const risk = riskOf(
          input.kind === 'open'
            ? [input.cell]
            : around(4, 3, input.cell).filter((cell) => faces[cell] === '#'),
        );
        const least = Math.min(...covered.map((cell) => riskOf([cell])));
        const guess = {
          verdict: least === 0 ? 'needless' : 'forced',
          risk: expect.closeTo(risk, 9),
          leastRisk: expect.closeTo(least, 9),
          safest: expect.toSatisfy((cell) => riskOf([cell]) === least),
        };
        expected.push({
          index: play.moves - 1,
          cell: input.cell,
          ...(risk === 0 ? { verdict: 'certain' } : guess),
        });
      }
      const { clicks, missed } = ask(play, 'review');
      expect(clicks).toEqual(expected);
      expect(missed.length > 0).toBe(play.scene(0).status === 'lost' && clicks.at(-1).verdict === 'needless');
      for (const { verdict } of clicks) verdicts.add(verdict);
    }),
  );
  expect(verdicts).toEqual(new Set(['first', 'certain', 'forced', 'needless']));
});

test('after a needless loss, proves the safe cell from the mines up', () => {
  const play = playOf(['.*..*.']);
  move(play, 'open 0, open 2, open 4');
  const { missed } = ask(play, 'review');
  expect(missed).toMatchObject([{ mines: [1] }, { safe: [3], leansOn: [1] }]);
  expect(missed.map(explain)).toEqual([
    'This 1 touches only one covered cell, so it is a mine.',
    'This 1 already touches a mine, so its other cell is safe.',
  ]);
});
