import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { at, copies, copyOf, meet } from '../../../tests/support/maps.ts';
import { MARKED, markedContentOf, noisyPicture, OGRE } from '../../../tests/support/marked-map.ts';
import { writeHexmap } from '../document/hexmap-file.ts';
import { symbolsIn } from '../document/marks.ts';
import { setCaption, setStyle, STYLES } from '../document/meta.ts';
import { addPictures, PICTURE_LIMITS, pixelsOf, unlistPicture } from '../document/own-pictures.ts';
import { setField, setSide } from '../document/patch.ts';
import { createMap } from '../document/plan.ts';
import { bordersAfter, claim, removeRealm, renameRealm } from '../document/edits/realms.ts';
import { setRealm, TINTS } from '../document/realms.ts';
import { removeEverywhere, setSymbols } from '../document/edits/symbols.ts';
import { addVariant } from '../document/variants.ts';
import { versionsOf } from '../document/version-list.ts';
import { clashesOf, clashWords, keepShown, restoreOther } from './clashes.ts';
import { merge } from './merge.ts';
import { mapAt, nameVersion, restoreVersion } from './versions.ts';

const V = 'variant-1';
const wholeOf = (map) => map.variants.map(({ id }) => markedContentOf(map.sheet(id)));
const remove = (map, id) => [...removeEverywhere(map, id), ...unlistPicture(id)];

test('three copies whose realms, symbols, pictures, lines and styles are edited agree, and list what does not show', () => {
  const [pictures, names] = [
    [OGRE, noisyPicture(2)],
    ['Genoa', 'Pisa'],
  ];
  const acts = {
    claim: (map, hex, n) => [...bordersAfter(map, V, [hex], names[n]), ...claim(map, V, [hex], names[n])],
    tint: (_, { x }, n) => setRealm(V, { name: names[x % 2], colour: TINTS[n] }),
    rename: (map, { x }) => renameRealm(map, V, names[x % 2], names[1 - (x % 2)]),
    dissolve: (map, { x }) => removeRealm(map, V, names[x % 2]),
    place: (map, hex, n) => [
      ...addPictures(map.meta.pictures, [pictures[n % 2]]),
      ...setSymbols(map, V, hex, [pictures[n % 2].id, 'ruin']),
    ],
    discard: (map, _, n) => remove(map, pictures[n % 2].id),
    note: (_, hex, n) => [setField('base', hex, 'note', `Note ${n}`)],
    wall: (_, hex, n) => [setSide(V, { ...hex, direction: 0 }, 'wall', n > 0)],
    style: (_, __, n) => [...setStyle(STYLES[n]), ...setCaption(V, `Caption ${n}`)],
  };
  const step = fc.record({
    copy: fc.nat(2),
    act: fc.constantFrom(...Object.keys(acts), 'merge', 'undo'),
    x: fc.integer({ min: 1, max: 3 }),
    n: fc.nat(2),
  });
  const kinds = new Set();
  fc.assert(
    fc.property(fc.array(step, { maxLength: 30, size: 'max' }), (steps) => {
      const maps = copies(['Ann', 'Ben', 'Cy'], createMap(MARKED));
      const done = [[], [], []];
      for (const { copy, act, x, n } of steps) {
        const map = maps[copy];
        if (act === 'merge') merge(map, maps[n]);
        else if (act === 'undo') map.undo(done[copy].pop() ?? []);
        else done[copy].push(map.apply(acts[act](map, at(x, 1), n)));
      }
      const ends = [
        [0, 1, 2],
        [2, 1, 0],
        [1, 0, 2],
      ].map(([first, ...rest]) => {
        const map = copyOf(maps[first]);
        for (const other of rest) merge(map, maps[other]);
        return map;
      });
      expect(new Set(ends.map((map) => JSON.stringify([wholeOf(map), clashesOf(map)]))).size).toBe(1);
      const [end] = ends;
      const clashes = clashesOf(end);
      const known = new Set(
        [...end.meta.pictures, ...clashes.flatMap(({ picture }) => picture ?? [])]
          .filter(pixelsOf)
          .map(({ id }) => id),
      );
      const placed = [1, 2, 3].flatMap((x) => symbolsIn(end.sheet(V).hex(at(x, 1))));
      expect(placed.filter((id) => id.startsWith('picture:') && !known.has(id))).toEqual([]);
      for (const clash of clashes)
        kinds.add(
          clash.kind === 'record' ? clash.key.replace(/^-?\d+,-?\d+:/, '').split(/[:@]/)[0] : 'removed',
        );
    }),
    { numRuns: 40 },
  );
  expect([...kinds]).toEqual(expect.arrayContaining(['realm', 'symbol', 'note', 'style', 'caption']));
});

test('clashes over the new things are put in words, and a picture that was removed while in use can be had back', () => {
  const [ann, ben] = copies(undefined, createMap(MARKED));
  ann.apply([
    ...remove(ann, OGRE.id),
    ...setRealm(V, { name: 'Pisa', colour: '#111111' }),
    ...setSymbols(ann, V, at(0, 0), ['oil']),
  ]);
  ben.apply([
    ...setRealm(V, { name: 'Pisa', colour: '#222222' }),
    ...setSymbols(ben, V, at(0, 0), [OGRE.id, 'ruin']),
  ]);
  meet(ann, ben);
  expect(clashesOf(ann).map((clash) => Object.values(clashWords(ann, clash)))).toEqual([
    ['The picture Ogre', 'Removed', 'Placed on 1 hex'],
    ['The tint of Pisa in 1805', '#222222', '#111111'],
    ['0101 in 1805: Symbol', 'A removed picture, Ruin', 'Oil well'],
  ]);
  ann.apply(restoreOther(ann, clashesOf(ann)[0]));
  ben.apply(keepShown(ben, clashesOf(ben)[0]));
  expect([ann.meta.pictures, ben.sheet(V).hex(at(0, 0)).symbol]).toEqual([[OGRE], 'ruin']);
});

test('a version and a copied variant have the realms and pictures of their time, and a picture is stored once', () => {
  const map = createMap(MARKED);
  const before = wholeOf(map);
  map.apply(nameVersion(map, 'Before', 1));
  const photo = noisyPicture(3, 300);
  expect([pixelsOf(photo).width, photo.png.length * 0.75 <= PICTURE_LIMITS.bytes]).toEqual([128, true]);
  const copied = addVariant(map, '1805', V);
  map.apply(copied.patch);
  expect(markedContentOf(map.sheet(copied.id))).toEqual(before[0]);
  map.apply([
    ...renameRealm(map, V, 'Genoa: the Republic', 'Liguria'),
    ...remove(map, OGRE.id),
    ...addPictures([], [photo]),
    ...setStyle('painted'),
  ]);
  expect([V, copied.id].map((id) => map.sheet(id).realms[0])).toEqual([
    { name: 'Liguria', colour: '#123456' },
    { name: 'Genoa: the Republic', colour: '#123456' },
  ]);
  map.apply(nameVersion(map, 'After', 2));
  const [after, size] = [wholeOf(map), writeHexmap(map).length];
  const version = (name) => versionsOf(map).find((each) => each.name === name);
  expect(wholeOf(mapAt(map, version('Before')))).toEqual(before);
  map.apply(restoreVersion(map, version('Before')));
  expect(wholeOf(map)).toEqual(before);
  map.apply(restoreVersion(map, version('After')));
  map.apply(remove(map, photo.id));
  map.apply(addPictures(map.meta.pictures, [photo]));
  expect(wholeOf(copyOf(map))).toEqual(after);
  expect(writeHexmap(map).length - size).toBeLessThan(2000);
});
