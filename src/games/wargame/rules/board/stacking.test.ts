import { expect, test } from 'vitest';
import { classicScenario, classicWar, GENERAL, KINDS } from '../../../../../tests/support/classic-wargame.ts';
import { always, hexesOf, playPhase, refusalOf, reportOf } from '../../../../../tests/support/wargame.ts';
import { game } from '../../game.ts';

const FAR = '0909 infantry';
const stacking = (limit, pass) => ({ stacking: { limit, pass } });

test('a hex takes units up to its limit, the lowest ids first, and a leader takes no room', () => {
  const play = classicWar(['0101 infantry; 0103 infantry; 0202 infantry; 0002 general', FAR], {
    ...stacking(2, false),
    kinds: [...KINDS, GENERAL],
  });
  playPhase(play, '101 0102', '102 0102', '103 0102', '104 0102');
  expect(hexesOf(play, 101, 102, 103, 104)).toEqual(['0102', '0102', '0202', '0102']);
  expect(reportOf(play).halts).toEqual([{ unit: 103, hex: '0202', reason: 'friend' }]);
});

test.each([
  [false, '0101'],
  [true, '0103'],
])('if friends may be passed is %s, a march through one ends at %s', (pass, end) => {
  const play = classicWar(['0101 infantry; 0102 infantry', FAR], stacking(1, pass));
  expect(hexesOf(playPhase(play, '101 0102 0103'), 101)).toEqual([end]);
});

test('two may change places, and one that ends on a friend goes back to the last room on its path', () => {
  const play = classicWar(
    ['0101 infantry; 0102 infantry; 0501 infantry; 0503 infantry; 0504 infantry', FAR],
    stacking(1, true),
  );
  playPhase(play, '101 0102', '102 0101', '103 0502 0503 0504');
  expect(hexesOf(play, 101, 102, 103)).toEqual(['0102', '0101', '0502']);
});

test('filling the hex that a unit has left does not let it stay on a friend', () => {
  const play = classicWar(['0101 infantry; 0102 infantry; 0103 infantry', FAR], stacking(1, true));
  expect(hexesOf(playPhase(play, '101 0102', '102 0103'), 101, 102, 103)).toEqual(['0101', '0102', '0103']);
});

test('a stack defends as one, is removed as one, and has a zone if any of it has', () => {
  const rules = { ...stacking(2, false), ...always('E'), kinds: [...KINDS, GENERAL] };
  const play = classicWar(
    ['0101 cavalry', '0104 general; 0104 infantry; 0104 cavalry; 0909 infantry'],
    rules,
    { hexes: { '0104': 'hills' } },
  );
  playPhase(play, '101 0102 0103 0203 x0104');
  expect(reportOf(play)).toMatchObject({
    halts: [{ hex: '0103', reason: 'zone' }],
    battles: [{ attack: 3, defence: 10.5 }],
  });
  expect(play.scene(1).units.map(({ id }) => id)).toEqual([101, 204]);
});

test('where only a battle frees a unit, it cannot walk out of a zone', () => {
  const zones = { stop: true, lock: false, blockRetreat: true, hold: true };
  expect(refusalOf(classicWar(['0101 infantry', '0102 infantry'], { zones }), '101 0100')).toBe(
    'held-by-zone:101',
  );
});

test('a set-up may not overfill a hex, or share one between sides', () => {
  const parse =
    (...armies) =>
    () =>
      game.parseLevel(classicScenario(armies, stacking(2, false)));
  expect(parse('0101 infantry; 0101 infantry; 0101 infantry', FAR)).toThrow(
    '"units.2.hex" is 0101, where unit 101 already stands, in a stack',
  );
  expect(parse('0101 infantry', '0101 infantry')).toThrow('"units.1.hex"');
});
