import { describe, expect, test } from 'vitest';
import { KEY } from '../../../../../tests/support/wargame.ts';
import { Play } from '../../../../core/play.ts';
import { seededRandom } from '../../../../core/random.ts';
import { boundsOfSize, hexesIn } from '../../../../kits/hex/index.ts';
import { createMap } from '../../../../maps/document/plan.ts';
import { freezeMap, sheetOfFrozen } from '../../../../maps/frozen/freeze.ts';
import { game } from '../../game.ts';
import { parseScenario } from '../../rules/reading/parse.ts';
import { SCENARIOS } from '../../scenarios/index.ts';
import { lookupOf } from '../../../../maps/frozen/lookup.ts';
import { draftOf, scenarioOf } from './state/draft.ts';
import { blankOn, onMap, withValue } from './state/edits.ts';
import { cornerOn, homeOf, markOf } from '../../../../maps/frozen/source.ts';

/** Plain and hills at random, with no towns. The one mountain is at 9,6. */
function wilds(seed) {
  const [bounds, below] = [boundsOfSize(30, 20), seededRandom(seed)];
  const terrainAt = ({ x, y }) => (x === 9 && y === 6 ? 'mountain' : ['plain', 'hills'][below(2)]);
  const hexes = Array.from(hexesIn(bounds), (hex) => [hex, { terrain: terrainAt(hex) }]);
  return createMap({ title: 'Wilds', bounds, base: { hexes } }).sheet();
}

const sheet = wilds(1);
const area = (left, top) => ({ left, top, right: left + 9, bottom: top + 7 });
const source = { map: markOf({ id: 'private-id' }), variant: 'variant-1', left: 5, top: 3 };
const old = parseScenario({
  ...blankOn(freezeMap(sheet, area(5, 3))),
  objectives: [{ hex: '0403', points: 1 }],
});
const scenario = parseScenario({ ...old, source });

test('a source changes neither the table nor a scene, outlasts the designer, and does not hold the map’s id', () => {
  const setups = [old, scenario].map((each) => ({ key: KEY, scenario: each }));
  expect(game.table(setups[1])).toBe(game.table(setups[0]));
  expect(new Play(game, setups[1]).scene(0)).toEqual(new Play(game, setups[0]).scene(0));
  expect(JSON.stringify(scenarioOf(draftOf(scenario), 'Untitled'))).toBe(JSON.stringify(scenario));
  expect(JSON.stringify(scenario)).not.toContain('private-id');
  expect(old).not.toHaveProperty('source');
});

test('its map is the one with its mark, even renamed; or else a namesake; or else none', () => {
  const [europe, copy, renamed] = [
    { id: 'europe', name: 'Europe' },
    { id: 'other', name: 'Wilds' },
    { id: 'private-id', name: 'Moors' },
  ];
  expect(homeOf(scenario, [europe, copy, renamed])).toBe(renamed);
  expect(homeOf(scenario, [europe, copy])).toBe(copy);
  expect(homeOf(scenario, [europe])).toBeUndefined();
  expect(homeOf(SCENARIOS.tutorial, [copy, europe])).toBe(europe);
});

describe('its place', () => {
  test('is the noted one on its own map, however that has been repainted', () => {
    expect(cornerOn(scenario, wilds(2), source.map)).toEqual({ x: 5, y: 3 });
  });

  test('is found by the terrain on a copy with no towns, and not on other ground', () => {
    expect(cornerOn(old, sheet, 'any')).toEqual({ x: 5, y: 3 });
    expect(cornerOn(old, wilds(2), 'any')).toBeUndefined();
  });

  test('is found by its towns on a map that holds only part of it', () => {
    const { tutorial } = SCENARIOS;
    const part = freezeMap(sheetOfFrozen(tutorial.map), { left: 1, top: 2, right: 11, bottom: 9 });
    expect(cornerOn(tutorial, sheetOfFrozen(part), 'any')).toEqual({ x: -1, y: -2 });
  });
});

describe('on another area', () => {
  const moved = (from, left, top) =>
    onMap(from, { map: freezeMap(sheet, area(left, top)), source, shift: { x: 5 - left, y: 3 - top } });

  test('what stays keeps its ground, and what goes is named', () => {
    const { scenario: next, dropped } = moved(scenario, 8, 2);
    expect(next.objectives).toMatchObject([{ hex: '0104' }]);
    expect(lookupOf(next.map).groundName('0104')).toBe('Mountain');
    expect(dropped).toEqual({ units: [scenario.units[0]], objectives: [] });
  });

  test('a cost that the maker set outlasts an area without that terrain', () => {
    const row = scenario.rules.terrain.findIndex(({ id }) => id === 'mountain');
    const away = moved(parseScenario(withValue(scenario, ['rules', 'terrain', row, 'cost'], 7)), 18, 10);
    const back = moved(parseScenario(away.scenario), 5, 3);
    expect(back.scenario.rules.terrain[row]).toMatchObject({ id: 'mountain', cost: 7 });
    expect(moved(scenario, 18, 10).scenario.rules.terrain).toHaveLength(2);
  });
});
