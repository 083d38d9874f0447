import { expect, test } from 'vitest';
import { hexesOf, meleeWith, order, playPhase, KEY, warWith } from '../../../../tests/support/wargame.ts';
import { Play } from '../../../core/play.ts';
import { game } from '../game.ts';
import { reachOf, submission } from './index.ts';

test('on an open plain a unit reaches every hex within its movement', () => {
  const reach = reachOf(warWith(['0505 infantry', '1111 infantry']).scene(0), 101);
  const rings = [1, 2, 3, 4].map(
    (ring) => [...reach.values()].filter(({ cost, path }) => cost === ring && path.length === ring).length,
  );
  expect([rings, reach.size]).toEqual([[6, 12, 18, 24], 60]);
});

test('a route goes round a friend who stays, and through one who is ordered away', () => {
  const play = warWith(['0101 infantry; 0102 infantry', '1111 infantry']);
  expect(reachOf(play.scene(0), 101).get('0103')).toMatchObject({ cost: 3, blocked: false });
  expect(reachOf(play.scene(0), 101).get('0105')).toMatchObject({ cost: 4, blocked: true });
  expect(reachOf(play.scene(0), 101, [order('102 0203')]).get('0103').path).toEqual(['0102', '0103']);
  expect(hexesOf(playPhase(play, '102 0203', '101 0102 0103'), 101)).toEqual(['0103']);
});

test('every route that is not blocked is legal, and gets there if the enemy stands still', () => {
  const scenario = game.parseLevel(meleeWith({ fog: false, order: 'alternating' }));
  const start = () => new Play(game, { key: KEY, scenario });
  // As it is after a journey over the wire.
  const scene = JSON.parse(JSON.stringify(start().scene(0)));
  const routes = [101, 102, 103, 104].flatMap((unit) =>
    [...reachOf(scene, unit)].map(([hex, route]) => ({ unit, hex, ...route })),
  );
  expect(routes.filter(({ contact }) => contact).length).toBeGreaterThan(5);
  for (const { unit, hex, path, rail } of routes.filter(({ blocked }) => !blocked)) {
    const play = start();
    expect([play.send(0, submission(scene, [{ unit, path, rail }])), ...hexesOf(play, unit)]).toEqual([
      undefined,
      hex,
    ]);
  }
});
