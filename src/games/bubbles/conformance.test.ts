import { expect, test } from 'vitest';
import { designWith } from '../../../tests/support/bubbles.ts';
import { pinnedOf } from '../../../tests/support/pinned.ts';
import { conformance } from '../../testing/index.ts';
import { game } from './game.ts';
import { Board } from './rules/board.ts';

const tester = {
  pinned: pinnedOf('bubbles'),
  suggest: (_scene, below) => (below(2) === 0 ? { aim: below(1801) } : undefined),
  /** Another seed that has loaded the same bubbles. They are too many to match once shots have been fired. */
  twin(recording, seat, scene) {
    if (recording.log.length > 0) return undefined;
    // The endless game and the duel show a whole row that the seed drew. `rules/modes.test.ts` has their secrets.
    if (recording.setup.mode) return undefined;
    for (let seed = 0; seed < 2000; seed++) {
      const setup = { ...recording.setup, seed };
      const { cannons } = Board.dealt(setup, seed).scene(seat);
      if (JSON.stringify(cannons) === JSON.stringify(scene.cannons)) return { ...recording, setup };
    }
    return undefined;
  },
};

// Every level goes through the same code, so one of each grid and size will do.
const levels = {
  rectangular: game.levels['surprise-parcels'],
  staggered: game.levels['short-fuse'],
  imported: designWith(['yyppwwrr', 'ypwrypw'], {
    grid: 'staggered',
    columns: 8,
    ceiling: 2,
    hurry: true,
    chainsaw: 'blunt',
    seconds: 20,
  }),
  endless: { mode: 'endless' },
  duel: { mode: 'duel', computer: 'easy' },
};

test.each(conformance({ ...game, levels }, tester))('$name', ({ run }) => {
  expect(run).not.toThrow();
});
