import { describe, expect, test } from 'vitest';
import { KEY, scenarioWith } from '../../../../../tests/support/wargame.ts';
import { BadInput } from '../../../../core/bad-input.ts';
import { Play } from '../../../../core/play.ts';
import { game } from '../../game.ts';
import { unitName } from '../../ui/words.ts';
import { parseInput, parseScenario } from './parse.ts';

const sound = parseScenario(
  scenarioWith(['0101 infantry; 0102 cavalry', '0808 infantry'], {
    hexes: { '0505': 'sea', '0606': 'town' },
    objectives: [
      { hex: '0606', points: 1 },
      { hex: '0607', points: 1 },
    ],
  }),
);

function changed(field, value) {
  const scenario = structuredClone(sound);
  const keys = field.split('.');
  keys.slice(0, -1).reduce((part, key) => part[key], scenario)[keys.at(-1)] = value;
  return scenario;
}

function faultOf(scenario) {
  try {
    parseScenario(scenario);
  } catch (error) {
    if (error instanceof BadInput) return [error.path.join('.'), error.message];
    throw error;
  }
  return undefined;
}

test.each([
  ['turns', 0, 'should be a whole number from 1 to 200'],
  ['turns', undefined, 'is missing'],
  ['sides', [sound.sides[0]], 'should be a list of 2 to 6'],
  ['sides.1.id', 'blue', 'repeats "blue"'],
  ['sides.1.id', 'Röd', 'should be up to 32 small letters, digits and hyphens'],
  ['sides.0.colour', 'url(x)', 'should be a colour such as #a0b0c0'],
  ['units', [sound.units[0]], 'has none for "red"'],
  ['units', Array(6001), 'should be a list of at most 6000'],
  ['units.1.id', 101, 'repeats "101"'],
  ['units.1.side', 2, "should be a side's seat, from 0 to 1"],
  ['units.1.kind', 'constructor', 'is "constructor", which is not one of the kinds'],
  ['units.1.hex', 102, 'should be a hex id in quotes, such as "0312"'],
  ['units.1.hex', '1201', 'is off the map, which runs from 0000 to 1111'],
  ['units.1.hex', '0505', 'is 0505, where "Cavalry" cannot stand'],
  ['units.1.hex', '0101', 'is 0101, where unit 101 already stands'],
  ['units.1.steps', 3, 'is more than the 2 that its kind has'],
  ['units.1.turn', 10, 'is after the last turn, which is 9'],
  ['objectives.1.hex', '0606', 'repeats "0606"'],
  ['objectives.1.hex', '0505', 'is 0505, where no kind of unit can stand'],
  ['objectives.1.owner', 4, "should be a side's seat, from 0 to 1"],
  ['rules.terrain', sound.rules.terrain.slice(0, -1), 'has no row for the map\'s "desert"'],
  ['rules.terrain.0.cost', 0.125, 'should be a number from 0.1 to 99, with at most two decimals'],
  ['rules.kinds.0.costs', { swamp: 1 }, 'names "swamp", which is not in the terrain table'],
  ['rules.combat.columns.2', '2:2', 'should be better odds than 1:1'],
  ['rules.combat.results.3', 'NNR', 'should have 5 letters, one for each column'],
  ['rules.combat.results.3', 'NNRLQ', 'should be letters from A, N, R, L, E, D, X'],
  ['rules.order', 'both', 'should be simultaneous or alternating'],
  ['rules.fgo', false, 'is not a field here'],
  ['units.1.trun', 2, 'is not a field here'],
  ['map.terrain.2', '--?', 'has "?", which is no terrain\'s letter'],
  ['map.rivers.2', '.'.repeat(13), "has more than the map's 12 columns"],
  ['map.roads.2', '8', 'should be dots and the digits 1 to 7'],
  ['map.places.0.hex', '5050', 'is off the map, which runs from 0000 to 1111'],
])('a broken scenario names the field at fault: %s (%#)', (field, value, message) => {
  expect(faultOf(changed(field, value))).toEqual([field, `"${field}" ${message}`]);
});

test('a large army cannot have a long game too', () => {
  const units = Array.from({ length: 1000 }, (_, at) => ({
    ...sound.units[0],
    id: at + 1,
    side: at % 2,
    turn: 2,
  }));
  expect(faultOf({ ...sound, units, turns: 121 })).toEqual([
    'turns',
    '"turns" can be at most 120 with 1000 units',
  ]);
});

describe('an army', () => {
  const faultWith = (count, rules, turns = 9) => {
    const units = Array.from({ length: count }, (_, at) => ({
      ...sound.units[1],
      id: at + 1,
      side: at % 2,
      turn: 2,
    }));
    return faultOf({ ...sound, units, rules, turns });
  };

  // Cavalry covers 12 hexes of road and sees 3, and two sides have 3 trains each with a range of 12.
  test('cannot be large and very fast too, on foot or by train', () => {
    expect(faultWith(4000, { fog: false })).toBeUndefined();
    expect(faultWith(4000, { fog: false, road: { cost: 0.1 } })).toEqual([
      'units',
      '"units" could together move 240072 hexes in a turn, and the limit is 50000: use fewer or slower ones',
    ]);
    expect(faultWith(4000, { fog: false, railway: { trains: 50, range: 100 } })[1]).toContain('58000 hexes');
  });

  test('cannot be large, fast and far-sighted too, in fog', () => {
    expect(faultWith(2771, {})).toBeUndefined();
    expect(faultWith(2772, {})[1]).toContain('add up to 100008, and in fog the limit is 100000');
  });

  test('cannot march far in every turn of a long game', () => {
    expect(faultWith(200, { road: { cost: 0.1 } }, 99)).toBeUndefined();
    expect(faultWith(200, { road: { cost: 0.1 } }, 100)).toEqual([
      'turns',
      '"turns" can be at most 99 with units that could move 12072 hexes in each',
    ]);
  });
});

test('a parsed scenario parses to itself', () => {
  expect(JSON.stringify(parseScenario(structuredClone(sound)))).toBe(JSON.stringify(sound));
});

test('a program’s orders may say null for what they leave out, but a misspelt field is refused', () => {
  const input = (order) => ({ type: 'orders', game: 'g', turn: 1, side: 0, revision: 1, orders: [order] });
  expect(parseInput(input({ unit: 1, path: null, attack: null, rail: null }))).toEqual({
    ...input({ unit: 1 }),
    ready: true,
  });
  expect(() => parseInput(input({ unit: 1, atack: '0101' }))).toThrow('"orders.0.atack" is not a field here');
});

test('a stored scenario with names that show nothing opens as it is, and is shown with others', () => {
  const scenario = changed('sides.1.name', '\u200B');
  scenario.units[0].name = '\u200B';
  const play = new Play(game, { key: KEY, scenario });
  const scene = play.scene(0);
  expect(play.setup.scenario.sides[1].name).toBe('\u200B');
  expect([scene.sides[1].name, game.seatNames(play.setup)[1]]).toEqual(['Side 2', 'Side 2']);
  expect(unitName(scene, scene.units[0])).toBe('Infantry 101');
});
