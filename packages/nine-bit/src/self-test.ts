import { needsProof, poorReceiver } from './adapter.ts';
import { hasCode, NineBitError } from './errors.ts';
import { Port } from './port.ts';
import { dropProofs, keepProof } from './proofs.ts';
import type { Wait } from './waiting.ts';
import { hex, NINTH_BIT, type NinthBit, type Received, restingBits } from './words.ts';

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

/** Every byte; then a lone byte with an odd count of ones among even ones, and the reverse. */
const UNBROKEN = [
  ...count(256, (at) => at),
  ...count(201, (at) => (at === 100 ? 0x31 : 0x33)),
  ...count(201, (at) => (at === 100 ? 0x33 : 0x31)),
];

/**
 * The patterns above can pass on bad ports. Two that both send even and odd for space and mark agree with each other,
 * and the pause at each switch hides a driver that gives one status to many bytes. So a port that is to be proved must
 * also receive these. Each is sent in one setting, and whichever its method, one of them has errors among clean bytes.
 */
const PROVING: readonly Pattern[] = [
  {
    name: 'a ninth bit that is a stop bit',
    words: UNBROKEN.map((byte) => byte | NINTH_BIT),
    setting: 'stop-bit',
  },
  {
    name: 'a ninth bit that changes with no pause',
    words: UNBROKEN.map((byte) => byte | restingBits('even-odd')[byte]!),
    setting: 'even',
  },
];

type Pattern = { readonly name: string; readonly words: readonly number[]; readonly setting?: NinthBit };

/** The words have left by the time that a write resolves, so this need only cover the receiver's delay. */
const ARRIVAL_MS = 1000;
const STRAGGLERS_MS = 30;

/**
 * Sends patterns each way between two ports that are wired together, and says what went wrong with each. At its end it
 * keeps a proof for each port that needed one and passed, by which `open` admits that port.
 */
export async function* selfTest(one: Port, other: Port): AsyncGenerator<Check, void> {
  if (one === other)
    throw new NineBitError(
      'invalid',
      'a self-test needs two ports: one alone always agrees with its own parity',
    );
  const toOther = yield* checkReceiving(one, other);
  const toOne = yield* checkReceiving(other, one);
  for (const [port, received, sent] of [
    [one, toOne, toOther],
    [other, toOther, toOne],
  ] as const) {
    const adapter = Port.adapterOf(port);
    if (!adapter || !needsProof(adapter, port.method)) continue;
    // Where sending is not in doubt, an adapter that can only send will do as the other end.
    const sends = sent || port.method === 'even-odd' || adapter.markSpace;
    if (received && sends) await keepProof(port.path, adapter, port.method, port.baud);
  }
}

/** Returns whether every check passed. */
async function* checkReceiving(from: Port, to: Port): AsyncGenerator<Check, boolean> {
  const adapter = Port.adapterOf(to);
  const ends = { from: from.path, to: to.path };
  const poor = adapter && poorReceiver(adapter);
  if (poor) {
    // On a slow line and an idle machine, some of these would get every word right.
    yield { ...ends, pattern: 'any word', words: 0, passed: false, problem: poor.reason };
    return false;
  }

  let passed = true;
  async function* check({ name, words, setting }: Pattern): AsyncGenerator<Check, void> {
    const wait: Wait = { timeout: 30_000 + (words.length * 50_000) / from.baud };
    if (setting) await Port.sendRun(from, { parity: setting, bytes: Uint8Array.from(words) }, wait);
    else await from.write(words, wait);
    const received = await collect(to, words.length);
    const problem = diagnose(words, received);
    if (problem) passed = false;
    // Silence tells of the wiring, not of the port.
    if (problem && adapter && received.length > 0) await dropProofs(to.path, adapter, to.method);
    yield { ...ends, pattern: name, words: words.length, passed: !problem, ...(problem && { problem }) };
  }

  await collect(to, 0);
  for (const [name, words] of Object.entries(PATTERNS)) yield* check({ name, words });
  if (passed && adapter && needsProof(adapter, to.method))
    for (const pattern of PROVING) yield* check(pattern);
  return passed;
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
