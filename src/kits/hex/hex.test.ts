import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import * as grid from './index.ts';

const layouts = fc.record({
  orientation: fc.constantFrom('flat', 'pointy'),
  parity: fc.constantFrom('odd', 'even'),
});
const hexesWithin = (reach) => {
  const coordinate = fc.integer({ min: -reach, max: reach });
  return fc.tuple(coordinate, coordinate).map(([x, y]) => ({ x, y }));
};
const hexes = hexesWithin(6);
const points = hexesWithin(6000).map(({ x, y }) => ({ x: x / 997, y: y / 997 }));
const directions = fc.constantFrom(...grid.DIRECTIONS);
const always = (...parts) => fc.assert(fc.property(layouts, ...parts));

const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const middle = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const around = ({ x, y }, reach) => [
  ...grid.hexesIn({ left: x - reach, top: y - reach, right: x + reach, bottom: y + reach }),
];
const keysOf = (list) => new Set(list.map(grid.hexKey));
const endPoints = (layout, side) => grid.endsOf(layout, side).map((end) => grid.cornerPoint(layout, end));

/** Breadth-first, over the hexes whose centres are 1 apart. */
function stepsFrom(layout, start, most) {
  const steps = new Map([[grid.hexKey(start), 0]]);
  for (const [key, count] of steps) {
    if (count === most) break;
    const here = grid.hexOfKey(key);
    for (const next of around(here, 1)) {
      const touches = gap(grid.centreOf(layout, here), grid.centreOf(layout, next)) < 1.001;
      if (touches && !steps.has(grid.hexKey(next))) steps.set(grid.hexKey(next), count + 1);
    }
  }
  return steps;
}

test('by default hexes are flat-topped, with odd columns lower', () => {
  const named = (hex) =>
    grid.neighbours(grid.DEFAULT_LAYOUT, hex).map((each) => grid.hexId(grid.boundsOfSize(9, 9), each));
  expect(named({ x: 1, y: 1 })).toEqual(['0100', '0201', '0202', '0102', '0002', '0001']);
  expect(named({ x: 2, y: 1 })).toEqual(['0200', '0300', '0301', '0202', '0101', '0100']);
  expect(grid.centreOf(grid.DEFAULT_LAYOUT, { x: -1, y: 0 }).y).toBe(0.5);
  expect(grid.centreOf({ orientation: 'pointy', parity: 'even' }, { x: 0, y: 0 })).toEqual({ x: 0.5, y: 0 });
});

test('each neighbour lies one unit away at its compass point', () => {
  always(hexes, directions, (layout, hex, direction) => {
    const [a, b] = [hex, grid.neighbour(layout, hex, direction)].map((each) => grid.centreOf(layout, each));
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const point = (dy < -0.1 ? 'N' : dy > 0.1 ? 'S' : '') + (dx < -0.1 ? 'W' : dx > 0.1 ? 'E' : '');
    expect(gap(a, b)).toBeCloseTo(1);
    expect(grid.COMPASS[layout.orientation][direction]).toBe(point);
  });
});

test('distance and discs agree with a breadth-first search', () => {
  always(hexes, fc.nat(4), (layout, hex, radius) => {
    const steps = stepsFrom(layout, hex, radius);
    const disc = grid.disc(layout, hex, radius);
    expect(disc).toHaveLength(steps.size);
    expect(new Map(disc.map((each) => [grid.hexKey(each), grid.distance(layout, hex, each)]))).toEqual(steps);
  });
});

test('two points in one hex are no steps apart, and steps overstate true distance by at most 15.5%', () => {
  const layout = grid.DEFAULT_LAYOUT;
  const [a, b] = [-0.3, 0.3].map((offset) => grid.hexAt(layout, { x: offset, y: offset }));
  expect(grid.distance(layout, a, b)).toBe(0);
  const ratios = around(a, 20)
    .filter((hex) => !grid.sameHex(hex, a))
    .map((hex) => grid.distance(layout, a, hex) / grid.trueDistance(a, grid.centreOf(layout, hex)));
  expect(Math.min(...ratios)).toBeCloseTo(1);
  expect(Math.max(...ratios)).toBeCloseTo(1.1547, 4);
});

test('a line skips no hex and stays straight', () => {
  always(hexesWithin(40), hexesWithin(40), (layout, from, to) => {
    const line = grid.line(layout, from, to);
    const centres = line.map((hex) => grid.centreOf(layout, hex));
    expect([line[0], line.at(-1)]).toEqual([from, to]);
    expect(centres.slice(1).filter((centre, at) => Math.abs(gap(centre, centres[at]) - 1) > 1e-9)).toEqual(
      [],
    );
    const [a, b] = [centres[0], centres.at(-1)];
    const strays = centres.map(({ x, y }) => Math.abs((x - a.x) * (b.y - a.y) - (y - a.y) * (b.x - a.x)));
    expect(Math.max(...strays)).toBeLessThanOrEqual(0.578 * gap(a, b));
  });
});

test('a moved shape is the same shape on either parity', () => {
  always(hexes, hexes, hexes, (layout, hex, from, to) => {
    const [a, b, c, d] = [hex, grid.translate(layout, hex, from, to), from, to].map((each) =>
      grid.centreOf(layout, each),
    );
    expect(b.x - a.x).toBeCloseTo(d.x - c.x);
    expect(b.y - a.y).toBeCloseTo(d.y - c.y);
  });
});

test('a hexside has one identity, whichever of its hexes names it', () => {
  always(hexes, directions, (layout, hex, direction) => {
    const other = grid.neighbour(layout, hex, direction);
    const side = grid.sideOf(layout, hex, direction);
    expect(grid.sideBetween(layout, other, hex)).toEqual(side);
    expect(grid.sideBetween(layout, hex, hex)).toBeUndefined();
    expect(keysOf(grid.hexesBeside(layout, side))).toEqual(keysOf([hex, other]));
    const ends = endPoints(layout, side);
    expect(gap(...ends)).toBeCloseTo(grid.HEX_RADIUS);
    expect(
      gap(middle(...ends), middle(grid.centreOf(layout, hex), grid.centreOf(layout, other))),
    ).toBeCloseTo(0);
  });
});

test('a corner joins three hexes and three sides', () => {
  always(hexes, directions, (layout, hex, direction) => {
    const corner = grid.cornerOf(layout, hex, direction);
    const point = grid.cornerPoint(layout, corner);
    const touching = around(hex, 2).filter((each) => gap(grid.centreOf(layout, each), point) < 0.6);
    expect(keysOf(grid.hexesAround(layout, corner))).toEqual(keysOf(touching));
    const ways = grid.waysFrom(layout, corner);
    expect(new Set(ways.map(({ side }) => grid.sideKey(side))).size).toBe(3);
    for (const { side, to } of ways)
      expect(new Set(grid.endsOf(layout, side).map(grid.cornerKey))).toEqual(
        new Set([corner, to].map(grid.cornerKey)),
      );
  });
});

test('the hex, side and corner found for a point are the nearest', () => {
  always(points, (layout, point) => {
    const near = around({ x: Math.round(point.x), y: Math.round(point.y) }, 3);
    const least = (list) => Math.min(...list.map((each) => gap(each, point)));
    const all = (at) => near.flatMap((hex) => grid.DIRECTIONS.map((direction) => at(layout, hex, direction)));
    const check = (found, others, place) =>
      expect(gap(place(found), point)).toBeCloseTo(least(others.map(place)), 9);
    check(grid.hexAt(layout, point), near, (hex) => grid.centreOf(layout, hex));
    check(grid.nearestCorner(layout, point), all(grid.cornerOf), (corner) =>
      grid.cornerPoint(layout, corner),
    );
    check(grid.nearestSide(layout, point), all(grid.sideOf), (side) => middle(...endPoints(layout, side)));
  });
});

test('the sides along a line are an unbroken chain from one corner to the other', () => {
  always(points, points, (layout, a, b) => {
    const [from, to] = [a, b].map((point) => grid.nearestCorner(layout, point));
    let here = grid.cornerKey(from);
    for (const side of grid.sidesAlong(layout, from, to)) {
      const ends = grid.endsOf(layout, side).map(grid.cornerKey);
      expect(ends).toContain(here);
      here = ends.find((end) => end !== here);
    }
    expect(here).toBe(grid.cornerKey(to));
  });
});

test('the box of some bounds just holds every corner', () => {
  always(hexes, fc.nat(3), fc.nat(3), (layout, { x, y }, wider, taller) => {
    const bounds = { left: x, top: y, right: x + wider, bottom: y + taller };
    const corners = [...grid.hexesIn(bounds)].flatMap((hex) =>
      grid.DIRECTIONS.map((direction) => grid.cornerPoint(layout, grid.cornerOf(layout, hex, direction))),
    );
    const box = grid.boxOf(layout, bounds);
    const extreme = (pick) => ({ x: pick(...corners.map((c) => c.x)), y: pick(...corners.map((c) => c.y)) });
    expect(gap(box, extreme(Math.min))).toBeCloseTo(0);
    expect(gap({ x: box.x + box.width, y: box.y + box.height }, extreme(Math.max))).toBeCloseTo(0);
  });
});

test('counting from the top left keeps every pair of neighbours', () => {
  always(hexes, hexes, (layout, { x: left, y: top }, hex) => {
    const counted = ({ x, y }) => ({ x: x - left, y: y - top });
    const shown = grid.layoutFromTopLeft(layout, { left, top, right: 9, bottom: 9 });
    expect(grid.neighbours(shown, counted(hex))).toEqual(grid.neighbours(layout, hex).map(counted));
  });
});

test('an id is column and row: two digits each up to 100×100, and three beyond', () => {
  const hundred = { left: -3, top: 5, right: 96, bottom: 104 };
  expect(grid.hexId(hundred, { x: -3, y: 5 })).toBe('0000');
  expect(grid.hexId(hundred, { x: 96, y: 104 })).toBe('9999');
  expect(grid.hexId({ ...hundred, bottom: 105 }, { x: 0, y: 17 })).toBe('003012');
  for (const id of ['0312', ' 003012 ', '3,12', '3.12'])
    expect(grid.parseHexId(hundred, id)).toEqual({ x: 0, y: 17 });
  for (const id of ['', '312', '03012', '100000', '-1,2', 'abcd'])
    expect(grid.parseHexId(hundred, id)).toBeUndefined();
});
