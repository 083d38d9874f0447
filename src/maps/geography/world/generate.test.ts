import { expect, test } from 'vitest';
import { hexesWith, isLand, riverSystems, walk } from '../../../../tests/support/geography.ts';
import { boundsOfSize, DEFAULT_LAYOUT, hexKey } from '../../../kits/hex/index.ts';
import { createMap } from '../../document/plan.ts';
import { GroundPlan } from '../ground.ts';
import { drain } from './drainage.ts';
import { planWorld } from './generate.ts';

test('a seed always gives the same world, and another seed another', () => {
  const world = (seed) => planWorld({ seed, columns: 24, rows: 20 });
  expect(world('oak')).toEqual(world('oak'));
  expect(world('oak').base).not.toEqual(world('ash').base);
});

test.each([
  [1, 'flat'],
  [2, 'pointy'],
])('world %i has every terrain, rivers that end in water, and towns joined by roads', (seed, orientation) => {
  const plan = planWorld({ seed, columns: 54, rows: 48, layout: { orientation, parity: 'odd' } });
  const sheet = createMap(plan).sheet('variant-1');
  const kinds = (field) => new Set(hexesWith(sheet, field).map((hex) => sheet.hex(hex)[field]));
  expect(['terrain', 'cover', 'settlement'].map((field) => kinds(field).size)).toEqual([5, 2, 4]);

  const rivers = riverSystems(sheet);
  expect(rivers.length).toBeGreaterThan(2);
  expect(rivers.filter(({ hexes, hasLoop }) => hasLoop || hexes.every((hex) => isLand(sheet, hex)))).toEqual(
    [],
  );

  const towns = hexesWith(sheet, 'settlement');
  expect(kinds('name').size).toBe(towns.length);
  for (const town of towns) {
    const [byLand, byRoad] = [() => true, ({ road }) => road].map((open) => walk(sheet, town, open));
    expect(isLand(sheet, town)).toBe(true);
    expect(towns.map(hexKey).filter((key) => byLand.has(key) && !byRoad.has(key))).toEqual([]);
  }
});

test('rivers run down a valley to the sea, and a hollow on the way fills with a lake', () => {
  const ground = new GroundPlan(DEFAULT_LAYOUT, boundsOfSize(9, 40));
  const heights = ground.hexes.map(({ x, y }, index) => {
    ground.terrain[index] = y === 39 ? 'sea' : 'plain';
    return x === 4 && y === 20 ? -9 : Math.abs(x - 4) + (39 - y) / 10;
  });
  const flows = drain(ground, heights);
  const flowAt = (y) => flows[ground.indexOf({ x: 4, y })];
  expect([10, 30, 38].map(flowAt).toSorted((a, b) => a - b)).toEqual([10, 30, 38].map(flowAt));
  expect(flowAt(38)).toBeGreaterThan(4 * flowAt(5));
  expect(ground.terrain[ground.indexOf({ x: 4, y: 20 })]).toBe('lake');
  const rows = new Set(ground.rivers.filter(({ x }) => x >= 3 && x <= 5).map(({ y }) => y));
  expect([10, 15, 25, 30, 37].filter((y) => !rows.has(y))).toEqual([]);
});

test('the smallest maps can be generated', () => {
  for (const [columns, rows] of [
    [1, 1],
    [1, 30],
    [3, 2],
  ])
    expect(hexesWith(createMap(planWorld({ seed: 1, columns, rows })).sheet(), 'terrain')).toHaveLength(
      columns * rows,
    );
});
