import { hasCode, NineBitError } from './errors.ts';
import type { Port } from './port.ts';
import { hex, NINTH_BIT, type Received } from './words.ts';

export type Check = {
  readonly from: string;
  readonly to: string;
  readonly pattern: string;
  readonly words: number;
  readonly passed: boolean;
  readonly problem?: string;
};

const count = (length: number, word: (at: number) => number): number[] =>
  Array.from({ length }, (_, at) => word(at));

const PATTERNS = {
  'every word': count(512, (at) => at),
  'a ninth bit that keeps changing': count(64, (at) => ((at * 37) & 0xff) | (at % 2 ? NINTH_BIT : 0)),
  'words that look like escapes': [
    0xff, 0x00, 0x41, 0xff, 0xff, 0x1ff, 0x100, 0x1ff, 0x1ff, 0xff, 0x01, 0x04, 0xff, 0x100, 0x11, 0x13, 0xec,
    0x00, 0x1ec,
  ],
  'one marked word in a long burst': count(301, (at) => (at === 150 ? 0x155 : at & 0xff)),
};

/** The words have left by the time that a write resolves, so this need only cover the receiver's delay. */
const ARRIVAL_MS = 1000;
const STRAGGLERS_MS = 30;

/** Sends patterns each way between two ports that are wired together, and says what went wrong with each. */
export async function* selfTest(one: Port, other: Port): AsyncGenerator<Check, void> {
  if (one === other)
    throw new NineBitError(
      'invalid',
      'a self-test needs two ports: one alone always agrees with its own parity',
    );
  for (const [from, to] of [
    [one, other],
    [other, one],
  ] as const) {
    await collect(to, 0);
    for (const [pattern, words] of Object.entries(PATTERNS)) {
      await from.write(words, { timeout: 30_000 + (words.length * 50_000) / from.baud });
      const problem = diagnose(words, await collect(to, words.length));
      const check = { from: from.path, to: to.path, pattern, words: words.length };
      yield problem ? { ...check, passed: false, problem } : { ...check, passed: true };
    }
  }
}

/** Reads until the port is quiet. A line that chatters on cannot hold the test up. */
async function collect(port: Port, expected: number): Promise<Received[]> {
  const deadline = performance.now() + 3 * ARRIVAL_MS;
  let received: Received[] = [];
  try {
    while (performance.now() < deadline) {
      const timeout = received.length < expected ? ARRIVAL_MS : STRAGGLERS_MS;
      received = received.concat(await port.read({ timeout }));
    }
  } catch (error) {
    if (!hasCode(error, 'timeout')) throw error;
  }
  return received;
}

function diagnose(sent: readonly number[], received: readonly Received[]): string | undefined {
  if (received.length === 0)
    return 'nothing arrived; each TX must be wired to the other RX, and the grounds joined';
  const words = received.filter((item) => typeof item === 'number');
  const faults = new Set(received.filter((item) => typeof item === 'string'));
  if (faults.size > 0)
    return `the receiver reported ${[...faults].join(' and ')}; check the wiring and the speed`;
  if (words.length !== sent.length) return `${words.length} words arrived, not ${sent.length}`;

  const wrong = sent.flatMap((word, at) => (word === words[at] ? [] : [at]));
  const [first] = wrong;
  if (first === undefined) return undefined;
  const example = `${hex(sent[first]!, 3)} arrived as ${hex(words[first]!, 3)}`;
  if (wrong.some((at) => (sent[at]! ^ words[at]!) !== NINTH_BIT)) return `bytes were damaged: ${example}`;
  if (words.every((word) => word < NINTH_BIT)) return `the ninth bit never arrived: ${example}`;
  return `${wrong.length} of the words had the wrong ninth bit: ${example}`;
}
