import { expect, test } from 'vitest';
import { areas, classicScenario, classicWar, phases } from '../../../../tests/support/classic-wargame.ts';
import {
  always,
  column,
  hexesOf,
  order,
  playPhase,
  refusalOf,
  reportOf,
  unitOf,
} from '../../../../tests/support/wargame.ts';
import { game } from '../game.ts';
import { submission } from '../planning/index.ts';
import { checkDice } from './combat/dice.ts';

const where = (play) => {
  const { turn, step } = play.scene(null);
  return [turn, step, ...game.turn(play.scene(null)).awaited];
};
const APART = ['0101 infantry; 0301 cavalry', '0909 infantry'];

test('a turn goes through its list, and a phase takes only its own activity, kinds and turns', () => {
  const list = [
    ...phases('move 0, fight 0'),
    { side: 0, activity: 'move', kinds: ['cavalry'], turns: [1] },
    ...phases('move 1'),
  ];
  const play = classicWar(APART, { phases: list, fog: true });
  expect(refusalOf(play, '101 0102 x0103')).toBe('wrong-phase:101');
  const seen = [where(play)];
  const stale = submission(play.scene(0), []);
  const { phase: _phase, ...unnumbered } = stale;
  seen.push(where(playPhase(play, '102 0302')));
  expect([refusalOf(play, '101 0102'), play.refusal(0, stale), play.refusal(0, unnumbered)]).toEqual([
    'wrong-phase:101',
    'phase-resolved',
    'phase-missing',
  ]);
  seen.push(where(playPhase(play)));
  expect(refusalOf(play, '101 0102')).toBe('not-this-unit:101');
  playPhase(play, '102 0303');
  for (let phase = 0; phase < 4; phase++, playPhase(play)) seen.push(where(play));
  expect(seen).toEqual([
    [1, 0, 0],
    [1, 1, 0],
    [1, 2, 0],
    [1, 3, 1],
    [2, 0, 0],
    [2, 1, 0],
    [2, 3, 1],
  ]);
  expect(hexesOf(play, 102)).toEqual(['0303']);
});

test('with no fog, a phase in which nobody could act is skipped', () => {
  const play = classicWar(APART, { phases: phases('move 0, fight 0, rail 1, move 1') });
  expect(where(playPhase(play))).toEqual([1, 3, 1]);
});

test('trains that have a phase of their own run in no other', () => {
  const play = classicWar(
    APART,
    { phases: phases('rail 0, move 0, move 1') },
    { railways: [column(1, 1, 8).join(' ')] },
  );
  expect(refusalOf(play, '101 0102')).toBe('wrong-phase:101');
  playPhase(play, `101 rail ${column(1, 2, 7).join(' ')}`);
  expect([hexesOf(play, 101), refusalOf(play, '101 rail 0108')]).toEqual([['0107'], 'wrong-phase:101']);
});

test('two battles for one hex in a turn have dice of their own, which can be checked', () => {
  const rules = {
    phases: phases('fight 0, fight 0, fight 0, move 1'),
    combat: { columns: ['1:1'], results: Array(20).fill('N') },
  };
  const play = classicWar(['0101 infantry', '0102 infantry'], rules, { turns: 1 });
  const dice = [0, 1, 2].map(() => reportOf(playPhase(play, '101 x0102')).battles[0].die);
  expect(new Set(dice).size).toBeGreaterThan(1);
  expect(checkDice(playPhase(play).scene(0))).toEqual({ fair: true, rolls: 3 });
});

test('objectives pay in each score phase, and then not again at the end', () => {
  const objectives = [
    { hex: '0102', points: 3 },
    { hex: '0909', points: 2, owner: 1 },
  ];
  const play = classicWar(APART, { phases: phases('move 0, score 0, move 1') }, { turns: 3, objectives });
  for (const orders of [[], [], ['101 0102'], [], [], []]) playPhase(play, ...orders);
  expect(play.scene(0).standings.map(({ score }) => score)).toEqual([6, 2]);
});

test('in mud a unit goes one hex, and attacks at half strength', () => {
  const weather = [{ name: 'Mud', turns: [2], movement: 0, attack: 0.5 }];
  const play = playPhase(
    classicWar(['0101 infantry', '0105 infantry'], { weather, ...always('N') }),
    '101 0102 0103',
  );
  expect(refusalOf(play, '101 0104 0204')).toBe('too-far:101');
  expect(reportOf(playPhase(play, '101 0104 x0105')).battles).toMatchObject([{ attack: 2, defence: 4 }]);
});

test('a side deploys within its areas, where two may change places but not share one', () => {
  const rules = {
    phases: [{ side: 0, activity: 'deploy' }, ...phases('move')],
    areas: areas({ west: '0101 0301 0501' }),
  };
  const play = classicWar([`${APART[0]}; 0701 infantry`, APART[1]], rules, {
    changes: { 101: { area: 'west' }, 102: { area: 'west' } },
  });
  const refusals = [['101 @0102'], ['103 @0501'], ['101 @0301'], ['101 @0501', '102 @0501'], ['101 0102']];
  expect(refusals.map((orders) => refusalOf(play, ...orders))).toEqual([
    'not-in-area:101',
    'not-this-unit:103',
    'no-room:101',
    'no-room:102',
    'wrong-phase:101',
  ]);
  expect(hexesOf(playPhase(play, '101 @0301', '102 @0101'), 101, 102)).toEqual(['0301', '0101']);
  expect(where(playPhase(play))).toEqual([2, 1, 0, 1]);
});

test('reinforcements come on along their edge, and their side may then shift them along it', () => {
  const rules = { phases: phases('deploy 0, move'), areas: areas({ edge: '0000 0400 0800' }) };
  const play = classicWar(['0000 infantry; turn 2: 0000 cavalry', APART[1]], rules, {
    changes: { 102: { area: 'edge' } },
  });
  playPhase(playPhase(play));
  expect([hexesOf(play, 102), play.scene(0).deployable, play.scene(1).deployable]).toEqual([
    ['0400'],
    [{ unit: 102, area: 'edge' }],
    [],
  ]);
  expect(hexesOf(playPhase(play, '102 @0800'), 102)).toEqual(['0800']);
});

test('units that leave by an exit score, and enough of them win at once', () => {
  const rules = {
    areas: areas({ north: '0100 0300' }),
    exits: [{ side: 0, area: 'north', points: 2.5, wins: 2 }],
  };
  const play = classicWar(APART, rules);
  expect(refusalOf(play, '101 0102 exit')).toBe('no-exit:101');
  playPhase(play, '101 0100 exit');
  expect([unitOf(play, 101), play.scene(1).sightings, play.scene(1).standings[0]]).toMatchObject([
    undefined,
    [],
    { exited: 1, score: 2.5 },
  ]);
  expect(playPhase(play, '102 0300 exit').scene(0).ending).toMatchObject({ winner: 0, reason: 'exits' });
});

test('an army breaks at so many steps', () => {
  const victory = { perStep: 0, suddenDeath: null, breaks: [{ side: 1, steps: 2 }] };
  const play = classicWar(['0101 infantry', '0102 infantry; 0909 infantry'], { victory, ...always('D') });
  expect(playPhase(play, '101 x0102').scene(0)).toMatchObject({ ending: null, standings: [{}, { lost: 1 }] });
  expect(playPhase(play, '101 x0102').scene(0).ending).toMatchObject({ winner: 0, reason: 'broken' });
});

test.each([
  [0, null],
  [1, 1],
])('of two armies that break at once, one that leads by %i wins: %s', (points, winner) => {
  const victory = { perStep: 1, suddenDeath: null, breaks: [0, 1].map((side) => ({ side, steps: 1 })) };
  const objectives = points > 0 ? [{ hex: '0909', points, owner: 1 }] : [];
  const play = classicWar(['0101 infantry', '0102 infantry'], { victory, ...always('X') }, { objectives });
  expect(playPhase(play, '101 x0102').scene(0).ending).toMatchObject({ winner, reason: 'broken' });
});

test('orders that mean nothing new are recorded as they always were', () => {
  const scene = classicWar(APART).scene(0);
  expect(Object.keys(submission(scene, [order('101 0102')]))).not.toContain('phase');
});

test.each([
  [{ phases: phases('move 0') }, '"rules.phases" has none in which "red" gives orders'],
  [{ phases: phases('score, move') }, '"rules.phases.0.activity" cannot be "score"'],
  [{ phases: phases('move, fight 4') }, '"rules.phases.1.side" should be a side'],
  [{ phases: [{ activity: 'move', kinds: ['tank'] }] }, '"rules.phases.0.kinds" names "tank"'],
  [{ phases: phases('replace, move') }, '"rules.phases.0.activity" is "replace"'],
  [
    { replacements: [{ side: 0, steps: [1] }] },
    '"rules.replacements.0" are for "blue", which has no "replace" phase',
  ],
  [{ exits: [{ side: 0, area: 'far' }] }, '"rules.exits.0.area" is "far", which is not one of the areas'],
  [{ areas: areas({ far: '0101 4040' }) }, '"rules.areas.0.hexes.1"'],
  [{ command: { sides: [1] } }, '"rules.command.sides.0" is "red", which has no leader'],
  [
    {
      weather: [
        { name: 'a', turns: [1] },
        { name: 'b', turns: [1] },
      ],
    },
    '"rules.weather.1.turns" has 1',
  ],
  [
    { combat: { by: 'difference', columns: ['1:1'], results: ['N'] } },
    '"rules.combat.columns.0" should be a number',
  ],
  [{ combat: { columns: ['1:1'], results: ['Q'] } }, '"rules.combat.results.0" should be letters from'],
])('a contradiction names its field: %j', (rules, fault) => {
  expect(() => game.parseLevel(classicScenario(APART, rules))).toThrow(fault);
});
