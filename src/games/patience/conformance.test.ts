import { expect, test } from 'vitest';
import { rulesOf, underTest } from '../../../tests/support/ruled-cards.ts';
import { conformance } from '../../testing/index.ts';
import { game } from './game.ts';

test.each(
  conformance(
    ...underTest(game, ['canfield', 'forty-thieves', rulesOf('scorpion', { cells: { count: 1 } })]),
  ),
)('$name', ({ run }) => {
  expect(run).not.toThrow();
});
