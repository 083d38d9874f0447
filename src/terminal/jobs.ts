import { parentPort, Worker } from 'node:worker_threads';

/** How far the others may run ahead of a slow task, for each thread. It bounds the results held in memory. */
const LEAD = 16;

/** Tasks and results cross between threads, so they must be plain data. */
export type Work<Task, Result> = {
  readonly perform: (task: Task) => Result;
  /**
   * The file that passes this same work to `serveJobs`. The build names a game's `commands/worker.ts` GAME-worker,
   * and its `commands/x-worker.ts` GAME-x-worker.
   */
  readonly worker: `${string}-worker`;
};

/** Yields the results in the order of the tasks, which it takes only as it needs them. One job needs no thread. */
export async function* runJobs<Task, Result>(
  { perform, worker }: Work<Task, Result>,
  tasks: Iterable<Task>,
  jobs: number,
): AsyncGenerator<Result> {
  if (jobs <= 1) {
    for (const task of tasks) yield perform(task);
    return;
  }
  // The build puts each worker beside this file's bundle.
  const pool = new Pool<Task, Result>(new URL(`${worker}.js`, import.meta.url), jobs);
  const results: Promise<Result>[] = [];
  try {
    for (const task of tasks) {
      const result = pool.perform(task);
      // A failure is thrown when its turn comes, and must not count as unhandled until then.
      result.catch(() => {});
      if (results.push(result) >= jobs * LEAD) yield results.shift()!;
    }
    for (const result of results) yield result;
  } finally {
    await pool.close();
  }
}

/** All that a worker file has to do. */
export function serveJobs<Task, Result>({ perform }: Work<Task, Result>): void {
  parentPort?.on('message', (task: Task) => parentPort?.postMessage(perform(task)));
}

type Job<Task, Result> = {
  readonly task: Task;
  readonly resolve: (result: Result) => void;
  readonly reject: (error: unknown) => void;
};

/** Starts threads as they are needed, and gives each the next task when it is free. */
class Pool<Task, Result> {
  readonly #file: URL;
  readonly #size: number;
  readonly #waiting: Job<Task, Result>[] = [];
  /** Every thread, with the job that it has in hand. */
  readonly #threads = new Map<Worker, Job<Task, Result> | undefined>();

  constructor(file: URL, size: number) {
    this.#file = file;
    this.#size = size;
  }

  perform(task: Task): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ task, resolve, reject });
      const idle = [...this.#threads].find(([, job]) => job === undefined)?.[0];
      if (idle) this.#feed(idle);
      else if (this.#threads.size < this.#size) this.#feed(this.#start());
    });
  }

  async close(): Promise<void> {
    this.#waiting.length = 0;
    await Promise.all([...this.#threads.keys()].map((thread) => thread.terminate()));
  }

  #start(): Worker {
    const thread = new Worker(this.#file);
    thread.on('message', (result: Result) => {
      this.#threads.get(thread)?.resolve(result);
      this.#feed(thread);
    });
    thread.on('error', (error) => this.#threads.get(thread)?.reject(error));
    return thread;
  }

  #feed(thread: Worker): void {
    const job = this.#waiting.shift();
    this.#threads.set(thread, job);
    if (job) thread.postMessage(job.task);
  }
}
