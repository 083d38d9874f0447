import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { Inflate } from 'fflate';
import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { at, bringIntoStep, copyOf, ISLAND } from '../../../tests/support/maps.ts';
import { BadInput } from '../../core/bad-input.ts';
import { readHexmap, writeHexmap } from './hexmap-file.ts';
import { inflateExactly } from './inflate.ts';
import { setGuide } from './meta.ts';
import { createMap } from './plan.ts';

const stored = readFileSync('tests/stored/map-1.hexmap');
const sha256 = (bytes) => createHash('sha256').update(bytes).digest();
const numbers = (...list) => Buffer.from(Uint32Array.from(list).buffer);

/** A file made from the description in docs/map-document.md. */
function fileOf({ document = Y.encodeStateAsUpdate(createMap(ISLAND).doc), ...more }) {
  const { format = 1, columns = 6, size = document.length, images = 0 } = more;
  const packed = deflateRawSync(document);
  const head = numbers(format, 68 + packed.length, columns, 5, size, images, packed.length);
  const start = Buffer.concat([Buffer.from('\u0089HEXMAP\n', 'latin1'), head, packed]);
  return Buffer.concat([start, sha256(start)]);
}

test('a file of the first format still opens, with its guide image and its authors', () => {
  const map = readHexmap(stored);
  const { title, bounds, terrains, geography, guide } = map.meta;
  expect([title, bounds, terrains.at(-1)]).toEqual([ISLAND.title, ISLAND.bounds, ISLAND.terrains[0]]);
  expect(geography).toMatchObject(ISLAND.geography);
  expect(guide).toMatchObject({ place: { x: 1, y: 1, width: 6, degrees: 15 }, opacity: 0.4, over: false });
  expect(sha256(map.images.get(guide.image)).toString('hex')).toBe(guide.image);
  const sheet = map.sheet(map.variants[1].id);
  expect(sheet.hex(at(1, 1))).toEqual({ ...ISLAND.base.hexes[2][1], settlement: 'town', name: 'Corte' });
  expect(sheet.side({ x: 1, y: 1, direction: 1 })).toMatchObject({ river: true, road: true });
  expect(map.rivals('meta', 'guide:image')).toEqual([{ value: guide.image, author: 'Sample' }]);
});

test('the guide image travels with the map, as does one that lost a clash, but not one that was replaced', () => {
  const a = createMap(ISLAND);
  const b = copyOf(a);
  const [first, second, third] = [1, 2, 3].map((byte) => a.addImage(Uint8Array.of(byte)));
  a.apply(setGuide({ image: first }));
  a.apply(setGuide({ image: second }));
  b.apply(setGuide({ image: third }));
  bringIntoStep(a, b);
  expect(new Set(copyOf(a).images.keys())).toEqual(new Set([second, third]));
});

test('a file cut off anywhere, or with any byte changed, is refused', () => {
  const file = writeHexmap(createMap(ISLAND));
  for (let place = 1; place < file.length; place++) {
    expect(() => readHexmap(file.subarray(0, place))).toThrow('cut off');
    expect(() => readHexmap(file.with(place, file[place] ^ 4))).toThrow(BadInput);
  }
});

test('a file written from the description opens', () => {
  expect(readHexmap(fileOf({})).meta.title).toBe('Île');
});

test.each([
  ['it is empty', Buffer.alloc(0)],
  ['not a .hexmap file', Buffer.from('<map/>')],
  ['made by a newer Pastimery (format 2', fileOf({ format: 2 })],
  ['321×5 hexes is past the limit', fileOf({ columns: 321 })],
  ['larger than the limit of 32 MB', fileOf({ size: 2 ** 31 })],
  ['does not unpack to the size', fileOf({ size: 100 })],
  ['its records cannot be read', fileOf({ document: Buffer.from([9, 9, 9]) })],
  ['there is no map in it', fileOf({ document: Y.encodeStateAsUpdate(new Y.Doc()) })],
  ['its parts do not fit', fileOf({ images: 1e9 })],
])('a refusal says: %s', (cause, file) => {
  expect(() => readHexmap(file)).toThrow(cause);
});

test('inflating stops once it is past the stated size', () => {
  const packed = deflateRawSync(Buffer.alloc(20_000_000));
  let taken = 0;
  class Counting extends Inflate {
    push(chunk, last) {
      taken += chunk.length;
      super.push(chunk, last);
    }
  }
  expect(inflateExactly(Counting, packed, 1000)).toBeUndefined();
  expect(taken).toBeLessThan(packed.length / 4);
});
