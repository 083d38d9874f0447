import * as Y from 'yjs';
import { DIRECTIONS, hexesIn, neighbour, sideOf, sizeOf } from '../../src/kits/hex/index.ts';
import { merge } from '../../src/maps/copies/merge.ts';
import { nameVersion } from '../../src/maps/copies/versions.ts';
import { readHexmap, writeHexmap } from '../../src/maps/document/hexmap-file.ts';
import {
  removeTerrainKind,
  setBounds,
  setGuide,
  setTerrainKind,
  setTitle,
} from '../../src/maps/document/meta.ts';
import { setField, setSide } from '../../src/maps/document/patch.ts';
import { createMap } from '../../src/maps/document/plan.ts';
import { addVariant, deleteVariant } from '../../src/maps/document/variants.ts';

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

/** A map with something of every kind in its past. All that is gone from it says SECRET, as does its `old` guide. */
export function mapWithPast() {
  const [map, other] = copies(['SECRET author', 'SECRET rival']);
  const [old, guide] = ['SECRET picture', 'guide'].map((text) => new TextEncoder().encode(text));
  const doomed = addVariant(map, 'SECRET variant');
  map.apply([
    ...setTitle('SECRET title'),
    ...setGuide({ image: map.addImage(old) }),
    ...setTerrainKind({ id: 'SECRET', name: 'SECRET kind', colour: '#000000', symbol: 'none', water: false }),
    ...doomed.patch,
    setField(doomed.id, at(0, 0), 'label', 'SECRET of a deleted variant'),
    setField('base', at(0, 0), 'note', 'SECRET, overwritten'),
    setField('base', at(0, 0), 'SECRET field', 1),
    setField('base', at(4, 3), 'note', 'SECRET, cropped'),
    setField('variant-1', at(4, 3), 'name', 'SECRET town, cropped'),
    setSide('base', { ...at(4, 3), direction: 2 }, 'river', true),
    { part: 'referee', key: 'plan', value: 'SECRET of a later release' },
    { part: 'meta', key: 'remark', value: 'SECRET of a later release' },
  ]);
  map.apply(nameVersion(map, 'SECRET version', 0));
  map.apply([
    ...setTitle('Isle'),
    ...setGuide({ image: map.addImage(guide) }),
    ...removeTerrainKind('SECRET'),
    ...deleteVariant(doomed.id),
    ...setBounds({ ...ISLAND.bounds, right: 3 }),
    setField('base', at(0, 0), 'note', 'open'),
    setField('base', at(0, 0), 'SECRET field', null),
    setField('base', at(1, 0), 'note', 'SECRET, lost a clash'),
  ]);
  other.apply([setField('base', at(1, 0), 'note', 'won')]);
  merge(map, other);
  return { map, guide, old };
}
