import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { BadInput, codeOf } from '../../../core/bad-input.ts';
import { Refused } from '../refused.ts';
import type { Answer, Jobs, Ready } from './thread.ts';
import { startMeter } from './work-meter.ts';

type Limits = {
  /** On the processor. Past this, the input is at fault. */
  readonly workMs: number;
  /** On the clock. Past this, the host is at fault, and the job may be sent again. */
  readonly waitMs: number;
};

const LIMITS: Limits = { workMs: 10_000, waitMs: 300_000 };
/** A long job may work so many times as long. */
const LONG_TIMES = 10;
const LOOK_MS = 250;
const MEMORY_LIMIT_MB = 512;
const IDLE_MS = 60_000;
/** Each holds an upload in memory. */
const MOST_WAITING = { forOne: 32, inAll: 256 };
/** At least two, so that one player's slow job leaves a thread for the others. */
const THREADS = Math.max(2, Math.min(4, availableParallelism()));

type Job = {
  readonly owner: string;
  readonly call: readonly [name: keyof Jobs, ...values: unknown[]];
  readonly settle: (answer: Answer | Error) => void;
};
type Thread = {
  readonly worker: Worker;
  started?: Ready;
  job?: Job;
  /** The work of its job. Starting the thread is no part of that. */
  meter?: ReturnType<typeof startMeter>;
  timer?: NodeJS.Timeout;
};

/**
 * Runs whatever could be slow away from the thread that serves, under limits of work and memory. A job fails with
 * `BadInput` only if its input is at fault. If the server is busy, it fails with a `Refused` of 429 or 503.
 */
export class Workers {
  readonly #start: () => Worker;
  readonly #limits: Limits;
  readonly #threads = new Set<Thread>();
  #waiting: Job[] = [];

  /** `file` calls `serveJobs`, and gets `data` as its `workerData`. */
  constructor(file: URL, data: unknown, limits = LIMITS) {
    this.#limits = limits;
    const resourceLimits = { maxOldGenerationSizeMb: MEMORY_LIMIT_MB };
    this.#start = () => new Worker(file, { workerData: data, resourceLimits });
  }

  get load(): number {
    return this.#waiting.length + this.#running;
  }

  get #running(): number {
    return [...this.#threads].filter(({ job }) => job).length;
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
        throw new Refused(429, 'too much is being sent at once. Wait for the answers');
      if (this.#waiting.length >= MOST_WAITING.inAll) throw busy();
      const settle: Job['settle'] = (answer) => {
        if (answer instanceof Error) reject(answer);
        else if ('fault' in answer)
          reject(answer.isBadInput ? new BadInput(answer.fault) : new Error(answer.fault));
        // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- it is the result of the job of that name.
        else resolve(answer.result as Awaited<ReturnType<Jobs[Name]>>);
      };
      this.#waiting.push({ owner, call: [name, ...values], settle });
      this.#feed();
    });
  }

  async close(): Promise<void> {
    const stopping = new Refused(503, 'the server is stopping');
    for (const job of this.#waiting.splice(0)) job.settle(stopping);
    await Promise.all([...this.#threads].map((thread) => this.#end(thread, stopping)));
  }

  #feed(): void {
    const threads = [...this.#threads];
    const job = this.#waiting.find(({ owner }) => threads.every((thread) => thread.job?.owner !== owner));
    const thread = job && (threads.find((idle) => !idle.job) ?? (threads.length < THREADS && this.#open()));
    if (!thread) return;
    const others = this.#waiting.filter(({ owner }) => owner !== job.owner);
    this.#waiting = [...others, ...this.#waiting.filter((own) => own.owner === job.owner && own !== job)];
    thread.job = job;
    this.#watch(thread, job);
    thread.worker.postMessage(job.call);
    this.#feed();
  }

  #open(): Thread {
    const thread: Thread = { worker: this.#start() };
    thread.worker.on('message', (message: Ready | Answer) => {
      if ('ready' in message) {
        thread.started = message;
        thread.meter = startMeter(message.ready);
        return;
      }
      thread.job?.settle(message);
      delete thread.job;
      clearTimeout(thread.timer);
      if (this.#threads.has(thread)) thread.timer = setTimeout(() => void this.#end(thread, busy()), IDLE_MS);
      this.#feed();
    });
    thread.worker.on('error', (error) => void this.#end(thread, explain(error)));
    thread.worker.on('exit', () => void this.#end(thread, busy()));
    this.#threads.add(thread);
    return thread;
  }

  #watch(thread: Thread, { call: [name] }: Job): void {
    const { waitMs } = this.#limits;
    const began = performance.now();
    if (thread.started) thread.meter = startMeter(thread.started.ready);
    clearTimeout(thread.timer);
    thread.timer = setInterval(() => {
      const workMs = this.#limits.workMs * (thread.started?.longJobs.includes(name) ? LONG_TIMES : 1);
      // The thread that serves may be busy too.
      if ((thread.meter?.(this.#running + 1) ?? 0) > workMs)
        void this.#end(thread, new BadInput(`it needs more than ${workMs / 1000} seconds of work`));
      else if (performance.now() - began > waitMs) void this.#end(thread, busy());
    }, LOOK_MS);
  }

  async #end(thread: Thread, why: Error): Promise<void> {
    clearTimeout(thread.timer);
    this.#threads.delete(thread);
    thread.job?.settle(why);
    this.#feed();
    await thread.worker.terminate();
  }
}

function busy(): Refused {
  return new Refused(503, 'the server is busy. Try again later');
}

function explain(error: Error): Error {
  if (codeOf(error) === 'ERR_WORKER_OUT_OF_MEMORY')
    return new BadInput(`it needs more than ${MEMORY_LIMIT_MB} MB`);
  return codeOf(error) === 'ERR_WORKER_INIT_FAILED' ? busy() : error;
}
