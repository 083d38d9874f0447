import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { boundsOfSize, contains, DIRECTIONS, hexesIn, neighbour, sideOf } from '../../kits/hex/index.ts';
import { readHexmap } from '../document/hexmap-file.ts';
import { EUROPE_URL } from '../europe/file.ts';
import { freezeMap, sheetOfFrozen } from './freeze.ts';
import { MapGeometry, NOWHERE, RAILWAY, RIVER, ROAD, STRAIT } from './portable/geometry.ts';
import { mapProblems } from './portable/problems.ts';
import { frozenMapSchema } from './portable/schema.ts';

const europe = readHexmap(readFileSync(new URL(EUROPE_URL)));
const sheetOf = (variant) => europe.sheet(europe.variants.find(({ name }) => name === variant).id);

test('an area keeps every hex and every hexside between its hexes, even where it starts on an odd column', () => {
  const [sheet, area] = [sheetOf('1914'), { left: 43, top: 41, right: 55, bottom: 52 }];
  const copy = sheetOfFrozen(freezeMap(sheet, area));
  const describe = (from) =>
    Array.from(hexesIn(from.bounds), (hex) => [
      from.hex(hex),
      DIRECTIONS.filter((way) => contains(from.bounds, neighbour(from.layout, hex, way))).map((way) =>
        from.side(sideOf(from.layout, hex, way)),
      ),
    ]);
  expect(describe(copy)).toEqual(describe({ ...sheet, bounds: area }));
  for (const feature of ['river', 'strait', 'road', 'railway'])
    expect(copy.sides(feature).length).toBeGreaterThan(0);
});

test('an area that is empty or too large is refused', () => {
  expect(() => freezeMap(sheetOf('1805'), { left: 200, top: 0, right: 210, bottom: 9 })).toThrow(
    'the area has no terrain',
  );
  expect(() => freezeMap(sheetOf('1805'), boundsOfSize(201, 9))).toThrow('the area is 201×9 hexes');
});

test('with no game, a frozen map is read back whole, and its hexes join as the original’s do', () => {
  const [sheet, area] = [sheetOf('1914'), { left: 43, top: 41, right: 55, bottom: 52 }];
  const frozen = freezeMap(sheet, area);
  const geometry = new MapGeometry(frozenMapSchema.parse(JSON.parse(JSON.stringify(frozen))));
  expect(geometry.map).toEqual(frozen);
  expect([...mapProblems(geometry)]).toEqual([]);

  const exits = [...hexesIn(area)].flatMap((hex) =>
    DIRECTIONS.map((way) => {
      const next = neighbour(sheet.layout, hex, way);
      if (!contains(area, next)) return [NOWHERE, 0];
      const { river, strait, road, railway } = sheet.side(sideOf(sheet.layout, hex, way));
      const features = river * RIVER + strait * STRAIT + road * ROAD + railway * RAILWAY;
      return [13 * (next.y - area.top) + next.x - area.left, features];
    }),
  );
  expect(Array.from(geometry.beyond, (hex, exit) => [hex, geometry.features[exit]])).toEqual(exits);
});
