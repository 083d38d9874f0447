import { expect, test } from 'vitest';
import { pinnedOf } from '../../../tests/support/pinned.ts';
import { conformance } from '../../testing/index.ts';
import { game } from './game.ts';

const tester = {
  pinned: pinnedOf('pegs'),
  suggest: (_scene, below) => (below(4) === 0 ? { aim: below(1801) - 900 } : undefined),
  twin: null,
};

// Replaying every level at every frame rate would take minutes. One of each goal, and a duel that has everything, go through the same code.
const levels = Object.fromEntries(['shark', 'sandcastle', 'twin-stars'].map((id) => [id, game.levels[id]]));

test.each(conformance({ ...game, levels }, tester))('$name', ({ run }) => {
  expect(run).not.toThrow();
});
