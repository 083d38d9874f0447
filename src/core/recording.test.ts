import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { BadInput } from './bad-input.ts';
import { readJsonFile } from './files/json.ts';
import { aboutMove, MAX_INPUTS, parseRecording } from './recording.ts';

const good = { format: 1, game: 'bids', version: 1, setup: {}, log: [[5, 0, 1]], until: 9, assisted: false };
const pretty = JSON.stringify(good, null, 2);
const read = (content) => readJsonFile(Buffer.from(content), parseRecording);

test.each([
  [[], 'not a Pastimery recording'],
  [{ format: 2, entirely: 'different' }, 'made by a newer Pastimery (format 2'],
  [{ ...good, format: 0 }, '"format" should be 1'],
  [{ ...good, setup: undefined }, '"setup" is missing'],
  [{ ...good, until: -1 }, '"until" should be a whole number from 0'],
  [{ ...good, assisted: 'no' }, '"assisted" should be true or false'],
  [{ ...good, log: [[5, 0]] }, 'move 1: it should be [time, seat, input]'],
  [{ ...good, log: [...good.log, [4, 0, 1]] }, 'move 2: its time goes back from 5 ms to 4 ms'],
  [{ ...good, until: 4 }, 'move 1: it is at 5 ms, but the recording stops at 4 ms'],
  [{ ...good, log: Array.from({ length: MAX_INPUTS + 1 }) }, '"log" has more than 500000 entries'],
])('a bad recording is refused with its cause: %#', (raw, cause) => {
  expect(() => parseRecording(raw)).toThrow(cause);
});

test.each([
  ['Windows line ends', pretty.replaceAll('\n', '\r\n')],
  ['a byte-order mark', `\uFEFF${pretty}`],
  ['blank lines round it', `\n\n${pretty}\n\n`],
  ['UTF-16, as PowerShell writes', Buffer.from(`\uFEFF${pretty}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${pretty}`, 'utf16le').swap16()],
])('a file with %s reads the same', async (_name, content) => {
  expect(await read(content)).toEqual(good);
});

test.each([
  ['', 'it is empty'],
  [Buffer.from(pretty, 'utf16le'), 'it is UTF-16 with no byte-order mark'],
  [Buffer.from(pretty, 'utf16le').swap16(), 'it is UTF-16 with no byte-order mark'],
  ['<html>', 'line 1: it is not JSON'],
  [pretty.slice(0, pretty.indexOf('ersion')), 'line 4: it is cut off'],
  [pretty.replace('"version":', '"version"'), 'line 4: it is damaged at column 13 (colon expected)'],
  [pretty.replace('"until": 9', '"until": 1'), 'line 7: move 1: it is at 5 ms'],
  [pretty.replace('false', '0').replaceAll('\n', '\r\n'), 'line 14: "assisted" should be true or false'],
  ['['.repeat(100_000), 'it is damaged'],
])('a damaged file names the line and the cause: %#', async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});

test('whatever is cut from a file or typed into it, it either reads or is refused as bad input', async () => {
  const edits = fc.tuple(fc.nat(pretty.length), fc.nat(8), fc.string({ maxLength: 4 }));
  await fc.assert(
    fc.asyncProperty(edits, async ([at, cut, typed]) => {
      const result = await read(pretty.slice(0, at) + typed + pretty.slice(at + cut)).catch((error) => error);
      expect(result instanceof BadInput || result.format === 1).toBe(true);
    }),
    { numRuns: 1000 },
  );
});

test('any error that is named BadInput is bad input, though it has no path', async () => {
  const plain = Object.assign(new Error('there is no such row'), { name: 'BadInput' });
  expect(aboutMove(0, plain)).toMatchObject({ message: 'move 1: there is no such row', path: ['log', 0] });
  await expect(readJsonFile(Buffer.from('{}'), () => Promise.reject(plain))).rejects.toBe(plain);
});
