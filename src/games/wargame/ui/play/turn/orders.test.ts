import { expect, test } from 'vitest';
import {
  areas,
  classicWar,
  GENERAL,
  KINDS,
  onlyOutcome,
  phases,
} from '../../../../../../tests/support/classic-wargame.ts';
import { actorsOf } from '../../../planning/actors.ts';
import { forecastsOf, sceneAtBattle } from '../../../planning/index.ts';
import { alsoOn, attackOn, exitFor, orderAt, ordersWith, planFor } from './orders.ts';

const STACKS = { kinds: [...KINDS, GENERAL], stacking: { limit: 2, pass: true } };
const plan = (scene, ids, orders = []) =>
  planFor(
    scene,
    ids.map((id) => actorsOf(scene).get(id)),
    orders,
  );

test('a stack goes as far as its slowest, by one path, to where there is room for all of it', () => {
  const scene = classicWar(['0500 cavalry; 0500 infantry; 0502 infantry', '1111 infantry'], STACKS).scene(0);
  const [horse, both] = [plan(scene, [101]), plan(scene, [101, 102])];
  expect([horse, both].map(({ reach }) => [reach.has('0506'), reach.get('0502').blocked])).toEqual([
    [true, false],
    [false, true],
  ]);
  expect(ordersWith(both, orderAt(both, '0504', 'march'))).toMatchObject(
    [101, 102].map((unit) => ({ unit, path: ['0501', '0502', '0503', '0504'] })),
  );
});

test('a leader goes with an attack but does not join it, and guns stand off', () => {
  const scene = classicWar(['0500 infantry; 0500 general; 0507 artillery', '0503 infantry'], STACKS).scene(0);
  const led = plan(scene, [101, 102]);
  const path = ['0501', '0502'];
  expect(ordersWith(led, attackOn(led, '0503'))).toEqual([
    { unit: 101, path, attack: '0503' },
    { unit: 102, path },
  ]);
  expect(attackOn(plan(scene, [103]), '0503')).toEqual({ unit: 103, path: ['0506', '0505'], attack: '0503' });
});

test('a phase of battles is for those with an enemy in range, and an attack can take in a second hex', () => {
  const scene = classicWar(
    ['0502 infantry; 0501 artillery; 0500 infantry', '0503 infantry; 0402 infantry; 0505 infantry'],
    {
      phases: phases('fight 0, move 1'),
      ...onlyOutcome({}, { severalHexes: true }),
    },
  ).scene(0);
  expect([...actorsOf(scene).keys()]).toEqual([101, 102]);
  const attacking = plan(scene, [101], [{ unit: 101, attack: '0503' }]);
  expect([attacking.reach.size, attackOn(attacking, '0505'), alsoOn(attacking, '0505')]).toEqual([
    0,
    undefined,
    undefined,
  ]);
  expect(alsoOn(attacking, '0402')).toEqual({ unit: 101, attack: '0503', also: ['0402'] });
});

test('a phase of marches offers exits and no attacks, and foresees the battles that it compels', () => {
  const scene = classicWar(['0500 infantry', '0503 militia'], {
    phases: phases('move 0, fight 0, move 1'),
    areas: areas({ west: '0200 0100' }),
    exits: [{ side: 0, area: 'west', points: 1 }],
    ...onlyOutcome({}, { compulsory: true }),
  }).scene(0);
  const marching = plan(scene, [101]);
  expect(attackOn(marching, '0503')).toBeUndefined();
  expect(exitFor(marching)).toMatchObject({ exit: true, path: { length: 3, 2: '0200' } });
  expect(forecastsOf(sceneAtBattle(scene, [orderAt(marching, '0502', 'march')]), [])).toMatchObject([
    { hexes: ['0503'], attack: 4, defence: 2 },
  ]);
});
