import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { linesOf } from './backup.ts';

const byteByByte = (bytes) =>
  Readable.from(linesOf(Readable.from(Array.from(bytes, (byte) => Buffer.of(byte))))).toArray();

test('the lines of a backup are whole, wherever its chunks end', async () => {
  expect(await byteByByte(Buffer.from('\uFEFF"René"\r\n\n"\uFFFD"'))).toEqual(['"René"', '"\uFFFD"']);
});

test('a backup that is not in UTF-8 is refused with the line', async () => {
  await expect(byteByByte(Buffer.from('"Ann"\n\n"Ren\xE9"\n', 'latin1'))).rejects.toThrow(
    'line 3: it has letters that are not in UTF-8',
  );
});
