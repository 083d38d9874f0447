import { seededRandom } from '../../../src/core/random.ts';
import { selfTest, simulatedPair } from '../src/index.ts';

export const EVERY_WORD = Array.from({ length: 512 }, (_, word) => word);

export function randomWords(length, seed = 'nine') {
  const below = seededRandom(seed);
  return Array.from({ length }, () => below(512));
}

/** "110 010" is two words. */
export const hexWords = (text) => text.split(' ').map((word) => parseInt(word, 16));

/** Where two long lists first differ, or -1. Quicker than a deep comparison, and it prints less. */
export function firstDifference(one, other) {
  for (let at = 0; at < Math.max(one.length, other.length); at++) if (one[at] !== other[at]) return at;
  return -1;
}

/** Two simulated ports, and the UARTs behind them. */
export async function connected(simulator = {}, options = {}) {
  const [uartA, uartB] = simulatedPair(simulator);
  return { uartA, uartB, a: await uartA.open(options), b: await uartB.open(options) };
}

/** The self-test's failures, a line each. */
export async function problemsOf(one, other) {
  let problems = '';
  for await (const { passed, pattern, problem } of selfTest(one, other))
    if (!passed) problems += `${pattern}: ${problem}\n`;
  return problems;
}

/** A waveform from a drawing of its bits, such as "1 0 10000000 1 1". */
export function drawn(bits, baud = 9600) {
  const levels = bits.replaceAll(' ', '').split('').map(Number);
  const edges = levels.flatMap((level, at) => (at > 0 && level !== levels[at - 1] ? [at] : []));
  return { sampleRate: baud, initialLevel: levels[0], edges, totalSamples: levels.length };
}
