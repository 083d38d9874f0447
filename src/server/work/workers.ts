import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { BadInput } from '../../core/bad-input.ts';
import { Refused } from '../http/refused.ts';
import type { Answer, Jobs } from './jobs.ts';

const TIME_LIMIT_MS = 10_000;
const MEMORY_LIMIT_MB = 512;
const IDLE_MS = 60_000;
/** Each holds an upload in memory. */
const MOST_WAITING = { forOne: 32, inAll: 256 };
/** At least two, so that one player's slow job leaves a thread for the others. */
const THREADS = Math.max(2, Math.min(4, availableParallelism()));

type Job = {
  readonly owner: string;
  readonly call: readonly unknown[];
  readonly settle: (answer: Answer | Error) => void;
};
type Thread = { readonly worker: Worker; job?: Job; timer?: NodeJS.Timeout };

/** Runs whatever could be slow away from the thread that serves, under limits of time and memory. */
export class Workers {
  readonly #start: () => Worker;
  readonly #threads = new Set<Thread>();
  #waiting: Job[] = [];

  /** `file` calls `serveJobs`, and gets `data` as its `workerData`. */
  constructor(file: URL, data: unknown) {
    const resourceLimits = { maxOldGenerationSizeMb: MEMORY_LIMIT_MB };
    this.#start = () => new Worker(file, { workerData: data, resourceLimits });
  }

  get load(): number {
    return this.#waiting.length + [...this.#threads].filter(({ job }) => job).length;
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
      if (this.#waiting.length >= MOST_WAITING.inAll)
        throw new Refused(503, 'the server is busy. Try again later');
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
    this.#endAfter(thread, TIME_LIMIT_MS);
    thread.worker.postMessage(job.call);
    this.#feed();
  }

  #open(): Thread {
    const thread: Thread = { worker: this.#start() };
    thread.worker.on('message', (answer: Answer) => {
      thread.job?.settle(answer);
      delete thread.job;
      if (this.#threads.has(thread)) this.#endAfter(thread, IDLE_MS);
      this.#feed();
    });
    thread.worker.on('error', (error: NodeJS.ErrnoException) => {
      const isTooLarge = error.code === 'ERR_WORKER_OUT_OF_MEMORY';
      void this.#end(thread, isTooLarge ? new BadInput(`it needs more than ${MEMORY_LIMIT_MB} MB`) : error);
    });
    this.#threads.add(thread);
    return thread;
  }

  #endAfter(thread: Thread, ms: number): void {
    clearTimeout(thread.timer);
    thread.timer = setTimeout(() => {
      void this.#end(
        thread,
        new BadInput(`it takes longer than the limit of ${TIME_LIMIT_MS / 1000} seconds`),
      );
    }, ms);
  }

  async #end(thread: Thread, why: Error): Promise<void> {
    clearTimeout(thread.timer);
    this.#threads.delete(thread);
    thread.job?.settle(why);
    this.#feed();
    await thread.worker.terminate();
  }
}
