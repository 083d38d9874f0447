import { expect, test } from 'vitest';
import { areas, classicWar, phases } from '../../../../../tests/support/classic-wargame.ts';
import {
  always,
  column,
  playPhase,
  refusalOf,
  reportOf,
  unitOf,
} from '../../../../../tests/support/wargame.ts';
import { forcesOf } from '../board/forces.ts';
import { supplyOf } from './supply.ts';

/** A causeway down column 1, with home at its top, and a spur at 0203. */
const SEA = Object.fromEntries(
  [...column(0, 0, 11), ...column(2, 0, 11)].filter((hex) => hex !== '0203').map((hex) => [hex, 'sea']),
);
const supply = (more) => ({
  areas: areas({ home: '0100 0101' }),
  supply: { sources: [{ side: 0, area: 'home' }], attack: 0.5, defence: 0.5, movement: 0.5, ...more },
});

function lineTo(play, hex) {
  const forces = forcesOf(play.scene(0));
  return supplyOf(forces, 0)[forces.ground.hexOf(hex)];
}

test.each([
  ['is as long as the way round', ['0108 infantry', '0909 infantry'], {}, 7],
  ['ends at its range', ['0108 infantry', '0909 infantry'], { range: 6 }, -1],
  ['is cut by an enemy’s zone', ['0108 infantry', '0203 infantry'], {}, -1],
  [
    'passes a zone where friends stand',
    ['0108 infantry; 0102 militia; 0103 militia', '0203 infantry'],
    {},
    7,
  ],
])('a line of supply %s', (_, armies, more, length) => {
  expect(lineTo(classicWar(armies, supply(more), { hexes: SEA }), '0108')).toBe(length);
});

test('a unit that is cut off is weaker and slower, and a side with no sources needs none', () => {
  const play = classicWar(
    ['0108 infantry', '0104 infantry; 0107 infantry'],
    { ...supply(), ...always('N') },
    { hexes: SEA },
  );
  expect(refusalOf(play, '101 0109 0110 0111')).toBe('too-far:101');
  playPhase(play, '101 x0107', '202 x0108');
  expect(reportOf(play).battles).toMatchObject([
    {
      attack: 2,
      defence: 4,
      sums: { attackers: [{ strength: 4, factors: [{ why: 'supply', times: 0.5 }] }] },
    },
    { attack: 4, defence: 2 },
  ]);
});

test('in fog only an enemy in sight cuts a line, so neither a refusal nor a battle betrays one', () => {
  const after = (hex) => {
    const play = classicWar(
      ['0108 infantry', `${hex} infantry; 0109 infantry`],
      { ...supply(), ...always('N'), fog: true },
      { hexes: SEA },
    );
    return [refusalOf(play, '101 0107 0106 0105'), playPhase(play, '101 x0109').scene(0)];
  };
  expect(after('0103')).toEqual(after('0909'));
});

test('replacements restore units in supply, and bring the fallen back at home, while they last', () => {
  const rules = {
    ...supply(),
    ...always('E'),
    phases: phases('fight 1, replace 0, move'),
    replacements: [{ side: 0, steps: [2, 0], area: 'home' }],
  };
  const changes = { 101: { steps: 1 }, 102: { steps: 1 }, 105: { steps: 1 } };
  const play = classicWar(
    ['0100 infantry; 0110 infantry; 0105 infantry; 0103 infantry; 0102 cavalry', '0106 infantry'],
    rules,
    { hexes: SEA, changes },
  );
  playPhase(play, '201 x0105');
  expect([play.scene(0).fallen.map(({ id }) => id), play.scene(1).fallen]).toEqual([[103], undefined]);
  const refused = [
    ['102 restore'],
    ['104 restore'],
    ['103 @0104'],
    ['103 @0100'],
    ['101 restore', '103 @0101', '105 restore'],
  ];
  expect(refused.map((orders) => refusalOf(play, ...orders))).toEqual([
    'cut-off:102',
    'full-strength:104',
    'not-in-area:103',
    'no-room:103',
    'no-replacements-left:105',
  ]);
  playPhase(play, '101 restore', '103 @0101');
  expect([unitOf(play, 101), unitOf(play, 103), play.scene(0).fallen]).toMatchObject([
    { steps: 2 },
    { hex: '0101', steps: 1 },
    [],
  ]);
  expect(reportOf(play, 1).rounds[0].appeared.map(({ id }) => id)).toEqual([101, 103]);
});
