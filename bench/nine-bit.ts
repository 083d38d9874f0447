import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seededRandom } from '../src/core/random.ts';
import { createDecoder, simulatedPair } from '../packages/nine-bit/src/index.ts';
import { leastCpuMs } from './cpu-time.ts';
import type { Figure } from './figure.ts';
import { costOfPastimery } from './process-cost.ts';

/** Eleven bits to a word. */
const LINE_WORDS_A_SECOND = 3_000_000 / 11;
const WORDS = 2_000_000;
/** The most that Linux gives in one read. */
const READ_BYTES = 4096;

const MARKS = {
  parmrk: (word: number) => (word > 255 ? [0xff, 0, word & 0xff] : word === 0xff ? [0xff, 0xff] : [word]),
  lsrmst: (word: number) => (word > 255 ? [0xff, 1, 0xe5, word & 0xff] : word === 0xff ? [0xff, 0] : [word]),
};

export async function measure(): Promise<Figure[]> {
  const below = seededRandom('nine-bit');
  // Ninth bits at random are the worst case: the processor cannot guess where the escapes fall.
  const words = Array.from({ length: WORDS }, () => below(512));
  const parmrk = Uint8Array.from(words.flatMap(MARKS.parmrk));
  return [
    decoding('parmrk', parmrk),
    decoding('lsrmst', Uint8Array.from(words.flatMap(MARKS.lsrmst))),
    ...(await command(parmrk)),
    await switching(words.slice(0, 100_000)),
  ];
}

function decoding(from: keyof typeof MARKS, bytes: Uint8Array): Figure {
  const ms = leastCpuMs(() => {
    const decoder = createDecoder({ from });
    let count = 0;
    for (let at = 0; at < bytes.length; at += READ_BYTES)
      count += decoder.decode(bytes.subarray(at, at + READ_BYTES)).length;
    if (count !== WORDS) throw new Error(`${from} gave ${count} words`);
  });
  const times = (1000 * WORDS) / ms / LINE_WORDS_A_SECOND;
  return {
    what: `decoding ${from}, random words`,
    value: `${(WORDS / ms / 1000).toFixed(0)} million words a second, ${times.toFixed(0)} times a 3 Mbaud line`,
    target: '100 times',
    met: times >= 100,
  };
}

/** The whole command, printing included, on a capture and on one four times as long. */
async function command(bytes: Uint8Array): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), 'nine-bit-'));
  const file = join(folder, 'capture');
  const afterAdding = (copies: number): ReturnType<typeof costOfPastimery> => {
    for (let copy = 0; copy < copies; copy++) appendFileSync(file, bytes);
    return costOfPastimery(['nine-bit', 'decode', '--from', 'parmrk', '--json', file]);
  };
  try {
    const [short, long] = [await afterAdding(5), await afterAdding(15)];
    const [small, large] = [short.peakMegabytes!, long.peakMegabytes!];
    const times = (20 * WORDS) / long.cpuSeconds / LINE_WORDS_A_SECOND;
    return [
      {
        what: 'peak memory of nine-bit decode',
        value: `${small.toFixed(0)} MB for 10 million words, ${large.toFixed(0)} MB for 40 million`,
        target: 'no growth (under 20%)',
        met: large < small * 1.2,
      },
      {
        what: 'nine-bit decode --json, start and printing included',
        value: `${times.toFixed(0)} times a 3 Mbaud line`,
      },
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function switching(random: readonly number[]): Promise<Figure> {
  // One word in 16 is an address. The first is one and the last is not, so that every run needs a switch.
  const words = [0x100, ...random.map((word) => (word < 32 ? word | 0x100 : word & 0xff)), 0];
  const runs = words.filter((word, at) => at === 0 || word >> 8 !== words[at - 1]! >> 8).length;
  const [uart] = simulatedPair();
  const port = await uart.open();
  await port.write(words);
  await port.close();
  return {
    what: 'parity switches',
    value: `${uart.switches} for ${words.length} words in ${runs} runs`,
    target: 'one a run',
    met: uart.switches === runs,
  };
}
