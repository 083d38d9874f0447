import { expect, test } from 'vitest';
import { seededRandom } from '../../core/random.ts';
import { loadGame } from '../../games/index.ts';
import { asPlayOf } from './proof.ts';

test.each([
  ['pegs', 'shots'],
  ['bubbles', 'seconds'],
  ['wargame', 'turns'],
])('a test play of %s outlasts a new name, but no other change', async (id, limit) => {
  const game = await loadGame(id);
  const level = JSON.parse(JSON.stringify(Object.values(game.levels)[0]));
  const recording = { setup: game.deal(game.parseLevel(level), seededRandom(1)) };
  const { setup } = asPlayOf(game, recording, { ...level, name: 'Renamed' }, 'Renamed');
  expect(setup).toEqual(game.deal(game.parseLevel({ ...level, name: 'Renamed' }), seededRandom(1)));
  expect(asPlayOf(game, recording, { ...level, [limit]: level[limit] - 1 }, level.name)).toBeUndefined();
});
