import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { at, bringIntoStep, copyOf, ISLAND } from '../../../tests/support/maps.ts';
import { boundsOfSize, hexesIn, hexId, sideBetween } from '../../kits/hex/index.ts';
import { BASE } from './fields.ts';
import { HexMap } from './hex-map.ts';
import { readHexmap, writeHexmap } from './hexmap-file.ts';
import { removeTerrainKind, setBounds, setTitle } from './meta.ts';
import { setField, setSide } from './patch.ts';
import { createMap } from './plan.ts';
import { filledHexes } from './sheet.ts';
import { terrainKind } from './terrain.ts';
import * as variants from './variants.ts';

const [OLD, NEW] = ['variant-1', 'variant-2'];
const TOWN = at(1, 1);
const BRIDGE = { ...TOWN, direction: 1 };
const paint = (map, terrain, hex = TOWN) => map.apply([setField(BASE, hex, 'terrain', terrain)]);
const terrainOf = (map, hex = TOWN) => map.sheet().hex(hex).terrain;
const namesOf = (map) => map.variants.map(({ name }) => name);
function twoCopies() {
  const map = createMap(ISLAND);
  return [map, copyOf(map)];
}

test('a map has a title, a size of up to 320×320, variants and its own layout', () => {
  const blank = createMap({ title: 'Blank', bounds: boundsOfSize(320, 320) });
  expect(blank.meta).toMatchObject({ title: 'Blank', layout: { orientation: 'flat', parity: 'odd' } });
  expect(namesOf(blank)).toEqual(['Main']);
  const layout = { orientation: 'pointy', parity: 'even' };
  expect(copyOf(createMap({ ...ISLAND, layout })).meta.layout).toEqual(layout);
  expect(() => setBounds(boundsOfSize(321, 5))).toThrow('321×5 hexes is past the limit of 320×320');
  expect(() => setBounds(boundsOfSize(0, 5))).toThrow('at least one column');
});

test('the document is flat keys in top-level maps, and opening writes nothing', () => {
  const map = createMap(ISLAND);
  expect(map.doc.getMap(NEW).toJSON()).toEqual({
    '1,1:settlement': 'town',
    '1,1:name': 'Corte',
    '1,1:road@1': true,
  });
  for (const opened of [copyOf(map), new HexMap()]) {
    filledHexes(opened.sheet(NEW));
    expect(Y.getState(opened.doc.store, opened.doc.clientID)).toBe(0);
  }
});

test('every variant shares the base, and a hex with no terrain is empty', () => {
  const map = createMap(ISLAND);
  const sheets = [map.sheet(OLD), map.sheet(NEW)];
  expect(sheets.map((sheet) => sheet.hex(TOWN).terrain)).toEqual(['plain', 'plain']);
  paint(map, 'mountain');
  expect(sheets.map((sheet) => sheet.hex(TOWN).terrain)).toEqual(['mountain', 'mountain']);
  expect(sheets.map((sheet) => sheet.hex(TOWN).cover)).toEqual(['forest', undefined]);
  expect(sheets[0].side(BRIDGE)).toMatchObject({ river: true, road: false });
  expect(sheets[1].side(BRIDGE)).toMatchObject({ river: true, road: true });
  paint(map, null);
  expect(filledHexes(sheets[0])).toEqual([at(-1, -1), at(0, 0), at(2, 1)]);
});

test('what belongs in the base is refused in a variant, and the other way round', () => {
  expect(() => setField(OLD, TOWN, 'terrain', 'sea')).toThrow('belongs in the base');
  expect(() => setField(BASE, TOWN, 'cover', 'forest')).toThrow('belongs in a variant');
  expect(() => setSide(BASE, BRIDGE, 'road', true)).toThrow('belongs in a variant');
  expect(() => setField(OLD, TOWN, 'road@1', true)).toThrow('cannot name a field');
});

test('variants are added, copied, renamed, ordered, compared and deleted', () => {
  const map = createMap(ISLAND);
  const { id, patch } = variants.addVariant(map, 'Copy', NEW);
  map.apply(patch);
  expect(map.layer(id).hexes()).toEqual([TOWN]);
  expect(variants.differences(map, NEW, id)).toEqual({ hexes: [], sides: [] });
  map.apply([...variants.renameVariant(id, '1914'), setField(id, TOWN, 'settlement', 'city')]);
  expect(variants.differences(map, NEW, id).hexes).toEqual([{ hex: TOWN, fields: ['settlement'] }]);
  expect(variants.differences(map, OLD, id).sides).toEqual([{ side: BRIDGE, feature: 'road', only: id }]);
  map.apply(variants.moveVariant(map, id, 0));
  expect(namesOf(map)).toEqual(['1914', '410', '1805']);
  map.apply(variants.deleteVariant(OLD));
  expect(namesOf(map)).toEqual(['1914', '1805']);
});

test('no variant can be added that would stop the map from being saved', () => {
  const map = createMap({
    ...ISLAND,
    variants: Array.from({ length: 989 }, (_, nth) => ({ name: `${nth}` })),
  });
  map.apply(variants.addVariant(map, 'The last').patch);
  for (const { id } of map.variants) map.apply([setField(id, TOWN, 'cover', 'forest')]);
  map.apply(variants.deleteVariant(OLD));
  expect(() => variants.addVariant(map, 'One too many')).toThrow('990 variants, deleted ones included');
  expect(readHexmap(writeHexmap(map)).variants).toHaveLength(989);
});

test('variants keep their order when there is no room left between two', () => {
  const map = createMap({ ...ISLAND, variants: ['a', 'b', 'c'].map((name) => ({ name })) });
  for (let move = 0; move < 120; move++) {
    const [first, second, third] = map.variants;
    map.apply(variants.moveVariant(map, third.id, 1));
    expect(namesOf(map)).toEqual([first.name, third.name, second.name]);
  }
});

test('a variant deleted in one copy and edited in another can be recovered', () => {
  const [a, b] = twoCopies();
  a.apply(variants.deleteVariant(OLD));
  b.apply([setField(OLD, TOWN, 'label', 'Corsica')]);
  bringIntoStep(a, b);
  a.apply(variants.restoreVariant(a.deletedVariants[0].id));
  expect(namesOf(a)).toEqual(['410', '1805']);
  expect(a.layer(OLD).hex(TOWN)).toEqual({ cover: 'forest', label: 'Corsica' });
});

test('unforeseen fields and a map’s own terrain kinds survive saving and syncing', () => {
  const [a, b] = twoCopies();
  const odd = ['__proto__', 'constructor', 'a:b,c\nd'];
  a.apply([
    ...odd.map((field) => setField(OLD, at(3, 3), field, [1, 'x'])),
    setField(OLD, TOWN, 'height', 0),
  ]);
  bringIntoStep(a, b);
  const map = copyOf(b);
  expect(Object.entries(map.sheet(OLD).hex(at(3, 3)))).toEqual(odd.map((field) => [field, [1, 'x']]));
  expect(map.sheet(OLD).hex(TOWN)).toMatchObject({ goods: ['salt', 'iron'], height: 0 });
  expect(terrainKind(map.meta.terrains, 'ice')).toEqual(ISLAND.terrains[0]);
  map.apply(removeTerrainKind('ice'));
  expect(terrainKind(map.meta.terrains, 'ice').name).toBe('ice');
});

test('a river drawn from one bank is rubbed out from the other', () => {
  const map = createMap(ISLAND);
  expect(map.sheet().sides('river')).toEqual([BRIDGE]);
  map.apply([setSide(BASE, sideBetween(map.meta.layout, at(2, 1), TOWN), 'river', false)]);
  expect(map.sheet().sides('river')).toEqual([]);
});

test('growing or cropping any edge leaves everything on its hex, and the map where it was on Earth', () => {
  const map = createMap(ISLAND);
  const { geography, layout } = map.meta;
  expect(geography.anchor.x).toBeCloseTo(1.5 * Math.sin(Math.PI / 3));
  expect(geography.anchor.y).toBeCloseTo(1.25);
  const before = map.sheet(NEW).hex(TOWN);
  map.apply(setBounds({ left: 3, top: 0, right: 9, bottom: 2 }));
  expect([filledHexes(map.sheet()), map.sheet().sides('river')]).toEqual([[], []]);
  map.apply(setBounds({ left: 2, top: 0, right: 9, bottom: 2 }));
  expect(map.sheet().side(BRIDGE).river).toBe(true);
  map.apply(setBounds({ left: -4, top: -2, right: 2, bottom: 1 }));
  expect(map.sheet(NEW).hex(TOWN)).toEqual(before);
  expect(hexId(map.meta.bounds, TOWN)).toBe('0503');
  expect(map.meta).toMatchObject({ geography, layout });
});

test('two people’s resizes merge, and never past the limit', () => {
  const [a, b] = twoCopies();
  a.apply(setBounds({ ...ISLAND.bounds, left: -200, top: -5 }));
  b.apply(setBounds({ ...ISLAND.bounds, right: 200, bottom: 8 }));
  bringIntoStep(a, b);
  expect(copyOf(a).meta.bounds).toEqual({ left: -200, top: -5, right: 119, bottom: 8 });
});

test('undo takes back only one’s own edits, and undoing that is redo', () => {
  const [a, b] = twoCopies();
  const stroke = [...paint(a, 'sea'), ...paint(a, 'lake'), ...paint(a, 'lake', at(2, 1))];
  bringIntoStep(a, b);
  paint(b, 'sea', at(2, 1));
  paint(b, 'lake', at(2, 1));
  bringIntoStep(a, b);
  const redo = a.undo(stroke);
  expect([terrainOf(a), terrainOf(a, at(2, 1))]).toEqual(['plain', 'lake']);
  a.undo(redo);
  expect(terrainOf(a)).toBe('lake');
});

test('undoing a write that won a tie brings back the earlier value', () => {
  const [loser, winner] = twoCopies().toSorted((a, b) => a.doc.clientID - b.doc.clientID);
  paint(loser, 'sea');
  const inverse = paint(winner, 'lake');
  bringIntoStep(loser, winner);
  winner.undo(inverse);
  expect(terrainOf(winner)).toBe('plain');
});

test('files hold enough to find a clash, with both values and who wrote them', () => {
  const [a, b] = twoCopies();
  [a.author, b.author] = ['Ann', 'Ben'];
  paint(a, 'sea');
  paint(a, 'lake');
  paint(b, null);
  b.apply([setField(BASE, TOWN, 'height', 3)]);
  bringIntoStep(a, copyOf(b));
  const merged = copyOf(a);
  expect(new Set(merged.rivals(BASE, '1,1:terrain'))).toEqual(
    new Set([
      { value: 'lake', author: 'Ann' },
      { value: null, author: 'Ben' },
    ]),
  );
  expect(merged.rivals(BASE, '1,1:height')).toEqual([{ value: 3, author: 'Ben' }]);
});

test('maps differ in origin, except that a built-in one is the same wherever it is built', () => {
  expect(createMap(ISLAND).meta.origin).not.toBe(createMap(ISLAND).meta.origin);
  const [a, b, other] = [ISLAND, ISLAND, { ...ISLAND, title: 'B' }].map((plan) =>
    createMap(plan, { builtIn: true }),
  );
  expect([b, other].map((map) => map.meta.origin === a.meta.origin)).toEqual([true, false]);
  paint(a, 'sea');
  bringIntoStep(a, b);
  expect(b.rivals(BASE, '1,1:terrain')).toEqual([{ value: 'sea', author: undefined }]);
});

test('an observer hears once of each change, local or merged', () => {
  const [a, b] = twoCopies();
  const heard = [];
  const stop = a.observe((change) => heard.push(change));
  a.apply([setSide(OLD, BRIDGE, 'railway', true), setField(OLD, TOWN, 'label', 'x')]);
  paint(a, 'plain');
  b.apply([...setTitle('Isle'), ...variants.deleteVariant(NEW)]);
  bringIntoStep(a, b);
  stop();
  paint(a, 'sea');
  expect(heard).toEqual([
    { local: true, meta: false, variants: false, hexes: new Map([[OLD, [TOWN, at(2, 1)]]]) },
    { local: false, meta: true, variants: true, hexes: new Map() },
  ]);
});

test('after any edits and merges, each copy reads as a freshly opened one does', () => {
  const edit = fc.record({
    copy: fc.nat(1),
    x: fc.nat(2),
    value: fc.constantFrom('a', 'b', null),
    act: fc.nat(4),
  });
  const read = (map) => [
    [...hexesIn(ISLAND.bounds)].map((hex) => map.sheet(OLD).hex(hex)),
    map.sheet(OLD).sides('road'),
  ];
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 30, size: 'max' }), (edits) => {
      const copies = twoCopies();
      const done = [[], []];
      for (const { copy, x, value, act } of edits) {
        const map = copies[copy];
        read(map);
        if (act === 0) bringIntoStep(...copies);
        else if (act === 1) map.undo(done[copy].pop() ?? []);
        else if (act === 2)
          done[copy].push(map.apply([setSide(OLD, { ...BRIDGE, x }, 'road', value !== null)]));
        else done[copy].push(map.apply([setField(act === 3 ? BASE : OLD, at(x, 1), 'owner', value)]));
      }
      bringIntoStep(...copies);
      for (const map of copies) expect(read(map)).toEqual(read(copyOf(copies[0])));
    }),
    { numRuns: 40 },
  );
});

test('nonsense from a foreign copy is passed over, kept, and can be painted over', () => {
  const [map, foreign] = twoCopies();
  map.sheet(OLD);
  const put = (part, records) => {
    for (const [key, value] of Object.entries(records)) foreign.doc.getMap(part).set(key, value);
  };
  put('meta', {
    title: 7,
    layout: 'x',
    right: -9,
    top: 1.5,
    geography: {},
    'terrain:x': { colour: 'url(x)' },
  });
  put('variants', { 'meta:name': 'x', 'meta:listed': true, 'variant-1:order': 'x' });
  put(BASE, { '1,1:terrain': new Y.Map(), '1,1:height': 5n, '01,1:a': 1, junk: 1, '1,1:road@0': true });
  put(OLD, { '1,1:cover': 'jungle', '1,1:terrain': 'sea', '1,1:deep': { a: 1 } });
  foreign.doc.getText('notes').insert(0, 'x');
  bringIntoStep(map, foreign);
  for (const copy of [copyOf(map), map]) {
    expect(copy.meta).toMatchObject({
      title: '',
      geography: undefined,
      bounds: { left: -1, top: 0, right: -1 },
    });
    expect([namesOf(copy), copy.meta.terrains.length]).toEqual([['410', '1805'], 6]);
    expect([copy.layer(BASE).hex(TOWN), copy.layer(OLD).hexes()]).toEqual([{ goods: ['salt', 'iron'] }, []]);
    expect(copy.layer(BASE).sides('road')).toEqual([]);
    expect(copy.doc.getMap(OLD).get('1,1:deep')).toEqual({ a: 1 });
  }
  map.undo(map.apply([setField(BASE, TOWN, 'terrain', 'sea'), setField(BASE, TOWN, 'height', 1)]));
  expect(map.layer(BASE).hex(TOWN)).toEqual({ goods: ['salt', 'iron'] });
});
