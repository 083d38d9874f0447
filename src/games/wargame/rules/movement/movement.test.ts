import { describe, expect, test, vi } from 'vitest';
import {
  column,
  hexesOf,
  playPhase,
  refusalOf,
  reportOf,
  scenarioWith,
  warWith,
} from '../../../../../tests/support/wargame.ts';
import { reachOf } from '../../planning/index.ts';
import { Forces } from '../board/forces.ts';
import { groundOf } from '../board/ground.ts';
import { march } from './movement.ts';
import { parseScenario } from '../reading/parse.ts';

const FAR = '1111 infantry';
const kind = { id: 'scout', name: 'Scout', attack: 1, defence: 1, movement: 4, sight: 2 };
const down = (x, from, to) => column(x, from, to).join(' ');
const costOf = (hex, options) =>
  reachOf(
    warWith(['0101 infantry', FAR], {
      ...options,
      hexes: { '0102': hex, '0002': 'sea', '0202': 'sea' },
    }).scene(0),
    101,
  ).get('0102')?.cost;

describe('movement costs', () => {
  const step = ['0101 0102'];
  test.each([
    ['plain', {}, 1],
    ['hills', {}, 2],
    ['mountain', {}, 3],
    ['sea', {}, undefined],
    ['lake', { roads: step }, undefined],
    ['forest', {}, 2],
    ['marsh', {}, 3],
    ['plain', { rivers: step }, 2],
    ['hills forest', { rivers: step }, 4],
    ['mountain forest', { rivers: step, roads: step }, 0.5],
    ['hills', { rivers: step, railways: step }, 2],
    ['plain', { straits: step }, 4],
    ['plain', { straits: step, roads: step }, 3.5],
    ['plain', { straits: step, rules: { strait: { cost: null, attack: 0, zone: false } } }, undefined],
    ['desert', {}, 1],
  ])('entering %s with %j costs %s', (hex, options, cost) => {
    expect(costOf(hex, options)).toBe(cost);
  });

  test('a map’s own terrain costs what the table says, and a kind may have costs of its own', () => {
    const terrain = ['plain', 'hills', 'mountain', 'sea', 'lake'].map((id) => ({ id, cost: 1 }));
    expect(costOf('desert', { rules: { terrain: [...terrain, { id: 'desert', cost: 2.5 }] } })).toBe(2.5);
    const kinds = [
      { ...kind, id: 'infantry' },
      { ...kind, id: 'ship', costs: { sea: 0.5, plain: null } },
    ];
    const play = warWith(['0101 ship', FAR], { hexes: { '0101': 'sea', '0102': 'sea' }, rules: { kinds } });
    expect([...reachOf(play.scene(0), 101)]).toMatchObject([['0102', { cost: 0.5 }]]);
  });

  test('infantry covers eight road hexes, not nine', () => {
    const play = warWith(['0100 infantry', FAR], { roads: [down(1, 0, 11)] });
    expect(refusalOf(play, `101 ${down(1, 1, 9)}`)).toBe('too-far:101');
    expect(hexesOf(playPhase(play, `101 ${down(1, 1, 8)}`), 101)).toEqual(['0108']);
  });

  test('a path of one hex into passable terrain is always affordable', () => {
    const play = warWith(['0101 artillery', FAR], { hexes: { '0102': 'mountain marsh' } });
    expect(refusalOf(play, '101 0102')).toBeUndefined();
    expect(refusalOf(play, '101 0102 0103')).toBe('too-far:101');
  });

  test('costs in tenths add up exactly', () => {
    const play = warWith(['0100 infantry', FAR], { roads: [down(1, 0, 11)], rules: { road: { cost: 0.4 } } });
    expect(refusalOf(play, `101 ${down(1, 1, 10)}`)).toBeUndefined();
  });
});

describe('zones of control', () => {
  const armies = ['0202 infantry', '0203 infantry'];

  test('no unit steps from one enemy-controlled hex to another, but it may step out', () => {
    expect(refusalOf(warWith(armies), '101 0302')).toBe('zone-of-control:101');
    expect(refusalOf(warWith(armies), '101 0301 0302')).toBeUndefined();
  });

  test('a zone stops at a river, unless it is bridged', () => {
    const rivers = ['0203 0302'];
    expect(refusalOf(warWith(armies, { rivers }), '101 0302')).toBeUndefined();
    expect(refusalOf(warWith(armies, { rivers, roads: rivers }), '101 0302')).toBe('zone-of-control:101');
  });

  test('an unseen enemy’s zone forbids the step when it is tried', () => {
    const play = warWith(['0202 artillery', '0102 infantry; 0401 infantry']);
    playPhase(play, '101 0301');
    expect(reportOf(play).halts).toEqual([{ unit: 101, hex: '0202', reason: 'zone' }]);
  });

  test('a scenario can loosen zones, and a kind can have none', () => {
    const zones = { stop: false, lock: false, blockRetreat: false };
    expect(hexesOf(playPhase(warWith(armies, { rules: { zones } }), '101 0302 0303 0304'), 101)).toEqual([
      '0304',
    ]);
    const kinds = [{ ...kind, id: 'infantry', zone: false }];
    expect(refusalOf(warWith(armies, { rules: { kinds } }), '101 0302')).toBeUndefined();
  });
});

describe('rounds of movement', () => {
  test('opposing units that try the same hex both stay', () => {
    const play = playPhase(warWith(['0101 infantry', '0103 infantry']), '101 0102', '201 0102');
    expect(hexesOf(play, 101, 201)).toEqual(['0101', '0103']);
    expect(reportOf(play).halts).toEqual([{ unit: 101, hex: '0101', reason: 'clash' }]);
  });

  test('a unit stops if an enemy is in its next hex at the start of the round', () => {
    const kinds = [{ ...kind, id: 'infantry', zone: false }];
    const play = warWith(['0101 infantry', '0104 infantry'], { rules: { kinds } });
    playPhase(play, '101 0102 0103', '201 0103 0203');
    expect(reportOf(play).halts).toEqual([{ unit: 101, hex: '0102', reason: 'enemy' }]);
  });

  test('a unit waits a round for a friend, and for good if the friend stays', () => {
    const play = warWith(['0101 infantry; 0102 infantry; 0301 infantry; 0302 infantry', FAR]);
    playPhase(play, '101 0102', '102 0103', '103 0302');
    expect(reportOf(play).rounds.map(({ moves }) => moves.map(({ unit }) => unit))).toEqual([[102], [101]]);
    expect(reportOf(play).halts).toEqual([{ unit: 103, hex: '0301', reason: 'friend' }]);
  });

  test('among friends the lowest id enters first', () => {
    const play = playPhase(warWith(['0101 infantry; 0103 infantry', FAR]), '102 0102', '101 0102 0202');
    expect(reportOf(play).rounds.map(({ moves }) => moves.map(({ unit }) => unit))).toEqual([
      [101],
      [101],
      [102],
    ]);
  });

  test('a unit that steps into an enemy zone stops, and so does the enemy that stepped to meet it', () => {
    const play = warWith(['0100 cavalry', '0105 cavalry']);
    playPhase(play, '101 0101 0102 0202 0302', '201 0104 0103 0003 0002');
    expect(hexesOf(play, 101, 201)).toEqual(['0102', '0103']);
  });

  test('movement ends when a round moves nobody, so friends cannot swap', () => {
    const play = playPhase(warWith(['0101 infantry; 0102 infantry', FAR]), '101 0102', '102 0101');
    expect(hexesOf(play, 101, 102)).toEqual(['0101', '0102']);
  });
});

describe('railways', () => {
  const options = { railways: [down(1, 0, 11), down(3, 0, 11)], rules: { railway: { trains: 1, range: 9 } } };
  const play = warWith(['0100 artillery; 0300 infantry', FAR], options);

  test('a train carries a unit as far as its range, along the line and with no attack', () => {
    expect(refusalOf(play, `101 rail ${down(1, 1, 10)}`)).toBe('too-far:101');
    expect(refusalOf(play, '101 rail 0101 0202')).toBe('no-railway:101');
    expect(refusalOf(play, '101 rail 0101 x0102')).toBe('attack-from-train:101');
    expect(reachOf(play.scene(0), 101).get('0109')).toMatchObject({ rail: true, cost: 9 });
    expect(
      hexesOf(playPhase(warWith(['0100 artillery', FAR], options), `101 rail ${down(1, 1, 9)}`), 101),
    ).toEqual(['0109']);
  });

  test('a side has only so many trains', () => {
    expect(refusalOf(play, '101 rail 0101', '102 rail 0301')).toBe('no-trains-left:102');
    expect(reachOf(play.scene(0), 101, [{ unit: 102, path: ['0301'], rail: true }]).has('0109')).toBe(false);
  });

  test('a train keeps to its own country, and is not boarded beside the enemy', () => {
    const objectives = [
      { hex: '0100', points: 1, owner: 0 },
      { hex: '0110', points: 1, owner: 1 },
    ];
    const divided = warWith(['0100 infantry; 0300 infantry', '0400 infantry'], { ...options, objectives });
    expect(refusalOf(divided, `101 rail ${down(1, 1, 5)}`)).toBeUndefined();
    expect(refusalOf(divided, `101 rail ${down(1, 1, 6)}`)).toBe('line-not-held:101');
    expect(refusalOf(divided, '102 rail 0301')).toBe('too-close-to-board:102');
  });
});

describe('reinforcements', () => {
  test('they arrive for their turn, known beforehand only to their own side', () => {
    const play = warWith(['0101 infantry; turn 3: 0505 cavalry', FAR]);
    expect([0, 1, null].map((seat) => play.scene(seat).reinforcements.length)).toEqual([1, 0, 0]);
    expect(hexesOf(playPhase(play), 102)).toEqual([undefined]);
    expect(reportOf(playPhase(play)).arrivals.appeared).toMatchObject([{ id: 102, hex: '0505' }]);
    expect(refusalOf(play, '102 0506')).toBeUndefined();
  });

  test('one whose hex is taken goes next door, or else waits', () => {
    const hexes = { '0100': 'sea' };
    const play = playPhase(
      warWith(['0000 infantry; turn 2: 0000 infantry; turn 2: 0000 infantry', FAR], { hexes }),
    );
    expect(hexesOf(play, 102, 103)).toEqual(['0001', undefined]);
    expect(hexesOf(playPhase(play, '102 0002'), 103)).toEqual(['0001']);
  });
});

test('a unit that waits in a queue is stopped by an enemy zone that closes on it later', () => {
  const play = warWith(['0504 infantry; 0505 infantry; 0506 infantry', '0303 infantry; 0909 infantry'], {
    rules: { zones: { stop: false, lock: true, blockRetreat: true } },
  });
  playPhase(play, '101 0505', '201 0304 0405');
  expect(reportOf(play).halts).toEqual([{ unit: 101, hex: '0504', reason: 'zone' }]);
});

test('a long queue is not judged afresh in every round', () => {
  const hexes = column(0, 0, 90);
  const ground = groundOf(parseScenario(scenarioWith(['0000 infantry', FAR], { size: 91 })));
  const queue = hexes.slice(1).map((hex, at) => ({ id: at + 1, side: 0, kind: 'infantry', hex, steps: 2 }));
  const forces = new Forces(ground, queue);
  const judged = vi.spyOn(forces, 'isLocked');
  // Each steps to and fro, which holds up the one behind for three rounds.
  const orders = queue.map(({ id, hex }, at) => ({ unit: id, path: [hexes[at], hex, hexes[at]] }));
  expect(march(forces, orders, () => {})).toEqual([]);
  expect(judged.mock.calls.length).toBeLessThan(15 * queue.length);
});
