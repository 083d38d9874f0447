import { createHash } from 'node:crypto';
import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { PICTURES, picturedTable } from '../../../tests/drivers/pictured-table.ts';
import { game } from '../../games/table/game.ts';
import { writeLevelFile } from '../files/level-file.ts';
import { readPicturedLevel, withPictures } from './files.ts';
import { picturesIn } from './ids.ts';
import { readPicture } from './picture.ts';

function drawn(isOpaque) {
  const canvas = createCanvas(301, 17);
  canvas.getContext('2d').fillRect(0, 0, isOpaque ? 301 : 9, 17);
  return canvas;
}

function resized(width, height) {
  const bytes = Buffer.from(PICTURES.scout.bytes);
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return bytes;
}

test.for([
  ['image/png', () => drawn(true).encode('png')],
  ['image/jpeg', () => drawn(true).encode('jpeg')],
  ['image/gif', () => drawn(true).encode('gif')],
  ['image/webp', () => drawn(true).encode('webp', 80)],
  ['image/webp', () => drawn(false).encode('webp', 80)],
  ['image/webp', () => drawn(true).encode('webp', 100)],
])('%s is known by its content, and named by its SHA-256: %#', async ([type, make]) => {
  const bytes = await make();
  const id = `sha256-${createHash('sha256').update(bytes).digest('hex')}`;
  expect(readPicture(bytes)).toEqual({ id, type, width: 301, height: 17, bytes });
});

test.for([
  [
    Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>'),
    'it is not a PNG, JPEG, GIF or WebP',
  ],
  [Buffer.alloc(0), 'it is not a PNG'],
  [PICTURES.scout.bytes.subarray(0, 20), 'it ends before it gives its size'],
  [Buffer.from('ffd8ffe00000', 'hex'), 'it ends before it gives its size'],
  [resized(0, 5), 'it has no pixels'],
  [resized(16_385, 1), 'it is 16385×1 pixels'],
  [resized(12_000, 12_000), '128 million in all'],
  [Buffer.concat([PICTURES.scout.bytes], 32 * 2 ** 20 + 1), 'larger than the limit of 32 MB'],
])('what is no fit picture is refused with the cause: %#', ([bytes, cause]) => {
  expect(() => readPicture(bytes)).toThrow(cause);
});

test('only a whole text names a picture', () => {
  const { id } = PICTURES.scout;
  expect(picturesIn([{ a: id }, [id], `see ${PICTURES.spy.id}`, `${PICTURES.plan.id}0`])).toEqual([id]);
});

const level = picturedTable('"pictures": {');
const file = withPictures(writeLevelFile('table', level), Object.values(PICTURES)).join('');
const read = (text) => readPicturedLevel(game, Buffer.from(text));

test('a level file carries its pictures, however another program lays it out', async () => {
  const { pictures, ...rest } = JSON.parse(file);
  expect(Buffer.from(pictures[PICTURES.spy.id], 'base64')).toEqual(PICTURES.spy.bytes);
  for (const variant of [
    file,
    `\uFEFF${file.replaceAll('\n', '\r\n')}`,
    JSON.stringify({ pictures, ...rest }),
    file.replaceAll('/', '\\/'),
    Buffer.from(`\uFEFF${file}`, 'utf16le'),
  ]) {
    const found = await read(variant);
    expect(found.level).toEqual(level);
    expect([...found.pictures.keys()]).toEqual(Object.values(PICTURES).map(({ id }) => id));
  }
});

test.for([
  [file.slice(0, -50), 'it is cut off before the end of its pictures'],
  [file.replace(/"iVBOR/, '"?VBOR'), 'it is not base 64'],
  [file.replace(/(iVBOR.{60})./, '$1+'), 'its SHA-256 is not the one given'],
  [file.replace(/"iVBOR.*?"/, '7'), '"pictures" is damaged'],
  [file.replace('"format": 1', `"format": 1${' '.repeat(3 * 2 ** 20)}`), 'larger than the limit of 3 MB'],
  [file.replace('"referee": true', '"referee": 1'), /^line \d+: .*should be true or false/],
])('a damaged one is refused with the cause: %#', async ([text, cause]) => {
  await expect(read(text)).rejects.toThrow(cause);
});
