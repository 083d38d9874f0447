import { geoArea, geoContains } from 'd3-geo';
import { expect, test } from 'vitest';
import {
  describeLonLat,
  frameOf,
  kmBetween,
  lonLatOf,
  outlineOf,
  scaleErrorOf,
  scaleWarning,
} from './globe.ts';

const europe = { centre: [12, 53], km: 45, columns: 100, rows: 100 };
const KM_A_DEGREE = 111.195;

test('the projection is azimuthal equidistant, centred on the middle of the map', () => {
  const column = frameOf({ centre: [30, 80], km: KM_A_DEGREE, columns: 1, rows: 41 });
  const expected = { 20: [30, 80], 40: [30, 60], 0: [-150, 80] };
  for (const [y, place] of Object.entries(expected))
    expect(lonLatOf(column, { x: 0, y: Number(y) })).toEqual(
      place.map((degrees) => expect.closeTo(degrees, 3)),
    );
  expect(lonLatOf(column, { x: 0, y: 201 })).toBeUndefined();
  expect(lonLatOf({ ...column, geography: undefined }, { x: 0, y: 0 })).toBeUndefined();
  expect(describeLonLat([356.3, -40.416])).toBe('40.42°S 3.70°W');
});

test('true distance follows the great circle, where the map is stretched too', () => {
  // Ten hexes from the pole is the equator, and these two are 60° apart on it.
  const polar = frameOf({ centre: [0, 90], km: 9 * KM_A_DEGREE, columns: 1, rows: 21 });
  expect(kmBetween(polar, { x: 0, y: 0 }, { x: 10, y: 5 })).toBeCloseTo(60 * KM_A_DEGREE, 0);
  expect(kmBetween(polar, { x: 0, y: 3 }, { x: 0, y: 3 })).toBe(0);
});

test('the scale error is ±1.9% for Europe, and there is a warning above 15%', () => {
  const errorAt = (km) => scaleErrorOf(frameOf({ ...europe, km }));
  expect(errorAt(45)).toBeCloseTo(0.019, 3);
  expect(scaleWarning(errorAt(115))).toBeUndefined();
  expect(scaleWarning(errorAt(125))).toMatch(/±17\.6%, which is above 15%/);
  expect(errorAt(2000)).toBe(1);
});

test('a planned map’s outline has its area, and holds its centre on the date line or at a pole', () => {
  for (const centre of [
    [12, 53],
    [180, 0],
    [0, -90],
  ]) {
    const shape = { type: 'Polygon', coordinates: [outlineOf(frameOf({ ...europe, centre, km: 10 }))] };
    expect(geoContains(shape, centre)).toBe(true);
    expect((geoArea(shape) * 6371 ** 2) / 866_000).toBeCloseTo(1, 1);
  }
  expect(
    outlineOf(frameOf({ ...europe, km: 2000 }))
      .flat()
      .every(Number.isFinite),
  ).toBe(true);
});

test.each([
  [{ centre: [53, 112] }, /latitude must be from -90 to 90/],
  [{ km: 0 }, /0.01 to 2000 km/],
  [{ km: NaN }, /0.01 to 2000 km/],
  [{ columns: 321 }, /past the limit of 320×320/],
  [{ rows: 2.5 }, /whole numbers/],
])('the site %o is refused', (fault, message) => {
  expect(() => frameOf({ ...europe, ...fault })).toThrow(message);
});
