import { expect, test } from 'vitest';
import { pinnedOf } from '../../../tests/support/pinned.ts';
import { meleeWith } from '../../../tests/support/wargame.ts';
import { conformance } from '../../testing/index.ts';
import { game } from './game.ts';
import { submission } from './planning/index.ts';
import { random } from './solver/simple-players.ts';

const tester = {
  pinned: pinnedOf('wargame'),
  suggest(scene, below) {
    if (below(60) === 0) return { type: 'resign' };
    return below(8) === 0 ? game.timeout : submission(scene, random(scene, below), below(4) > 0);
  },
  /** Other sides' orders for the open phase are dropped, and one of them expects another reinforcement. */
  twin(recording, seat, scene) {
    if (scene.ending || scene.turn === scene.turns) return undefined;
    const { scenario } = recording.setup;
    const isOpen = ({ turn, side }) =>
      turn === scene.turn && side !== seat && (scene.standings[side].awaited || scene.standings[side].ready);
    const log = recording.log.map(([at, side, input]) => [
      at,
      side,
      isOpen(input) ? { ...input, orders: [] } : input,
    ]);
    const other = scenario.units.find(({ side }) => side !== seat && !scene.standings[side].out);
    const units = [...scenario.units, { ...other, id: 9999, turn: scene.turns }];
    return { ...recording, log, setup: { ...recording.setup, scenario: { ...scenario, units } } };
  },
};

// The campaigns go through the same code, and their stored recordings are checked too.
const levels = {
  tutorial: { ...game.levels.tutorial, turns: 4 },
  melee: meleeWith({ order: 'alternating' }, { turns: 3 }),
};

test.each(conformance({ ...game, levels }, tester))('$name', ({ run }) => {
  expect(run).not.toThrow();
});
