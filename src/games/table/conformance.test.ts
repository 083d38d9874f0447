import { expect, test } from 'vitest';
import { pinnedOf } from '../../../tests/support/pinned.ts';
import { BLUE, haunted, SECRETIVE, suggest } from '../../../tests/support/table-play.ts';
import { conformance } from '../../testing/index.ts';
import { game } from './game.ts';

const tester = {
  pinned: pinnedOf('table'),
  // The suite reads every scene whole, so the plays are kept short.
  suggest: (scene, below) => (below(4) === 0 ? suggest(scene, below) : undefined),
  twin: (recording, seat, { ending }) =>
    !ending && (seat === BLUE || seat === null) ? haunted(recording) : undefined,
};

// The built-in tables go through the same code, and one has a stored recording.
test.each(conformance({ ...game, levels: { secretive: SECRETIVE } }, tester))('$name', ({ run }) => {
  expect(run).not.toThrow();
});
