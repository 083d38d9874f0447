import { expect, test } from 'vitest';
import { suggesting } from '../../../tests/support/cards.ts';
import { pinnedOf } from '../../../tests/support/pinned.ts';
import { sample } from '../../core/random.ts';
import { conformance } from '../../testing/index.ts';
import { eachPosition } from '../../testing/pin.ts';
import { game } from './game.ts';
import { klondike } from './rules/index.ts';

const tester = {
  pinned: pinnedOf('klondike'),
  levels: [
    { source: 'shuffled', draw: 1, scoring: 'timed' },
    { source: 'shuffled', draw: 3, scoring: 'vegas' },
  ],
  suggest: suggesting(klondike),

  /** Shuffles the cards that have never been face up. */
  twin(recording, _seat, _scene, below) {
    const seen = new Set();
    eachPosition(game, recording, (play) => {
      const { piles, steps } = play.scene(0);
      for (const card of [
        ...piles.flatMap(({ up }) => up),
        ...steps.flatMap((step) => step.cards ?? step.card),
      ])
        seen.add(card);
    });
    const { columns, stock } = recording.setup;
    const unseen = [...columns.flat(), ...stock].filter((card) => !seen.has(card));
    const shuffled = sample(unseen, unseen.length, below);
    const swapped = (cards) => cards.map((card) => (seen.has(card) ? card : shuffled.pop()));
    return {
      ...recording,
      setup: { ...recording.setup, columns: columns.map(swapped), stock: swapped(stock) },
    };
  },
};

test.each(conformance(game, tester))('$name', ({ run }) => {
  expect(run).not.toThrow();
});
