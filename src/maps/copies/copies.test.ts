import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { at, copies, copyOf, ISLAND, meet, whole } from '../../../tests/support/maps.ts';
import { BadInput } from '../../core/bad-input.ts';
import { BASE } from '../document/fields.ts';
import { readHexmap, writeHexmap } from '../document/hexmap-file.ts';
import { removeTerrainKind, setBounds, setGuide, setTitle } from '../document/meta.ts';
import { repaintKind } from '../document/edits/terrain.ts';
import { setField } from '../document/patch.ts';
import { createMap } from '../document/plan.ts';
import { addVariant, deleteVariant } from '../document/variants.ts';
import { versionsOf } from '../document/version-list.ts';
import { authorsOf, clashesOf, clashWords, keepShown, restoreOther } from './clashes.ts';
import { merge } from './merge.ts';
import { newsInWords } from './news.ts';
import { readUpdate, takeUpdate, updateSince, wholeUpdate } from './updates.ts';
import { forgetVersion, mapAt, nameVersion, restoreVersion } from './versions.ts';

const [OLD, NEW] = ['variant-1', 'variant-2'];
const TOWN = at(1, 1);
const paint = (map, terrain, hex = TOWN) => map.apply([setField(BASE, hex, 'terrain', terrain)]);
const terrainOf = (map) => map.sheet().hex(TOWN).terrain;

const listed = (map) =>
  clashesOf(map).map((clash) => {
    const { subject, shown, other } = clashWords(map, clash);
    return `${subject} = ${shown} (${authorsOf(map, clash.shown).join()}) / ${other} (${authorsOf(map, clash.other).join()})`;
  });

test.each([
  [keepShown, 'sea', 'Sea'],
  [restoreOther, 'ice', 'Pack ice'],
])('painting with a kind that another copy has removed is a clash (%#)', (settle, id, name) => {
  const [ann, ben] = copies();
  ann.apply([...removeTerrainKind('ice'), ...repaintKind(ann, ISLAND.terrains[0])]);
  expect([listed(ann), ann.sheet().hex(at(-1, -1)).terrain]).toEqual([[], 'sea']);
  paint(ben, 'ice');
  meet(ann, ben);
  expect(listed(ben)).toEqual([
    'The terrain kind Pack ice = Removed, leaving Sea (Ann) / 1 hex painted with it (Ben)',
  ]);
  ben.apply(settle(ben, clashesOf(ben)[0]));
  meet(ann, ben);
  expect([listed(ann), terrainOf(ann)]).toEqual([[], id]);
  expect(ann.meta.terrains).toContainEqual(expect.objectContaining({ id, name }));
});

test('neither undoing nor merging makes a map with more variants than a file can hold', () => {
  const [ann, ben] = copies();
  for (const map of [ann, ben]) {
    for (let count = 0; count < (map === ann ? 988 : 20); count++) {
      const { id, patch } = addVariant(map, 'More');
      map.undo(map.apply([...patch, setField(id, TOWN, 'cover', 'marsh')]));
    }
  }
  expect(() => addVariant(ann, 'One too many')).toThrow('990 variants');
  expect(() => merge(ann, ben)).toThrow('limit of about 1000 variants');
  expect(whole(copyOf(ann))).toEqual(whole(ann));
});

test('edits to different fields of one hex both survive, and the merge says what came in', () => {
  const [a, b] = copies();
  paint(a, 'hills');
  b.apply([setField(NEW, TOWN, 'name', 'Corti'), setField(BASE, TOWN, 'height', 9), ...setTitle('Isle')]);
  const news = merge(a, b);
  expect(a.sheet(NEW).hex(TOWN)).toMatchObject({ terrain: 'hills', name: 'Corti', height: 9 });
  expect([news.authors, newsInWords(a, news)]).toEqual([
    ['Ben'],
    ['1 hex in the base', '1 hex in 1805', 'The title'],
  ]);
  expect([listed(a), merge(a, b).authors]).toEqual([[], []]);
});

test('where two copies changed one field, both show one value and list the other, which one step restores', () => {
  const [a, b] = copies();
  paint(a, 'sea');
  paint(b, null);
  meet(a, b);
  for (const map of [a, b, copyOf(a)])
    expect(listed(map)).toEqual(['0202: Terrain = Nothing (Ben) / Sea (Ann)']);
  const step = a.apply(restoreOther(a, clashesOf(a)[0]));
  meet(a, b);
  expect([terrainOf(b), listed(b)]).toEqual(['sea', []]);
  a.undo(step);
  expect([terrainOf(a), listed(a).length]).toEqual([undefined, 1]);
});

test('painting over a clash does not hide the value that lost; keeping what shows does', () => {
  const [a, b] = copies();
  paint(a, 'sea');
  paint(b, 'lake');
  meet(a, b);
  paint(b, 'hills');
  expect(listed(b)).toEqual(['0202: Terrain = Hills (Ben) / Sea (Ann)']);
  b.apply(keepShown(b, clashesOf(b)[0]));
  meet(a, b);
  expect([terrainOf(a), listed(a)]).toEqual(['hills', []]);
});

test('the same value from two copies is no clash, even once it has been replaced', () => {
  const [a, b] = copies();
  for (const map of [a, b]) paint(map, 'sea');
  meet(a, b);
  expect(listed(a)).toEqual([]);
  paint(a, 'lake');
  expect(listed(a)).toEqual([]);
});

test('a variant deleted in one copy and edited in another is a clash, and comes back with the edits', () => {
  const [a, b] = copies();
  b.apply([setField(NEW, TOWN, 'label', 'seen')]);
  meet(a, b);
  a.apply([...deleteVariant(OLD), ...deleteVariant(NEW)]);
  b.apply([setField(OLD, TOWN, 'label', 'Corsica')]);
  meet(a, b);
  expect(listed(b)).toEqual(['The variant 410 = Deleted (Ann) / 1 hex edited (Ben)']);
  a.apply(keepShown(a, clashesOf(a)[0]));
  expect([listed(a), a.variants]).toEqual([[], []]);
  b.apply(restoreOther(b, clashesOf(b)[0]));
  expect([listed(b), b.variants.length, b.layer(OLD).hex(TOWN).label]).toEqual([[], 1, 'Corsica']);
});

test('undoing the adding of a variant that someone else has edited loses nothing of theirs', () => {
  const [a, b] = copies();
  const { id, patch } = addVariant(a, '1914');
  const step = a.apply(patch);
  meet(a, b);
  b.apply([setField(id, TOWN, 'label', 'x')]);
  a.undo(step);
  meet(a, b);
  b.apply(restoreOther(b, clashesOf(b)[0]));
  expect(b.variants.find((variant) => variant.id === id).name).toBe('1914');
});

test('hexes cropped in one copy and edited in another are a clash, and growing shows them', () => {
  const [a, b] = copies();
  a.apply(setBounds({ ...ISLAND.bounds, right: 0 }));
  a.apply(addVariant(a, 'Copy', NEW).patch);
  expect(listed(a)).toEqual([]);
  paint(b, 'sea');
  meet(a, b);
  expect(listed(a)).toEqual(['The map’s size = Cropped to 2×5 (Ann) / 1 hex edited beyond that (Ben)']);
  a.apply(restoreOther(a, clashesOf(a)[0]));
  expect([listed(a), terrainOf(a), a.meta.bounds.right]).toEqual([[], 'sea', 1]);
});

test('cropping one edge does not agree to losing one’s edits behind another', () => {
  const [a, b] = copies();
  a.apply(setBounds({ ...ISLAND.bounds, right: 0 }));
  paint(b, 'sea');
  b.apply(setBounds({ ...ISLAND.bounds, top: 0 }));
  meet(a, b);
  expect(listed(a)).toEqual(['The map’s size = Cropped to 2×4 (Ann) / 1 hex edited beyond that (Ben)']);
  b.apply(keepShown(b, clashesOf(b)[0]));
  meet(a, b);
  expect(listed(a)).toEqual([]);
});

test('an update that gives one hex thousands of fields does not stall the copies that take it', () => {
  const [a, b] = copies();
  const before = a.layer(BASE).hex(TOWN);
  b.apply(Array.from({ length: 20_000 }, (_, n) => setField(BASE, TOWN, `field ${n}`, n)));
  b.apply([setField(BASE, TOWN, 'height', null)]);
  merge(a, b);
  expect(
    [before, a.layer(BASE).hex(TOWN), b.layer(BASE).hex(TOWN)].map((hex) => Object.keys(hex).length),
  ).toEqual([3, 20_002, 20_002]);
});

test('undo takes back only one’s own edits, even where someone else wrote the same value in between', () => {
  const [a, b] = copies();
  const first = paint(a, 'sea');
  meet(a, b);
  paint(b, 'lake');
  paint(b, 'sea');
  meet(a, b);
  a.undo(paint(a, 'hills'));
  a.undo(first);
  expect(terrainOf(a)).toBe('sea');
});

test('a map of another origin is refused, and a file from an earlier release merges', () => {
  const [a] = copies();
  const before = writeHexmap(a);
  expect(() => merge(a, createMap(ISLAND))).toThrow('it is not a copy of "Île"');
  expect(writeHexmap(a)).toEqual(before);
  const [c, d] = copies(['Cy', 'Di'], readHexmap(readFileSync('tests/stored/map-1.hexmap')));
  paint(c, 'sea');
  paint(d, 'lake');
  meet(c, d);
  expect(listed(c)).toEqual(['0202: Terrain = Lake (Di) / Sea (Cy)']);
});

test('an update that is cut off, changed, out of turn or more than plain writes is refused, or else applies whole', () => {
  const [a, b] = copies();
  const [start, file] = [a.clocks, writeHexmap(a)];
  paint(b, 'sea');
  const middle = b.clocks;
  b.apply([setField(OLD, TOWN, 'goods', ['tin']), ...setTitle('Isle')]);
  const update = updateSince(b, start);
  const take = (map, bytes) => takeUpdate(map, readUpdate(bytes));
  for (let length = 0; length < update.length; length++)
    expect(() => take(a, update.subarray(0, length))).toThrow('the update is damaged');
  expect(() => take(a, updateSince(b, middle))).toThrow('follows edits that this copy does not have');
  for (const value of [new Y.Map(), 5n, Uint8Array.of(1), JSON.parse(`${'['.repeat(50)}${']'.repeat(50)}`)]) {
    const foreign = copyOf(b);
    foreign.doc.getMap(BASE).set('0,0:x', value);
    expect(() => wholeUpdate(foreign)).toThrow('something other than a map’s records');
    expect(() => merge(a, foreign)).toThrow('something other than a map’s records');
  }
  expect(writeHexmap(a)).toEqual(file);

  const outcomes = new Set();
  for (let place = 0; place < update.length * 8; place += 3) {
    const map = copyOf(a);
    try {
      take(map, update.with(place >> 3, update[place >> 3] ^ (1 << (place & 7))));
      outcomes.add(map.doc.store.pendingStructs ? 'in part' : 'whole');
    } catch (error) {
      const isUntouched = String([...map.clocks]) === String([...start]);
      outcomes.add(error instanceof BadInput && isUntouched ? 'refused' : error);
    }
  }
  expect(outcomes).toEqual(new Set(['whole', 'refused']));
});

test('writes that each claim to replace the other are refused', () => {
  // Two clients, each with one write of `true` whose origin is the other's.
  const ring = Uint8Array.of(2, 1, 2, 0, 0x88, 1, 0, 1, 120, 1, 1, 0, 0x88, 2, 0, 1, 120, 0);
  expect(() => readUpdate(ring)).toThrow('replaces a later one');
});

test('a deletion in an update is dropped, since it would leave no trace', () => {
  const [a, b] = copies();
  b.doc.getMap(BASE).delete('1,1:terrain');
  takeUpdate(a, readUpdate(Y.encodeStateAsUpdate(b.doc)));
  expect(terrainOf(a)).toBe('plain');
});

test('a named version shows the map as it was, in every copy, and restoring it can be undone', () => {
  const [a, b] = copies();
  a.apply(setGuide({ image: a.addImage(Uint8Array.of(1)) }));
  for (const title of ['I', 'Is']) a.apply(setTitle(title));
  const then = whole(a);
  a.apply(nameVersion(a, ' Draft ', 1000));
  for (const title of ['Isl', 'Isle']) a.apply(setTitle(title));
  a.apply([
    ...deleteVariant(OLD),
    ...addVariant(a, 'Later', NEW).patch,
    ...setGuide({ image: a.addImage(Uint8Array.of(2)) }),
  ]);
  b.apply([
    setField(BASE, TOWN, 'terrain', 'sea'),
    setField(NEW, at(0, 0), 'label', 'Bay'),
    ...setBounds({ ...ISLAND.bounds, top: -3 }),
  ]);
  merge(b, copyOf(a));
  const [version] = versionsOf(b);
  expect(version).toMatchObject({ name: 'Draft', at: 1000, author: 'Ann' });
  const past = mapAt(b, version);
  expect([whole(past), [...past.images.values()]]).toEqual([then, [Uint8Array.of(1)]]);

  const now = whole(b);
  const step = b.apply(restoreVersion(b, version));
  expect([whole(b), b.deletedVariants.map(({ name }) => name), listed(b)]).toEqual([then, ['Later'], []]);
  b.undo(step);
  expect(whole(b)).toEqual(now);
  b.apply(forgetVersion(version));
  expect([versionsOf(b), copyOf(b).images.size]).toEqual([[], 1]);
});

test('a name that shows nothing is refused, and one that was stored reads as no name', () => {
  const [map] = copies(['\u200B']);
  expect(() => nameVersion(map, '\u200B', 0)).toThrow('a version needs a name');
  expect(() => addVariant(map, '\u2060 ')).toThrow('a variant needs a name');
  map.apply([{ part: 'variants', key: 'variant-1:name', value: '\u200B' }]);
  const stored = copyOf(map);
  expect(stored.variants.map(({ name }) => name)).toEqual(['Unnamed', '1805']);
  expect(stored.rivals('variants', 'variant-1:name')).toEqual([{ value: '\u200B', author: undefined }]);
});
