import { expect, test } from 'vitest';
import { suggesting, unseenSwapper } from '../../../tests/support/cards.ts';
import { pinnedOf } from '../../../tests/support/pinned.ts';
import { conformance } from '../../testing/index.ts';
import { game } from './game.ts';
import { klondike } from './rules/index.ts';

const tester = {
  pinned: pinnedOf('klondike'),
  levels: [
    { source: 'shuffled', draw: 1, scoring: 'timed' },
    { source: 'shuffled', draw: 3, scoring: 'vegas' },
  ],
  suggest: suggesting(klondike),

  twin(recording, _seat, _scene, below) {
    const { columns, stock } = recording.setup;
    const swap = unseenSwapper(game, recording, [...columns.flat(), ...stock], below);
    return {
      ...recording,
      setup: { ...recording.setup, columns: columns.map((cards) => cards.map(swap)), stock: stock.map(swap) },
    };
  },
};

test.each(conformance(game, tester))('$name', ({ run }) => {
  expect(run).not.toThrow();
});
