import { Duplex } from 'node:stream';
import type { Adapter } from './adapter.ts';
import { checkWhole, hasCode, NineBitError } from './errors.ts';
import { Inbox } from './inbox.ts';
import type { Line, Settings } from './line.ts';
import { checkWait, LONGEST_TIMER, sleep, type Wait, watch } from './waiting.ts';
import { checkAll, type Method, type NinthBit, PARITIES, type Received, type Run, runsOf } from './words.ts';

export type ReadOptions = Wait & {
  /** Wait for exactly this many, faults included. Without it, take all that has come, and at least one. */
  readonly count?: number;
};

/** A line queues well under a second of words, so one that takes this long to drain has stuck. */
const STUCK_MS = 3000;

/** An open port. It reads ahead all the time, up to its buffer, so that a slow reader loses nothing. */
export class Port implements AsyncIterable<Received> {
  readonly path: string;
  readonly baud: number;
  readonly method: Method;
  readonly #line: Line;
  readonly #buffer: number;
  readonly #inbox: Inbox;
  /** Aborted, with the reason, once the port is closed or has failed. */
  readonly #life = new AbortController();
  readonly #writes = new Set<AbortController>();
  readonly #reading: Promise<void> | undefined;
  readonly #stopWatching: () => void;
  #writing: Promise<void> = Promise.resolve();
  #released: Promise<void> | undefined;
  #parity: NinthBit;

  /** @internal */
  constructor(path: string, line: Line, { baud, buffer, sendOnly, signal }: Settings) {
    this.path = path;
    this.baud = baud;
    this.method = line.method;
    this.#line = line;
    this.#buffer = buffer;
    this.#parity = PARITIES[line.method].resting;
    this.#inbox = new Inbox(buffer);
    this.#stopWatching = watch({ signal }, path, (reason) => this.#end(reason));
    if (sendOnly) this.#inbox.end(new NineBitError('invalid', `${path}: it was opened only to send`));
    else this.#reading = this.#readAhead();
  }

  // These two are for the self-test. They are static because users are given only the type of a port.

  /** @internal */
  static adapterOf(port: Port): Adapter | undefined {
    return port.#line.adapter;
  }

  /** @internal */
  static sendRun(port: Port, run: Run, wait: Wait): Promise<void> {
    return port.#send([run], wait);
  }

  /** Resolves once the words have left and the port is ready to receive. If any is out of range, none is sent. */
  async write(words: Iterable<number>, wait: Wait = {}): Promise<void> {
    await this.#send(runsOf(checkAll('word', words, 511), this.method), wait);
  }

  /** Holds the line low. MDB resets its bus with at least 100 ms. */
  async sendBreak(ms = 100, wait: Wait = {}): Promise<void> {
    checkWhole('the length of a break', ms, 1, LONGEST_TIMER);
    await this.#inTurn(wait, async (signal) => {
      await this.#line.setBreak(true);
      await sleep(ms, signal).finally(() => this.#line.setBreak(false));
    });
  }

  /** A read that times out or is aborted takes nothing. */
  async read(options: ReadOptions = {}): Promise<Received[]> {
    const { count } = options;
    if (count !== undefined) checkWhole('count', count, 1, this.#buffer);
    checkWait(options);
    return this.#inbox.take(count ?? 1, count ?? Infinity, options, `${this.path}: the read`);
  }

  /** Ends when the port is closed. The time-out is for each word, and leaving the loop loses none. */
  async *words(wait: Wait = {}): AsyncGenerator<Received, void> {
    const one = { ...wait, count: 1 };
    for (;;) {
      const received = await this.read(one).catch(unlessClosed);
      if (!received) return;
      yield received[0]!;
    }
  }

  [Symbol.asyncIterator](): AsyncGenerator<Received, void> {
    return this.words();
  }

  /** An object stream that gives words and faults, and takes words or lists of them. Destroying it closes the port. */
  stream(): Duplex {
    const stream: Duplex = new Duplex({
      objectMode: true,
      // A stream that fails drops what it holds, so it must ask for more only when it holds nothing.
      readableHighWaterMark: 0,
      writableHighWaterMark: 1024,
      read: () => {
        this.read()
          .catch(unlessClosed)
          .then((received) => {
            for (const item of received ?? [null]) stream.push(item);
          })
          .catch((error: Error) => stream.destroy(error));
      },
      writev: (chunks, done) => {
        const words = chunks.flatMap(({ chunk }) => (chunk?.[Symbol.iterator] ? [...chunk] : [chunk]));
        this.write(words).then(() => done(), done);
      },
      destroy: (error, done) => void this.close().then(() => done(error), done),
    });
    return stream;
  }

  /** Cancels reads and writes, drops what is unread, and restores the port's settings. It may be called again. */
  async close(): Promise<void> {
    const closed = new NineBitError('closed', `${this.path}: the port is closed`);
    this.#inbox.clear();
    this.#end(closed);
    this.#inbox.end(closed);
    await this.#released;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #readAhead(): Promise<void> {
    const { signal } = this.#life;
    try {
      for (;;) {
        await this.#inbox.room(signal);
        const received = await this.#line.read(signal);
        signal.throwIfAborted();
        this.#inbox.add(received);
      }
    } catch (error) {
      this.#end(error);
    }
  }

  #send(runs: Iterable<Run>, wait: Wait): Promise<void> {
    return this.#inTurn(wait, async (signal) => {
      for (const { parity, bytes } of runs) {
        await this.#switchTo(parity);
        await this.#line.write(bytes, signal);
        await this.#line.drain(signal);
      }
    });
  }

  /** Writes never interleave. A cancelled one rejects at once, but keeps its turn until the line is at rest. */
  async #inTurn(wait: Wait, send: (signal: AbortSignal) => Promise<void>): Promise<void> {
    checkWait(wait);
    this.#life.signal.throwIfAborted();
    const write = new AbortController();
    const release = watch(wait, `${this.path}: the write`, (reason) => write.abort(reason));
    this.#writes.add(write);
    this.#writing = this.#writing.then(() => this.#sendAndRest(send, write.signal));
    await new Promise((resolve) => {
      write.signal.addEventListener('abort', resolve);
      void this.#writing.then(resolve);
    });
    release();
    this.#writes.delete(write);
    write.signal.throwIfAborted();
  }

  async #sendAndRest(send: (signal: AbortSignal) => Promise<void>, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    try {
      await send(signal).catch((error: unknown) => {
        if (!signal.aborted || error !== signal.reason) throw error;
        return this.#drainAfterCancelling();
      });
      await this.#switchTo(PARITIES[this.method].resting);
    } catch (error) {
      this.#end(error);
    }
  }

  /** Words already queued must leave in their own parity. If they will not, the port is given up. */
  async #drainAfterCancelling(): Promise<void> {
    const patience = new AbortController();
    const stuck = new NineBitError('system', `${this.path}: the port has stopped sending`);
    const timer = setTimeout(() => patience.abort(stuck), STUCK_MS);
    await this.#line.drain(patience.signal).finally(() => clearTimeout(timer));
  }

  async #switchTo(parity: NinthBit): Promise<void> {
    if (parity === this.#parity) return;
    await this.#line.setParity(parity);
    this.#parity = parity;
  }

  /** A port that fails lets go of its descriptor without waiting for `close`. */
  #end(reason: unknown): void {
    if (this.#life.signal.aborted) return;
    this.#life.abort(reason);
    this.#stopWatching();
    this.#inbox.end(reason);
    for (const write of this.#writes) write.abort(reason);
    this.#released = Promise.all([this.#reading, this.#writing]).then(() => this.#line.close());
    // It is for `close` to report a failure, if anyone calls it.
    this.#released.catch(() => {});
  }
}

function unlessClosed(error: unknown): undefined {
  if (!hasCode(error, 'closed')) throw error;
}
