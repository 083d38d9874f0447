import { getEventListeners } from 'node:events';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { connected, EVERY_WORD, firstDifference, randomWords } from '../test-support/words.ts';
import { addressed, readFrames, selfTest, simulatedPair } from './index.ts';
import { openWith } from './open.ts';

const coded = (code) => ({ name: 'NineBitError', code });

async function all(source, into = []) {
  for await (const item of source) into.push(item);
  return into;
}

describe('writing', () => {
  test('there is one parity switch for each run of equal ninth bits, and none for words without it', async () => {
    const { a, uartA } = await connected();
    await a.write([1, 2, 3]);
    expect(uartA.switches).toBe(0);
    await a.write([0x101, 0x102, 0x103, 4, 5, 6, 0x107, 8]);
    expect(uartA.switches).toBe(4);
  });

  test.each([512, -1, 1.5, Number.NaN, '7', null, 2 ** 32])(
    'the word %j is refused, and nothing is sent',
    async (word) => {
      const { a, b } = await connected();
      await expect(a.write([1, word])).rejects.toThrow(
        'the word at index 1 must be a whole number from 0 to 511',
      );
      await a.write([2]);
      expect(await b.read()).toEqual([2]);
    },
  );

  test('writes that overlap go out whole and in order, as they were when they were made', async () => {
    const { a, b } = await connected();
    const list = [];
    await Promise.all(EVERY_WORD.map((word) => a.write(Object.assign(list, [word, 511 - word]))));
    expect(await b.read({ count: 1024 })).toEqual(EVERY_WORD.flatMap((word) => [word, 511 - word]));
  });

  test('a cancelled write sends a correct beginning, and leaves the port able to receive', async () => {
    const { a, b } = await connected();
    const stop = new AbortController();
    const writing = a.write(
      Array.from({ length: 50_000 }, () => 0x155),
      { signal: stop.signal },
    );
    const waiting = a.write([0x1aa], { signal: stop.signal });
    await b.read({ count: 1 });
    stop.abort(new Error('enough'));
    await Promise.all([writing, waiting].map((write) => expect(write).rejects.toThrow('enough')));
    await a.write([]);
    await b.write([0x41]);
    expect(await a.read()).toEqual([0x41]);
    const sent = await b.read();
    expect(new Set(sent)).toEqual(new Set([0x155]));
    expect(sent.length).toBeLessThan(10_000);
  });

  test('a port that will not drain is given up, and never switched under its queued words', async ({
    onTestFinished,
  }) => {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const line = {
      method: 'mark-space',
      setParity: vi.fn<() => Promise<void>>(),
      write: async () => {},
      drain: (signal) =>
        new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason))),
      close: vi.fn<() => Promise<void>>(),
    };
    const port = await openWith(async () => line, 'stuck', { sendOnly: true });
    const writes = Promise.allSettled([port.write([0x101], { timeout: 50 }), port.write([2])]);
    await vi.runAllTimersAsync();
    expect((await writes).map(({ reason }) => reason.code)).toEqual(['timeout', 'system']);
    expect(line.setParity.mock.calls).toEqual([['mark']]);
    expect(line.close).toHaveBeenCalledOnce();
  });
});

describe('reading', () => {
  test('a read that times out or is aborted takes nothing, and leaves no listener', async () => {
    const { a, b } = await connected();
    await a.write([0x101]);
    const stop = new AbortController();
    await expect(b.read({ count: 2, timeout: 5, signal: stop.signal })).rejects.toMatchObject(
      coded('timeout'),
    );
    expect(getEventListeners(stop.signal, 'abort')).toEqual([]);
    const aborted = b.read({ count: 2, signal: stop.signal });
    const behind = b.read({ count: 1 });
    stop.abort();
    await expect(aborted).rejects.toMatchObject({ name: 'AbortError' });
    expect(await behind).toEqual([0x101]);
  });

  test('leaving a loop loses no word', async () => {
    const { a, b } = await connected();
    await a.write([0, 1, 2, 3]);
    for await (const word of b) if (word === 1) break;
    const rest = [];
    await expect(all(b.words({ timeout: 5 }), rest)).rejects.toMatchObject(coded('timeout'));
    expect(rest).toEqual([2, 3]);
  });

  test('closing ends a loop, and rejects reads and writes both waiting and later', async () => {
    const { a, uartA } = await connected();
    const loop = all(a);
    const waiting = Promise.allSettled([a.read(), a.write(randomWords(5000)), a.sendBreak(60_000)]);
    await Promise.all([a.close(), a[Symbol.asyncDispose]()]);
    expect(await loop).toEqual([]);
    const outcomes = [...(await waiting), ...(await Promise.allSettled([a.read(), a.write([1])]))];
    expect(outcomes.map(({ reason }) => reason.code).join()).toBe('closed,closed,closed,closed,closed');
    await uartA.open();
  });

  test("aborting the port's own signal closes it, even while it opens", async () => {
    const [uart] = simulatedPair();
    const early = new AbortController();
    const opening = uart.open({ signal: early.signal });
    early.abort(new Error('early'));
    await expect(opening).rejects.toThrow('early');
    const late = new AbortController();
    const reading = (await uart.open({ signal: late.signal })).read();
    late.abort(new Error('late'));
    await expect(reading).rejects.toThrow('late');
  });

  test.each([
    ['loop', (port) => port],
    ['stream', (port) => port.stream()],
  ])('unplugging ends a %s with an error, after the words that had come', async (_, source) => {
    const { a, b, uartB } = await connected();
    await a.write(EVERY_WORD);
    uartB.unplug();
    const received = [];
    await expect(all(source(b), received)).rejects.toMatchObject(coded('unplugged'));
    expect(received).toEqual(EVERY_WORD);
    await expect(b.write([1])).rejects.toThrow(/unplugged|closed/);
  });

  test('streams carry words and lists of them, and destroying one closes its port', async () => {
    const { a, b } = await connected();
    await pipeline(Readable.from([0, [0x101, 2], Uint16Array.of(0x1ff)]), a.stream());
    expect(await b.stream().take(4).toArray()).toEqual([0, 0x101, 2, 0x1ff]);
    await expect(b.read()).rejects.toMatchObject(coded('closed'));
    await expect(pipeline(Readable.from([600]), a.stream())).rejects.toMatchObject(coded('invalid'));
  });

  test('a million words survive a reader that keeps stalling', async () => {
    // Nothing holds the sender back. In each stall the port's small buffer fills, and the rest waits with the driver.
    const { a, b } = await connected({}, { buffer: 4096 });
    const sent = randomWords(1_000_000);
    const writing = a.write(sent);
    const received = [];
    let most = 0;
    while (received.length < sent.length) {
      for (let turn = 0; turn < 20; turn++) await nextTurn();
      for (let reads = 0; reads < 20 && received.length < sent.length; reads++) {
        const words = await b.read({ timeout: 30_000 });
        most = Math.max(most, words.length);
        for (const word of words) received.push(word);
      }
    }
    await writing;
    expect(firstDifference(received, sent)).toBe(-1);
    expect(most).toBeGreaterThanOrEqual(4096);
    expect(most).toBeLessThan(4096 + 8192);
  });

  test('a reader that stalls for longer than the buffers last is told where the words were lost', async () => {
    const { a, b } = await connected({ queue: 4096 }, { buffer: 16 });
    const sent = randomWords(10_000);
    await a.write(sent);
    const received = [];
    for await (const item of b) if (received.push(item) && item === 'overrun') break;
    expect(received).toEqual([...sent.slice(0, received.length - 1), 'overrun']);
  });

  test('options and requests out of range are refused', async () => {
    const [uart] = simulatedPair();
    for (const options of [{ baud: 0 }, { baud: '9600' }, { buffer: 0 }, { method: 'odd' }])
      await expect(uart.open(options)).rejects.toMatchObject(coded('invalid'));
    const port = await uart.open({ buffer: 8, sendOnly: true });
    await expect(port.read({ count: 9 })).rejects.toThrow('from 1 to 8');
    await expect(port.read({ timeout: -1 })).rejects.toThrow('timeout must be');
    await expect(port.read()).rejects.toThrow('opened only to send');
    await expect(port.write(0x110)).rejects.toThrow('must be a list');
    await expect(uart.open()).rejects.toMatchObject(coded('busy'));
  });
});

describe('multidrop', () => {
  const next = async (frames) => (await frames.next()).value;

  test('a station hears only its own frames and broadcasts, and stays selected through a silence', async () => {
    const { a, b } = await connected();
    const frames = readFrames(b, { addresses: [7, 0], gap: 2 });
    expect(addressed(7, [1, 0xff])).toEqual([0x107, 1, 0xff]);
    await a.write([9, ...addressed(7, [1, 0xff]), ...addressed(8, [7]), ...addressed(0)]);
    expect(await next(frames)).toEqual({ address: 7, data: [1, 0xff], suspect: false });
    expect(await next(frames)).toEqual({ address: 0, data: [], suspect: false });
    await a.write([5]);
    expect(await next(frames)).toEqual({ address: 0, data: [5], suspect: false });
    expect(() => addressed(256)).toThrow('the address');
    expect(() => addressed(1, [0x100])).toThrow('the byte at index 0');
  });

  test('after a fault no station is selected, and the frames around it are suspect', async () => {
    const { a, b, uartB } = await connected({ system: 'windows' });
    uartB.stall(true);
    await a.write(addressed(1, Buffer.alloc(20)));
    uartB.stall(false);
    await a.write([3, ...addressed(2, [4])]);
    uartB.unplug();
    const frames = [];
    await expect(all(readFrames(b), frames)).rejects.toMatchObject(coded('unplugged'));
    expect(frames).toEqual([
      { address: 1, data: [...Buffer.alloc(15)], suspect: true },
      'overrun',
      { address: 2, data: [4], suspect: true },
    ]);
  });
});

describe.concurrent('the self-test', () => {
  test('passes a good pair both ways, and refuses one port alone', async () => {
    const { a, b } = await connected();
    expect((await all(selfTest(a, b))).map(({ passed }) => passed)).toEqual(
      Array.from({ length: 8 }, () => true),
    );
    await expect(all(selfTest(a, a))).rejects.toThrow('needs two ports');
  });

  test.each([
    ['per-packet', 'had the wrong ninth bit'],
    ['never', 'the ninth bit never arrived'],
  ])('fails an adapter whose status is %s, which is refused unless forced', async (status, problem) => {
    await expect(connected({ status })).rejects.toMatchObject(coded('unsuitable'));
    const { a, b } = await connected({ status }, { force: true });
    expect((await all(selfTest(a, b))).map((check) => check.problem).join()).toContain(problem);
  });

  test('tells a wrong speed from a missing wire', async () => {
    const [one, other] = simulatedPair();
    const [a, b] = [await one.open(), await other.open({ baud: 19_200 })];
    expect((await selfTest(a, b).next()).value.problem).toContain('check the wiring and the speed');
    expect((await selfTest(a, (await connected()).b).next()).value.problem).toContain('nothing arrived');
  });
});
