import { expect, test } from 'vitest';
import { underTest } from '../../../tests/support/ruled-cards.ts';
import { conformance } from '../../testing/index.ts';
import { game } from './game.ts';

test.each(conformance(...underTest(game, ['tripeaks'])))('$name', ({ run }) => {
  expect(run).not.toThrow();
});
