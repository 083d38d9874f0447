import { expect, test } from 'vitest';
import {
  classicWar,
  GENERAL,
  KINDS,
  onlyOutcome,
  phases,
} from '../../../../../tests/support/classic-wargame.ts';
import {
  always,
  hexesOf,
  order,
  playPhase,
  refusalOf,
  reportOf,
  unitOf,
} from '../../../../../tests/support/wargame.ts';
import { forecastOf } from '../../planning/index.ts';

const table = (by, ...columns) => ({ by, columns, results: ['N'.repeat(columns.length)] });
const RATIOS = table('ratio', '1:2', '1:1', '2:1', '3:1', '4:1', '5:1');
/** 4, 4 and 3 round a militia of 2. */
const RING = ['0504 infantry; 0506 infantry; 0405 cavalry', '0505 militia'];
const ALL = ['101 x0505', '102 x0505', '103 x0505'];

/** The column that the referee used, which the forecast must have foretold. */
function columnOf(play, ...orders) {
  const { column, sums } = forecastOf(play.scene(0), orders.map(order), '0505');
  const [battle] = reportOf(playPhase(play, ...orders)).battles;
  expect(battle).toMatchObject({ column, sums });
  return play.scene(0).rules.combat.columns[column];
}

test.each([
  [RATIOS, '5:1'],
  [table('difference', '-2', '0', '+4', '+9', '+10'), '+9'],
  [table('attackers', '1', '2', '3', '4'), '3'],
])('11 against 2 by %j is %s', (combat, column) => {
  expect(columnOf(classicWar(RING, { combat }), ...ALL)).toBe(column);
});

test.each([
  [true, ['0504 0505'], '2:1'],
  [true, ['0504 0505', '0506 0505', '0405 0505'], '1:1'],
  [false, [], '3:1'],
])('shifts that add up (%s), with rivers at %j, make 5:1 %s', (add, rivers, column) => {
  const plain = {
    terrain: ['plain', 'hills', 'mountain', 'sea', 'lake', 'desert'].map((id) => ({ id, cost: 1 })),
    settlements: { village: 1, town: 1, city: 1, capital: 1 },
    river: { cost: 1, attack: 1, zone: true },
  };
  const shifts = { terrain: { hills: 1 }, town: 2, river: 1, add };
  expect(
    columnOf(
      classicWar(RING, { ...plain, shifts, combat: RATIOS }, { rivers, hexes: { '0505': 'hills town' } }),
      ...ALL,
    ),
  ).toBe(column);
});

test('a leader shifts the battle of his own hex, and units beyond his range are weaker and slower', () => {
  const rules = {
    kinds: [...KINDS, GENERAL],
    stacking: { limit: 1 },
    command: { sides: [0], attack: 0.5, movement: 0.5 },
    combat: RATIOS,
  };
  const play = classicWar(['0503 infantry; 0503 general; 0507 infantry', '0505 militia'], rules);
  expect(refusalOf(play, '103 0508 0509 0510')).toBe('too-far:103');
  // 4, and 2 from the one that began four hexes from him, against 2.
  expect(columnOf(play, '101 0504 x0505', '102 0504', '103 0506 x0505')).toBe('4:1');
});

test('each step may have a strength of its own, and so may one counter', () => {
  const kinds = KINDS.with(0, { ...KINDS[0], reduced: [{ attack: 1, defence: 3 }] });
  const changes = {
    101: { steps: 1 },
    102: { steps: 1, own: { attack: 9, movement: 1 } },
    201: { own: { defence: 5 } },
  };
  const play = classicWar(RING, { kinds, ...always('N') }, { changes });
  expect(refusalOf(play, '102 0507 0508')).toBe('too-far:102');
  expect(reportOf(playPhase(play, ...ALL)).battles).toMatchObject([{ attack: 1 + 5 + 3, defence: 5 }]);
});

test('guns fire over a hex and a river at full strength, and are safe from the result', () => {
  const play = classicWar(
    ['0503 artillery; 0506 militia; 0502 artillery', '0505 infantry'],
    onlyOutcome({ attacker: { loses: 'all' } }),
    { rivers: ['0504 0505'] },
  );
  expect(refusalOf(play, '103 x0505')).toBe('out-of-range:103');
  playPhase(play, '101 x0505', '102 x0505');
  expect([reportOf(play).battles[0].attack, ...hexesOf(play, 101, 102)]).toEqual([8, '0503', undefined]);
});

test('guns with the enemy upon them fire only at that', () => {
  expect(refusalOf(classicWar(['0503 artillery', '0505 infantry; 0502 infantry']), '101 x0505')).toBe(
    'out-of-range:101',
  );
});

test('in fog, fire at an unseen hex lapses whatever is there, and an unseen gun stays unknown', () => {
  const rules = { fog: true, ...always('D') };
  const blind = (enemy) =>
    playPhase(
      classicWar(['0503 artillery', enemy], rules, { hexes: { '0505': 'forest' } }),
      '101 x0505',
    ).scene(0);
  expect(blind('0505 infantry')).toEqual(blind('0909 infantry'));

  const play = playPhase(
    classicWar(['0503 artillery', '0505 infantry'], rules, { hexes: { '0503': 'forest' } }),
    '101 x0505',
  );
  expect(reportOf(play, 1).battles).toMatchObject([
    { attackers: [], sums: { attackers: [{ unit: null, strength: 6 }] } },
  ]);
  expect([unitOf(play, 201).steps, JSON.stringify(play.scene(1).reports)]).toEqual([
    1,
    expect.not.stringMatching(/101|0503/),
  ]);
});

test('one attack may take in several hexes, and attacks that share a hex are one battle', () => {
  const armies = ['0504 infantry; 0506 infantry', '0505 militia; 0605 militia'];
  expect(refusalOf(classicWar(armies), '101 x0505 x0605')).toBe('one-hex-only:101');
  const play = playPhase(
    classicWar(armies, onlyOutcome({}, { severalHexes: true })),
    '101 x0505 x0605',
    '102 x0505',
  );
  expect(reportOf(play).battles).toMatchObject([
    { hexes: ['0505', '0605'], attackers: [101, 102], attack: 8, defence: 4 },
  ]);
});

test('where combat is compulsory, every unit in a zone attacks, and every enemy beside one is attacked', () => {
  const rules = {
    phases: phases('fight 0, fight 1'),
    ...onlyOutcome({}, { compulsory: true, severalHexes: true }),
  };
  const play = classicWar(
    [
      '0504 infantry; 0506 infantry; 0101 infantry; 0909 infantry',
      '0505 militia; 0605 militia; 0100 militia; 0102 militia',
    ],
    rules,
  );
  const fought = reportOf(playPhase(play)).battles.map(({ attackers, hex, hexes = [hex] }) => [
    ...attackers,
    ...hexes,
  ]);
  expect(fought).toEqual([
    [101, '0605'],
    [102, '0505'],
    [103, '0100', '0102'],
  ]);
});
