import * as Y from 'yjs';
import { DIRECTIONS, hexesIn, neighbour, sideOf, sizeOf } from '../../src/kits/hex/index.ts';
import { merge } from '../../src/maps/copies/merge.ts';
import { readHexmap, writeHexmap } from '../../src/maps/document/hexmap-file.ts';
import { createMap } from '../../src/maps/document/plan.ts';

export const at = (x, y) => ({ x, y });

/** A little of everything. Its top left hex is not 0,0, so ids and coordinates differ. */
export const ISLAND = {
  title: 'Île',
  bounds: { left: -1, top: -1, right: 4, bottom: 3 },
  terrains: [{ id: 'ice', name: 'Pack ice', colour: '#eef4ff', symbol: 'ice', water: true }],
  geography: { centre: [9, 42], km: 20 },
  base: {
    hexes: [
      [at(-1, -1), { terrain: 'ice' }],
      [at(0, 0), { terrain: 'sea' }],
      [at(1, 1), { terrain: 'plain', goods: ['salt', 'iron'], height: 12 }],
      [at(2, 1), { terrain: 'hills' }],
    ],
    sides: [[{ x: 1, y: 1, direction: 1 }, 'river']],
  },
  variants: [
    { name: '410', hexes: [[at(1, 1), { cover: 'forest' }]] },
    {
      name: '1805',
      hexes: [[at(1, 1), { settlement: 'town', name: 'Corte' }]],
      sides: [[{ x: 1, y: 1, direction: 1 }, 'road']],
    },
  ],
};

/** Another copy, by way of a file. */
export const copyOf = (map) => readHexmap(writeHexmap(map));

export function bringIntoStep(...maps) {
  const updates = maps.map(({ doc }) => Y.encodeStateAsUpdate(doc));
  for (const { doc } of maps) for (const update of updates) Y.applyUpdate(doc, update);
}

/** All that a sheet shows, counted from its top left hex, so that it can be compared with an imported copy. */
export function contentOf(sheet) {
  const { title, variant, terrains, layout, bounds } = sheet;
  const hexes = [...hexesIn(bounds)].map((hex) => ({
    fields: Object.entries(sheet.hex(hex)).toSorted(([a], [b]) => (a < b ? -1 : 1)),
    around: DIRECTIONS.map((direction) => {
      const { x, y } = neighbour(layout, hex, direction);
      return [x - bounds.left, y - bounds.top, sheet.side(sideOf(layout, hex, direction))];
    }),
  }));
  return { title, variant, terrains, ...sizeOf(bounds), hexes };
}

/** Ties go to the later name. */
export function copies(names = ['Ann', 'Ben'], map = createMap(ISLAND)) {
  return names.map((author, index) => {
    const copy = Object.assign(copyOf(map), { author });
    copy.doc.clientID = index + 1;
    return copy;
  });
}

export function meet(a, b) {
  merge(a, b);
  merge(b, a);
}

export const whole = (map) => map.variants.map(({ id }) => contentOf(map.sheet(id)));
