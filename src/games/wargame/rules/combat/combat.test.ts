import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import {
  always,
  hexesOf,
  KEY,
  order,
  playPhase,
  reportOf,
  unitOf,
  warWith,
} from '../../../../../tests/support/wargame.ts';
import { forecastOf } from '../../planning/index.ts';
import { roll } from './dice.ts';
import { resultsOf, strengthOf } from './odds.ts';
import { standardRules } from '../standard.ts';

const standard = standardRules({ terrains: [] });
const forecast = (armies, options, ...orders) =>
  forecastOf(warWith(armies, options).scene(0), orders.map(order), '0303');
const stepsOf = (play, ...ids) => ids.map((id) => unitOf(play, id)?.steps);

test('units have their standard numbers, and at one step attack and defence halve, rounding up', () => {
  expect(
    standard.kinds.map(({ attack, defence, movement, sight, steps }) =>
      [attack, defence, movement, sight, steps].join(),
    ),
  ).toEqual(['4,4,4,2,2', '3,2,6,3,2', '6,2,3,1,2']);
  expect(standard.kinds.map((kind) => Object.values(strengthOf(kind, 1)))).toEqual([
    [2, 2],
    [2, 1],
    [3, 1],
  ]);
});

describe('odds', () => {
  test('two infantry, one across a river, against infantry in hills are 6 to 6, and a 5 gives a retreat', () => {
    const options = { hexes: { '0303': 'hills' }, rivers: ['0302 0303'] };
    const armies = ['0302 infantry; 0203 infantry', '0303 infantry'];
    const expected = forecast(armies, options, '101 x0303', '102 x0303');
    expect(expected).toMatchObject({ attack: 6, defence: 6, column: 1 });
    expect(expected.results[4]).toBe('R');
    const [battle] = reportOf(playPhase(warWith(armies, options), '101 x0303', '102 x0303')).battles;
    expect(battle).toMatchObject({
      attack: 6,
      defence: 6,
      attackers: [101, 102],
      result: expected.results[battle.die - 1],
    });
  });

  test.each([
    ['plain', 4],
    ['marsh', 4],
    ['hills', 6],
    ['forest', 6],
    ['town', 6],
    ['hills forest town', 6],
    ['mountain forest', 8],
  ])('the best factor counts: infantry in %s defends with %i', (hex, defence) => {
    expect(
      forecast(['0302 infantry', '0303 infantry'], { hexes: { '0303': hex } }, '101 x0303').defence,
    ).toBe(defence);
  });

  test.each([
    ['cavalry', 'mountain', 'infantry', '1:2'],
    ['cavalry', 'plain', 'infantry', '1:2'],
    ['cavalry', 'plain', 'cavalry', '1:1'],
    ['infantry', 'plain', 'cavalry', '2:1'],
    ['artillery', 'plain', 'cavalry', '3:1'],
  ])(
    'the highest column not above the ratio, and at least the first: %s against %s with %s is %s',
    (attacker, hex, defender, odds) => {
      const { column } = forecast(
        [`0302 ${attacker}`, `0303 ${defender}`],
        { hexes: { '0303': hex } },
        '101 x0303',
      );
      expect(standard.combat.columns[column]).toBe(odds);
    },
  );

  test('an attack lapses unless its hex is next door and holds an enemy', () => {
    const play = warWith(['0302 infantry; 0700 infantry', '0303 infantry; 0704 infantry; 0602 infantry']);
    playPhase(play, '101 x0303', '201 0304', '102 0701 0702 0703 x0704');
    expect(reportOf(play)).toMatchObject({ battles: [], lapsed: [{ unit: 101 }, { unit: 102 }] });
  });

  test('an attack falls on whoever has marched into its hex', () => {
    const play = playPhase(warWith(['0302 infantry', '0305 infantry']), '101 x0303', '201 0304 0303');
    expect(reportOf(play).battles).toMatchObject([{ hex: '0303', defender: 201 }]);
  });
});

describe('results', () => {
  test('the standard combat table, column by column', () => {
    expect([0, 1, 2, 3, 4].map((column) => resultsOf(standard, column).join(''))).toEqual([
      'AAANNR',
      'AANNRL',
      'ANRRLL',
      'NRRLLE',
      'RRLLEE',
    ]);
  });

  test.each([
    ['A', [1, 2, 2], '0303'],
    ['N', [2, 2, 2], '0303'],
    ['R', [2, 2, 2], '0404'],
    ['L', [2, 2, 1], '0404'],
    ['E', [2, 2, undefined], undefined],
    ['D', [2, 2, 1], '0303'],
    ['X', [1, 2, 1], '0303'],
  ])('%s leaves steps %j and the defender at %s', (result, steps, hex) => {
    const play = warWith(['0302 infantry; 0203 infantry', '0303 infantry; 1111 infantry'], {
      rules: always(result),
    });
    playPhase(play, '102 x0303', '101 x0303');
    expect([stepsOf(play, 101, 102, 201), ...hexesOf(play, 201)]).toEqual([steps, hex]);
  });

  test('every battle is rolled before any loss, so two units can destroy each other', () => {
    const play = playPhase(
      warWith(['0302 infantry', '0303 infantry'], { rules: always('E') }),
      '101 x0303',
      '201 x0302',
    );
    expect(play.scene(0)).toMatchObject({ units: [], ending: { winner: null, reason: 'last-side' } });
  });
});

describe('retreats', () => {
  const beaten = (armies, options, ...orders) =>
    playPhase(
      warWith(armies, { ...options, rules: { ...always('R'), ...options.rules } }),
      '101 x0303',
      ...orders,
    );
  const duel = ['0302 infantry', '0303 infantry'];

  test('a unit falls back as far as it can from the attacker, and ties go clockwise from north', () => {
    expect(hexesOf(beaten(duel, {}), 201)).toEqual(['0404']);
    expect(hexesOf(beaten(duel, { hexes: { '0404': 'lake' } }), 201)).toEqual(['0304']);
    expect(hexesOf(beaten(['0304 infantry', '0303 infantry'], {}), 201)).toEqual(['0302']);
    // Rivers free the nearer hexes from the attacker's zone, but they are still nearer.
    expect(hexesOf(beaten(duel, { rivers: ['0302 0403'] }), 201)).toEqual(['0404']);
  });

  test('with no empty, passable hex outside enemy zones, it stays and loses a step', () => {
    const play = beaten(['0302 infantry; 0304 infantry', '0303 infantry'], {});
    expect(unitOf(play, 201)).toMatchObject({ hex: '0303', steps: 1 });
    expect(play.scene(0).standings[0].taken).toBe(1);
  });

  test('the lower id retreats first, and takes the only refuge', () => {
    const hexes = Object.fromEntries(['0404', '0204', '0405', '0205'].map((hex) => [hex, 'lake']));
    const play = beaten(
      ['0302 infantry; 0306 infantry', '0305 infantry; 0303 infantry'],
      { hexes },
      '102 x0305',
    );
    expect([hexesOf(play, 201, 202), stepsOf(play, 201, 202)]).toEqual([
      ['0304', '0303'],
      [2, 1],
    ]);
  });

  test('a unit that two sides beat retreats once', () => {
    const play = beaten(['0302 infantry', '0303 infantry', '0403 infantry'], {}, '301 x0303');
    expect(reportOf(play, 1).battles).toHaveLength(2);
    expect(reportOf(play, 1).retreats.moves).toEqual([{ unit: 201, from: '0303', to: '0304' }]);
  });

  test.each([
    ['never', [], '0203'],
    ['objectives', [], '0203'],
    ['objectives', [{ hex: '0303', points: 1 }], '0303'],
    ['always', [], '0303'],
  ])(
    'with advance %s and objectives %j, the attacker with the best defence ends at %s',
    (advance, objectives, hex) => {
      const play = beaten(
        ['0302 artillery; 0203 infantry', '0303 infantry'],
        { objectives, rules: { advance } },
        '102 x0303',
      );
      expect(hexesOf(play, 101, 102)).toEqual(['0302', hex]);
    },
  );
});

describe('dice', () => {
  const sha256 = (text) => createHash('sha256').update(text).digest();

  test('test|1|blue|0102 gives 3', () => {
    expect(roll('test', 1, 'blue', '0102', 6)).toBe(3);
  });

  test('the key’s hash is shown from the start and the key only at the end, when it gives every die', () => {
    const play = warWith(['0302 infantry', '0303 infantry'], {
      rules: { combat: { columns: ['1:1'], results: Array(10).fill('N') } },
    });
    while (!play.outcome) {
      expect(JSON.stringify([0, 1, null].map((seat) => play.scene(seat)))).not.toContain(KEY);
      expect(play.scene(null).game).toBe(sha256(KEY).toString('hex'));
      playPhase(play, '201 x0302');
    }
    const { ending, reports } = play.scene(null);
    expect(reports.map(({ battles }) => battles[0].die)).toEqual(
      [1, 2, 3, 4, 5, 6, 7, 8, 9].map(
        (turn) => (sha256(`${ending.key}|${turn}|red|0302`).readUInt32BE() % 10) + 1,
      ),
    );
  });
});
