import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { connected, drawn, EVERY_WORD, randomWords } from '../../test-support/words.ts';
import { readReference } from '../../../../tests/support/reference.ts';
import { simulatedPair } from '../index.ts';
import { Port } from '../port.ts';
import { Chip } from './chip.ts';
import { SimulatedDriver } from './driver.ts';

const SYSTEMS = ['linux', 'windows', 'macos'];

describe.each(SYSTEMS)('as %s', (system) => {
  test('every word goes there and comes back', async () => {
    const { a, b } = await connected({ system });
    const words = [...EVERY_WORD, ...randomWords(2000), 0x1ff];
    const echo = b.read({ count: words.length }).then((received) => b.write(received));
    await Promise.all([a.write(words), echo]);
    expect(await a.read({ count: words.length })).toEqual(words);
  });

  test.for(['uart_count_19200_9n1', 'hello_world_8e1_115200'])(
    'the real capture %s gives the words that sigrok found',
    async (name, context) => {
      const capture = JSON.parse(readReference(context, `serial/${name}.json`));
      const { b, uartB } = await connected({ system }, { baud: capture.baud });
      uartB.play(capture);
      expect(await b.read()).toEqual(capture.words);
    },
  );
});

test.for(['mark-space', 'even-odd'])(
  'sigrok-cli decodes what %s sends as nine data bits',
  async (method, context) => {
    if (spawnSync('sigrok-cli', ['--help']).error && !process.env.CI)
      context.skip('sigrok-cli is not installed');
    const { a, uartA } = await connected({}, { method });
    const words = [...EVERY_WORD, ...randomWords(100)];
    const stop = uartA.record(100_000);
    await a.write(words);
    const { edges, totalSamples } = stop();

    const samples = Buffer.alloc(totalSamples, 1);
    for (let at = 0; at < edges.length; at += 2) samples.fill(0, edges[at], edges[at + 1]);
    const folder = mkdtempSync(join(tmpdir(), 'nine-bit-'));
    context.onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, 'wire'), samples);
    const flags =
      '-i wire -I binary:numchannels=1:samplerate=100000 -P uart:rx=0:baudrate=9600:data_bits=9 -A uart=rx-data:rx-warnings:rx-break';
    const lines = execFileSync('sigrok-cli', flags.split(' '), { cwd: folder, encoding: 'utf8' })
      .trim()
      .split('\n');
    expect(lines.map((line) => Number(line.replace('uart-1: ', '0x')))).toEqual(words);
  },
);

test.each([
  ['a full drain keeps them', (chip) => chip.isSending, [0x101, 0x102, 3, 4]],
  [
    'a drain that forgets the shift register corrupts the last of each run',
    (chip) => chip.sendFifo.length > 0,
    [0x101, 2, 3],
  ],
  ['no drain corrupts them all', () => false, [1, 2, 3]],
])('switching parity under words: %s', async (_, isBusy, expected) => {
  const [sender, receiver] = [new Chip(), new Chip()];
  sender.wire = receiver.hear;
  const line = new SimulatedDriver('a', sender, 'mark-space', { system: 'linux' });
  line.drain = async () => {
    while (isBusy(sender)) sender.step();
  };
  await new Port('a', line, { sendOnly: true }).write([0x101, 0x102, 3, 4]);
  while (sender.isSending) sender.step();
  const words = receiver.receiveFifo.map(({ byte, status }) => byte + (status ? 0x100 : 0));
  expect(words.slice(0, expected.length)).toEqual(expected);
});

test.each([
  ['linux', ['break'], ['framing', 0x141], true],
  ['windows', ['break'], ['framing', 0x41], true],
  ['macos', [], [0x141], false],
])('%s reports the faults that it can tell apart', async (system, ofBreak, ofFraming, seesOverrun) => {
  const { a, b, uartB } = await connected({ system });
  const after = async (expected) => {
    await a.write([0x100]);
    expect(await b.read({ count: expected.length + 1 })).toEqual([...expected, 0x100]);
  };
  // A break must never be taken for 100, which is MDB's ACK.
  await a.sendBreak(2);
  await after(ofBreak);
  uartB.play(drawn('1 0 10000010 0 0 11'));
  await after(ofFraming);

  uartB.stall(true);
  await a.write(EVERY_WORD.slice(0, 20));
  uartB.stall(false);
  expect(await b.read()).toEqual(EVERY_WORD.slice(0, 16));
  await after(seesOverrun ? ['overrun'] : []);
});

test('the receiver ignores a glitch, and bears a clock that is 3% out', async () => {
  const [one, other] = simulatedPair();
  const [a, b] = [await one.open({ baud: 9888 }), await other.open()];
  other.play(drawn('1111 0 11111111', 96_000));
  await a.write(EVERY_WORD);
  expect(await b.read({ count: 512 })).toEqual(EVERY_WORD);
});

test('a word that arrives while the port sends in mark parity is inverted, so the line is half duplex', async () => {
  const { a, uartA } = await connected();
  const writing = a.write([0x101]);
  while (uartA.switches === 0) await Promise.resolve();
  uartA.play(drawn('1 0 10000010 0 1'));
  await writing;
  expect(await a.read()).toEqual([0x141]);
});
