import { realpath } from 'node:fs/promises';
import { BadInput } from '../../core/bad-input.ts';
import { needsProof } from '../../../packages/nine-bit/src/adapter.ts';
import { hasCode, NineBitError } from '../../../packages/nine-bit/src/errors.ts';
import {
  mdbCommand,
  open,
  type PortOptions,
  readFrames,
  readMdb,
  selfTest,
} from '../../../packages/nine-bit/src/index.ts';
import type { Settings } from '../../../packages/nine-bit/src/line.ts';
import { Port } from '../../../packages/nine-bit/src/port.ts';
import { provedBaud } from '../../../packages/nine-bit/src/proofs.ts';
import { hex } from '../../../packages/nine-bit/src/words.ts';
import { asBadInput, type Shown, shownBlock, shownFault, showWords, WORDS_A_LINE } from './output.ts';
import { print, printable } from '../../terminal/report.ts';

export type PortFlags = Pick<PortOptions, 'baud' | 'method' | 'force'> & { readonly json?: boolean };
export type SendOptions = PortFlags & { readonly mdb?: boolean; readonly timeout?: number };
export type ListenOptions = PortFlags & {
  readonly mdb?: boolean;
  readonly address?: number[];
  readonly count?: number;
  readonly seconds?: number;
};

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * A signal closes the port, which puts its settings back, and so does the `stop` that `use` is given. Unlike `close`,
 * they leave the words already received to be read. A second signal ends the process at once.
 */
async function withPort(
  path: string,
  options: Partial<Settings>,
  use: (port: Port, stop: () => void) => Promise<void>,
): Promise<void> {
  let port: Port | undefined;
  const life = new AbortController();
  const stop = (): void => life.abort(new NineBitError('closed', `${path}: the port is closed`));
  for (const signal of SIGNALS) process.once(signal, stop);
  try {
    port = await open(path, { ...options, signal: life.signal });
    await use(port, stop);
  } catch (error) {
    throw hasCode(error, 'closed') ? new Error('interrupted') : asBadInput(error);
  } finally {
    await port?.close();
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}

function show({ fields, text }: Shown, { json }: PortFlags): Promise<void> {
  return print(json ? JSON.stringify(fields) : printable(text));
}

export async function send(path: string, given: number[], options: SendOptions): Promise<void> {
  const words = options.mdb ? commandOf(given) : given;
  await withPort(path, { ...options, sendOnly: true }, async (port) => {
    await port.write(words, { timeout: options.timeout });
    await show(
      { fields: { port: path, method: port.method, words }, text: `Sent ${showWords(words)}` },
      options,
    );
  });
}

function commandOf([first, ...data]: number[]): number[] {
  if (data.some((word) => word > 255))
    throw new BadInput('only the first word of an MDB command has the ninth bit');
  try {
    return mdbCommand(first! & 0xff, data);
  } catch (error) {
    throw asBadInput(error);
  }
}

export async function listen(path: string, options: ListenOptions): Promise<void> {
  await withPort(path, options, async (port, stop) => {
    console.error(`Listening to ${printable(path)} at ${port.baud} baud, by ${port.method} parity.`);
    const began = performance.now();
    const timer = options.seconds === undefined ? undefined : setTimeout(stop, options.seconds * 1000);
    try {
      for await (const { fields, text } of heard(port, options)) {
        const ms = Math.round(performance.now() - began);
        await show(
          { fields: { ms, ...fields }, text: `${(ms / 1000).toFixed(3).padStart(9)}  ${text}` },
          options,
        );
      }
    } catch (error) {
      if (!hasCode(error, 'closed')) throw error;
    } finally {
      clearTimeout(timer);
    }
  });
}

async function* heard(port: Port, { mdb, address, count = Infinity }: ListenOptions): AsyncGenerator<Shown> {
  if (mdb) {
    for await (const block of readMdb(port)) {
      yield shownBlock(block);
      if (typeof block !== 'string' && --count === 0) return;
    }
  } else if (address) {
    for await (const frame of readFrames(port, { addresses: address })) {
      if (typeof frame === 'string') yield shownFault(frame);
      else {
        const data = frame.data.map((byte) => ` ${hex(byte, 2)}`).join('');
        yield {
          fields: frame,
          text: `to ${hex(frame.address, 2)}:${data}${frame.suspect ? '  (suspect)' : ''}`,
        };
        if (--count === 0) return;
      }
    }
  } else yield* heardWords(port, count);
}

async function* heardWords(port: Port, left: number): AsyncGenerator<Shown> {
  let words: number[] = [];
  function* endLine(): Generator<Shown> {
    if (words.length > 0) yield { fields: { words }, text: showWords(words) };
    words = [];
  }
  while (left > 0) {
    for (const item of await port.read()) {
      if (typeof item === 'string') yield* [...endLine(), shownFault(item)];
      else {
        if (words.push(item) === WORDS_A_LINE) yield* endLine();
        if (--left === 0) break;
      }
    }
    yield* endLine();
  }
}

export async function selftest(one: string, other: string, options: PortFlags): Promise<void> {
  const [first, second] = await Promise.all([one, other].map((path) => realpath(path).catch(() => path)));
  if (first === second)
    throw new BadInput('selftest needs two ports: one that is looped back always agrees with its own parity');

  const toTest = { ...options, toTest: true };
  await withPort(one, toTest, (a) =>
    withPort(other, toTest, async (b) => {
      let failed = 0;
      for await (const check of selfTest(a, b)) {
        if (!check.passed) failed++;
        const what = `${check.from} to ${check.to}, ${check.pattern}`;
        await show(
          { fields: check, text: check.passed ? `ok      ${what}` : `FAILED  ${what}: ${check.problem}` },
          options,
        );
      }
      const proved: string[] = [];
      for (const port of [a, b]) {
        const { isProved, note } = await proofOf(port, failed === 0);
        if (isProved) proved.push(port.path);
        if (note && !options.json) await print(printable(`${port.path} ${note}.`));
      }
      const text =
        failed === 0 ? 'Passed: both ports carry the ninth bit.' : `Failed ${failed} of the checks.`;
      await show({ fields: { passed: failed === 0, failed, proved }, text }, options);
    }),
  );
}

async function proofOf(port: Port, passed: boolean): Promise<{ isProved: boolean; note?: string }> {
  const adapter = Port.adapterOf(port);
  if (!adapter || !needsProof(adapter, port.method)) return { isProved: false };
  const baud = await provedBaud(adapter, port.method);
  if (baud >= port.baud) {
    const until = adapter.identity?.lasting
      ? ''
      : ', until it is unplugged: it has no serial number of its own';
    return { isProved: true, note: `is proved to receive by ${port.method}, at up to ${baud} baud${until}` };
  }
  const forgotten =
    'passed, but the system does not say which adapter it is, so receiving on it needs --force';
  return { isProved: false, note: passed ? forgotten : undefined };
}
