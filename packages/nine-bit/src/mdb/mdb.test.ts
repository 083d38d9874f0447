import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { connected, hexWords } from '../../test-support/words.ts';
import { describeMdb, MDB, mdbCommand, MdbReader, mdbReply, readMdb } from '../index.ts';

function blocksOf(received) {
  const reader = new MdbReader();
  return [...reader.push(received), ...reader.flush()];
}
const lineOf = (block) => describeMdb(block).replaceAll(/ +/g, ' ');

test("blocks are as in the standard's examples", () => {
  expect(mdbCommand(0x10)).toEqual(hexWords('110 010'));
  expect(mdbCommand(0x13, [0x04])).toEqual(hexWords('113 004 017'));
  expect(mdbReply([0x00])).toEqual(hexWords('000 100'));
  expect(mdbReply([0xff, 0x03])).toEqual(hexWords('0FF 003 102'));
  expect(MDB).toEqual({
    controller: { ack: 0, ret: 0xaa, nak: 0xff },
    peripheral: { ack: 0x100, nak: 0x1ff },
  });
});

test('a block holds at most 36 words, all of them bytes', () => {
  expect(mdbCommand(0x17, Buffer.alloc(34))).toHaveLength(36);
  expect(mdbReply(Buffer.alloc(35))).toHaveLength(36);
  expect(() => mdbCommand(0x17, Buffer.alloc(35))).toThrow('at most 36 words');
  expect(() => mdbReply(Buffer.alloc(36))).toThrow('at most 36 words');
  expect(() => mdbReply([])).toThrow('needs data');
  expect(() => mdbCommand(0x10, [256])).toThrow('from 0 to 255, not 256');
});

test.each([
  [
    'both wires',
    '110 010 100 112 012 000 100 000 113 004 017 1FF 10B 00B 133 033 006 106 0AA 006 106 0FF',
    '> cashless 1 RESET 110 010|< ACK 100|> cashless 1 POLL 112 012|< data 000 100|> ACK 000|' +
      '> cashless 1 VEND SESSION COMPLETE 113 004 017|< NAK 1FF|> changer POLL 10B 00B|' +
      '> bill validator POLL 133 033|< data 006 106|> RET 0AA|< data 006 106|> NAK 0FF',
  ],
  [
    "the controller's wire",
    '1FF 0FF 10B 00B 000 1E1 0E1',
    '> device F8 command 7 1FF 0FF|> changer POLL 10B 00B|> ACK 000|> device E0 command 1 1E1 0E1',
  ],
  [
    "the peripherals' wire",
    '100 1FF 100 1FF 003 103 1FF',
    '< ACK 100|< NAK 1FF|< ACK 100|< NAK 1FF|< data 003 103|< NAK 1FF',
  ],
  ['data that looks like a checksum', '10C 00C 001 019 100', '> changer COIN TYPE 10C 00C 001 019|< ACK 100'],
  [
    'a damaged command',
    '110 011 1FF 110 011 112 012',
    '> cashless 1 RESET 110 011 (bad checksum: expected 10)|< NAK 1FF|' +
      '> cashless 1 RESET 110 011 (bad checksum: expected 10)|> cashless 1 POLL 112 012',
  ],
  [
    'a damaged reply',
    '112 012 003 001 105 0AA',
    '> cashless 1 POLL 112 012|< data 003 001 105 (bad checksum: expected 04)|> RET 0AA',
  ],
  ['a reply that stops', '112 012 003 003', '> cashless 1 POLL 112 012|< data 003 003 (cut short)'],
  ['a command that stops', '112 110 010', '> cashless 1 POLL 112 (cut short)|> cashless 1 RESET 110 010'],
])('the trace of %s', (_, words, lines) => {
  expect(blocksOf(hexWords(words)).map(lineOf)).toEqual(lines.split('|'));
});

test('any conversation is cut into the blocks that were sent', () => {
  const data = (maxLength) => fc.array(fc.nat(255), { minLength: 1, maxLength });
  const command = fc.tuple(fc.integer({ min: 8, max: 0xf7 }), fc.oneof(fc.constant([]), data(34)));
  const answer = fc.oneof(
    fc.constantFrom([], [[0x100]], [[0x1ff]]),
    data(35).map((bytes) => [mdbReply(bytes), [0]]),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(command, answer)), (exchanges) => {
      const sent = exchanges.flatMap(([[first, rest], answers]) => [mdbCommand(first, rest), ...answers]);
      // Where a block sums to nothing part of the way through, the same words can be read in two ways.
      const sums = sent
        .filter((words) => words.length > 1)
        .flatMap((words) => words.map((_, at) => words.slice(0, at + 1)));
      fc.pre(sums.every((words) => words.reduce((sum, word) => sum + word) % 128 !== 0));
      expect(blocksOf(sent.flat()).map(({ words }) => words)).toEqual(sent);
    }),
  );
});

test('noise loses no word, and is never held without limit', () => {
  const word = fc.oneof(fc.nat(511), fc.constantFrom(0, 0xaa, 0xff, 0x100, 0x1ff));
  fc.assert(
    fc.property(fc.array(word, { maxLength: 40 }), (words) => {
      const blocks = blocksOf(words);
      expect(blocks.flatMap((block) => block.words)).toEqual(words);
      expect(blocks.map(lineOf).join()).not.toMatch(/undefined|NaN/);
    }),
    { numRuns: 500 },
  );
  expect(new MdbReader().push(Buffer.alloc(73, 1)).map(lineOf)[0]).toContain('longer than 36 words');
});

test('a listener is told of a command that silence follows, and of a bus reset', async () => {
  const { a, b } = await connected();
  const blocks = readMdb(b, { gap: 2 });
  await a.write(mdbCommand(0x12));
  expect(lineOf((await blocks.next()).value)).toBe('> cashless 1 POLL 112 012');
  await a.sendBreak(1);
  expect(lineOf((await blocks.next()).value)).toBe('! break (bus reset)');
  await b.close();
  expect((await blocks.next()).done).toBe(true);
});
