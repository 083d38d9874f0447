import { expect, test } from 'vitest';
import { pinnedOf } from '../../../tests/support/pinned.ts';
import { sample } from '../../core/random.ts';
import { conformance } from '../../testing/index.ts';
import { game } from './game.ts';
import { neighbours } from './rules/grid.ts';
import { isOpen } from './rules/scene.ts';
import { keptClear } from './rules/setup.ts';

const KINDS = ['open', 'chord', 'chord', 'chord', 'flag', 'flag', 'question', 'unmark'];

const tester = {
  pinned: pinnedOf('mines'),
  levels: [
    { width: 1, height: 3, mines: 1, start: 'safe', finish: 'open' },
    { width: 4, height: 4, mines: 7, start: 'opening', finish: 'flag' },
    { width: 40, height: 2, mines: 5, start: 'opening', finish: 'open' },
  ],

  suggest(scene, below) {
    if (scene.first !== null && below(4) === 0) return { kind: 'open', cell: scene.first };
    return {
      kind: KINDS[below(KINDS.length)],
      cell: below(scene.width * scene.height + 1),
      wasted: below(2),
    };
  },

  /** Shuffles the mines among the cells that no open number says anything about. */
  twin(recording, _seat, scene, below) {
    if (scene.bbbv) return undefined;
    const { setup } = recording;
    const faces = scene.rows.join('');
    const known = new Set(keptClear(scene, setup.first, setup.start));
    for (let cell = 0; cell < faces.length; cell++) {
      if (isOpen(faces[cell])) for (const near of [cell, ...neighbours(scene, cell)]) known.add(near);
    }
    const cells = setup.rows.join('').split('');
    const unknown = cells.filter((_, cell) => !known.has(cell));
    const shuffled = sample(unknown, unknown.length, below);
    const laid = cells.map((content, cell) => (known.has(cell) ? content : shuffled.pop())).join('');
    return { ...recording, setup: { ...setup, rows: laid.match(new RegExp(`.{${scene.width}}`, 'g')) } };
  },
};

test.each(conformance(game, tester))('$name', ({ run }) => {
  expect(run).not.toThrow();
});
