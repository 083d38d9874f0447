import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EVERY_WORD, hexWords } from '../test-support/words.ts';
import { liveDecoder } from './decoders.ts';
import { createDecoder } from './index.ts';
import { runsOf } from './words.ts';

const ones = (byte) => byte.toString(2).replaceAll('0', '').length;
const bytesOf = (text) => Uint8Array.from(hexWords(text));

function decoded(options, ...pieces) {
  const decoder = createDecoder(options);
  const received = pieces.flatMap((piece) => decoder.decode(Uint8Array.from(piece)));
  decoder.end();
  return received;
}

const parmrk = (byte, marked) => (marked ? [0xff, 0, byte] : byte === 0xff ? [0xff, 0xff] : [byte]);
const lsrmst = (byte, marked) => (marked ? [0xee, 1, 0xe5, byte] : byte === 0xee ? [0xee, 0] : [byte]);
const inSpace = (word) => word > 255;
const inEven = (word) => ones(word) % 2 === 1;

describe.each([
  ['parmrk', { from: 'parmrk' }, parmrk, inSpace],
  ['parmrk in even parity', { from: 'parmrk', method: 'even-odd' }, parmrk, inEven],
  ['lsrmst', { from: 'lsrmst', escape: 0xee }, lsrmst, inSpace],
  ['lsrmst in even parity', { from: 'lsrmst', escape: 0xee, method: 'even-odd' }, lsrmst, inEven],
])('%s', (_, options, mark, isError) => {
  const marked = (words) => words.flatMap((word) => mark(word & 0xff, isError(word)));

  test('gives all 512 words, wherever the bytes are split', () => {
    const bytes = marked(EVERY_WORD);
    const wrong = bytes.filter(
      (_byte, at) => decoded(options, bytes.slice(0, at), bytes.slice(at)).join() !== EVERY_WORD.join(),
    );
    expect(wrong).toEqual([]);
  });

  test('gives words that look like escapes, a byte at a time', () => {
    const awkward = fc.constantFrom(...hexWords('0 1 2 3 EE FF 100 101 1EE 1FF'));
    fc.assert(
      fc.property(fc.array(awkward), (words) => {
        expect(decoded(options, ...marked(words).map((byte) => [byte]))).toEqual(words);
      }),
    );
  });

  test('refuses bytes that stop inside an escape', () => {
    const bytes = mark(0x41, true);
    for (let kept = 1; kept < bytes.length; kept++)
      expect(() => decoded(options, [7], bytes.slice(0, kept))).toThrow(
        `offset ${kept + 1}: the bytes end in`,
      );
  });
});

test('a marked FF is never doubled', () => {
  expect(decoded({ from: 'parmrk' }, bytesOf('FF 00 FF FF FF 00 FF 00 00'))).toEqual(
    hexWords('1FF 0FF 000 100'),
  );
});

test.each([
  ['an error elsewhere in the FIFO is no ninth bit', 'FF 01 E1 41', [0x41]],
  ['modem status is skipped, even if it is the escape byte', 'FF 03 FF 41', [0x41]],
  ['line status with no byte gives no word', 'FF 02 64 41', [0x41]],
  ['a break is no word, and no framing error', 'FF 01 F9 00 FF 02 10', ['break', 'break']],
  ['a framing error comes before its word', '40 FF 01 0D 41', [0x40, 'framing', 0x141]],
  ['an overrun comes before the next word', 'FF 01 03 41 FF 02 02', ['overrun', 0x41, 'overrun']],
])('on Windows, %s', (_, bytes, expected) => {
  expect(decoded({ from: 'lsrmst' }, bytesOf(bytes))).toEqual(expected);
});

test('an escape byte that is also a kind of escape is told from it', () => {
  expect(decoded({ from: 'lsrmst', escape: 1 }, bytesOf('01 00 01 01 04 01'))).toEqual([1, 0x101]);
});

test('an escape that no driver makes is refused with its place, but a live port reports a loss and goes on', () => {
  expect(() => decoded({ from: 'parmrk' }, [1, 2, 0xff], [0x41])).toThrow(
    'offset 2: FF 41 is no parmrk escape',
  );
  expect(() => decoded({ from: 'lsrmst' }, [0xff, 4])).toThrow('offset 0: FF 04 is no lsrmst escape');
  expect(liveDecoder('parmrk', 'mark-space').decode(bytesOf('FF 41 42'))).toEqual(['overrun', 0x42]);
});

test.each([
  { from: 'dos' },
  { from: 'lsrmst', escape: 0 },
  { from: 'parmrk', escape: 0xee },
  { from: 'parmrk', method: 'odd' },
])('a decoder cannot be made with %j', (options) => {
  expect(() => createDecoder(options)).toThrow(expect.objectContaining({ code: 'invalid' }));
});

test.each(['mark-space', 'even-odd'])(
  '%s sends each word in a parity that gives its ninth bit, in the fewest runs',
  (method) => {
    const BIT = {
      space: () => 0,
      mark: () => 1,
      even: (byte) => ones(byte) % 2,
      odd: (byte) => 1 - (ones(byte) % 2),
    };
    fc.assert(
      fc.property(fc.array(fc.nat(511)), (words) => {
        const runs = [...runsOf(words, method)];
        expect(
          runs.flatMap(({ parity, bytes }) => [...bytes].map((byte) => byte + 256 * BIT[parity](byte))),
        ).toEqual(words);
        expect(runs.filter(({ parity }, at) => parity === runs[at - 1]?.parity)).toEqual([]);
      }),
      { examples: [[EVERY_WORD]] },
    );
  },
);
