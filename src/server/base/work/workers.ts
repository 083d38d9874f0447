import { MessageChannel, type MessagePort, type ResourceLimits } from 'node:worker_threads';
import { Tinypool } from 'tinypool';
import { BadInput, PhrasedError, codeOf } from '../../../core/bad-input.ts';
import { phrase } from '../../../core/language.ts';
import { Refused } from '../refused.ts';
import type { Answer, Call, Jobs, Started } from './thread.ts';
import { startMeter } from './work-meter.ts';
import { memoryOf } from '../memory.ts';

type Limits = {
  /** On the processor. Past this, the input is at fault. */
  readonly workMs: number;
  /** On the clock. Past this, the host is at fault, and the job may be sent again. */
  readonly waitMs: number;
  readonly heap?: ResourceLimits;
};

export const LIMITS: Limits = { workMs: 10_000, waitMs: 300_000 };
/** A long job may work so many times as long. */
const LONG_TIMES = 10;
const LOOK_MS = 250;
const IDLE_MS = 60_000;
/** Each holds an upload in memory. */
const MOST_WAITING = { forOne: 32, inAll: 256 };
const USUAL = memoryOf();

type Job = Omit<Call, 'port'> & {
  readonly owner: string;
  readonly settle: (answer: Answer | Error) => void;
  /** Ends it, and the thread that has it. The reason is what it fails with. */
  readonly stop: AbortController;
  started?: Started;
};

/**
 * Runs whatever could be slow away from the thread that serves, under limits of work and memory. A job fails with
 * `BadInput` only if its input is at fault. If the server is busy, it fails with a `Refused` of 429 or 503.
 */
export class Workers {
  readonly #pool: Tinypool;
  readonly #limits: Limits;
  /** By owner. The pool is given only what it has threads for, because its own queue knows nothing of turns. */
  readonly #running = new Map<string, Job>();
  #waiting: Job[] = [];
  readonly #threads: number;
  readonly #withOneThread: () => Workers;
  #resident: Workers | undefined;

  /** The default export of `file` is a `JobHandler`. It gets `data` as `Tinypool.workerData`. */
  constructor(file: URL, data: unknown, limits = LIMITS, threads = USUAL.jobThreads) {
    this.#threads = threads;
    this.#withOneThread = () => new Workers(file, data, limits, 1);
    this.#limits = limits;
    this.#pool = new Tinypool({
      filename: String(file),
      workerData: data,
      minThreads: 0,
      maxThreads: threads,
      idleTimeout: IDLE_MS,
      resourceLimits: limits.heap ?? USUAL.heap,
      // A thread that waited on an atomic would never close the ports of its old jobs.
      useAtomics: false,
    });
    // A thread has failed with no job in hand, most likely as it started. What waits for it would wait in vain.
    this.#pool.on('error', (error: Error) => {
      for (const { started, stop } of this.#running.values())
        if (!started) stop.abort(explain(error, limits));
    });
  }

  get load(): number {
    return this.#waiting.length + this.#running.size;
  }

  /** One more thread, for jobs that keep something in memory from one call to the next. It may be lost at any time. */
  get resident(): Workers {
    return (this.#resident ??= this.#withOneThread());
  }

  /** An owner has one job running at a time, and owners take turns. */
  run<Name extends keyof Jobs>(
    owner: string,
    name: Name,
    ...values: Parameters<Jobs[Name]>
  ): Promise<Awaited<ReturnType<Jobs[Name]>>> {
    return new Promise((resolve, reject) => {
      const own = this.#waiting.filter((job) => job.owner === owner).length;
      if (own >= MOST_WAITING.forOne)
        throw new Refused(429, phrase('too much is being sent at once. Wait for the answers'));
      if (this.#waiting.length >= MOST_WAITING.inAll) throw busy();
      const settle: Job['settle'] = (answer) => {
        if (answer instanceof Error) reject(answer);
        else if ('fault' in answer)
          reject(answer.isBadInput ? new BadInput(answer.fault) : new PhrasedError(answer.fault));
        // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- it is the result of the job of that name.
        else resolve(answer.result as Awaited<ReturnType<Jobs[Name]>>);
      };
      this.#waiting.push({ owner, name, values, settle, stop: new AbortController() });
      this.#feed();
    });
  }

  async close(): Promise<void> {
    const stopping = new Refused(503, phrase('the server is stopping'));
    for (const job of this.#waiting.splice(0)) job.settle(stopping);
    for (const { stop } of this.#running.values()) stop.abort(stopping);
    await Promise.all([this.#pool.destroy(), this.#resident?.close()]);
  }

  #feed(): void {
    const job = this.#waiting.find(({ owner }) => !this.#running.has(owner));
    if (!job || this.#running.size >= this.#threads) return;
    const others = this.#waiting.filter(({ owner }) => owner !== job.owner);
    this.#waiting = [...others, ...this.#waiting.filter((own) => own.owner === job.owner && own !== job)];
    this.#running.set(job.owner, job);
    void this.#perform(job).then((answer) => {
      this.#running.delete(job.owner);
      job.settle(answer);
      this.#feed();
    });
  }

  #perform(job: Job): Promise<Answer | Error> {
    const { signal } = job.stop;
    const { port1, port2: port } = new MessageChannel();
    const watch = this.#watch(job, port1);
    const call: Call = { name: job.name, values: job.values, port };
    return this.#pool
      .run(call, { signal, transferList: [port, ...job.values.flatMap(bufferToMove)] })
      .catch((error: Error): Error => (signal.aborted ? signal.reason : explain(error, this.#limits)))
      .finally(() => {
        clearInterval(watch);
        port1.close();
      });
  }

  #watch(job: Job, port: MessagePort): NodeJS.Timeout {
    const began = performance.now();
    // Starting a thread is no part of a job's work.
    let meter: ReturnType<typeof startMeter> | undefined;
    port.once('message', (started: Started) => {
      job.started = started;
      meter = startMeter(started.thread);
    });
    return setInterval(() => {
      const workMs = this.#limits.workMs * (job.started?.isLong ? LONG_TIMES : 1);
      // The thread that serves may be busy too.
      if ((meter?.(this.#running.size + 1) ?? 0) > workMs)
        job.stop.abort(
          new BadInput(phrase('it needs more than {seconds} seconds of work', { seconds: workMs / 1000 })),
        );
      else if (performance.now() - began > this.#limits.waitMs) job.stop.abort(busy());
    }, LOOK_MS);
  }
}

const givenUp = new WeakSet<Uint8Array>();

/** Marks a value of a job as no longer needed here, so that it is moved rather than copied. It must own its buffer. */
export function handedOver(bytes: Uint8Array): Uint8Array {
  givenUp.add(bytes);
  return bytes;
}

function bufferToMove(value: unknown): ArrayBuffer[] {
  return value instanceof Uint8Array && givenUp.has(value) && value.buffer instanceof ArrayBuffer
    ? [value.buffer]
    : [];
}

function busy(): Refused {
  return new Refused(503, phrase('the server is busy. Try again later'));
}

function explain(error: Error, { heap = USUAL.heap }: Limits): Error {
  if (codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY')
    return new BadInput(phrase('it needs more than {limit} MB', { limit: heap.maxOldGenerationSizeMb }));
  return codeOf(error) === 'ERR_WORKER_INIT_FAILED' ? busy() : error;
}
