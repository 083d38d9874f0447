import * as grid from '../../src/kits/hex/index.ts';
import { projectionOf } from '../../src/maps/geography/globe.ts';

export const hexAtPlace = (sheet, place) =>
  grid.hexAt(sheet.layout, projectionOf(sheet.geography).toPlane(place));
export const isLand = (sheet, hex) =>
  ['plain', 'hills', 'mountain', 'desert', 'ice'].includes(sheet.hex(hex).terrain);
export const hexesWith = (sheet, field) =>
  [...grid.hexesIn(sheet.bounds)].filter((hex) => sheet.hex(hex)[field]);
export const terrainAt = (sheet, place) => sheet.hex(hexAtPlace(sheet, place)).terrain;

/** The keys of the hexes that can be walked to over land, by sides whose features are `open`. */
export function walk(sheet, start, open) {
  const reached = new Set([grid.hexKey(start)]);
  for (const key of reached) {
    const hex = grid.hexOfKey(key);
    for (const direction of grid.DIRECTIONS) {
      const next = grid.neighbour(sheet.layout, hex, direction);
      if (isLand(sheet, next) && open(sheet.side(grid.sideOf(sheet.layout, hex, direction))))
        reached.add(grid.hexKey(next));
    }
  }
  return reached;
}

export const canWalk = (sheet, from, to, open) =>
  walk(sheet, hexAtPlace(sheet, from), open).has(grid.hexKey(hexAtPlace(sheet, to)));

/** Each set of river sides that join end to end, as the hexes that its corners touch. */
export function riverSystems(sheet) {
  const { layout } = sheet;
  const seen = new Set();
  return sheet.sides('river').flatMap((first) => {
    const [start] = grid.endsOf(layout, first);
    if (seen.has(grid.cornerKey(start))) return [];
    const corners = new Map([[grid.cornerKey(start), start]]);
    const sides = new Set();
    for (const [key, corner] of corners) {
      seen.add(key);
      for (const { side, to } of grid.waysFrom(layout, corner)) {
        if (!sheet.side(side).river) continue;
        sides.add(grid.sideKey(side));
        corners.set(grid.cornerKey(to), to);
      }
    }
    const hexes = [...corners.values()].flatMap((corner) => grid.hexesAround(layout, corner));
    return { hexes, hasLoop: sides.size >= corners.size };
  });
}

/** One unbroken river passes within a hex of all these places, and reaches water. */
export function flowsPast(sheet, places, { toTheSea = true } = {}) {
  return riverSystems(sheet).some(
    ({ hexes }) =>
      (!toTheSea || hexes.some((hex) => sheet.hex(hex).terrain === 'sea')) &&
      places.every((place) =>
        hexes.some((hex) => grid.distance(sheet.layout, hex, hexAtPlace(sheet, place)) <= 1),
      ),
  );
}

export const RIVERS = {
  Danube: [
    [9.99, 48.4],
    [16.37, 48.21],
    [20.46, 44.82],
    [28.03, 45.44],
  ],
  Rhine: [
    [7.59, 47.56],
    [8.27, 50],
    [6.96, 50.94],
  ],
  Elbe: [
    [13.74, 51.05],
    [11.63, 52.13],
    [9.99, 53.55],
  ],
  Loire: [
    [1.91, 47.9],
    [-1.55, 47.22],
  ],
  Vistula: [
    [19.94, 50.06],
    [21.01, 52.23],
  ],
};
