/** How far the others may run ahead of a slow task, for each thread. It bounds the results held in memory. */
const LEAD = 16;
/** A thread that waits for a slow task's turn is kept, with its compiled code. */
const IDLE_MS = 3_600_000;

/** Tasks and results cross between threads, so they must be plain data. */
export type Work<Task, Result> = {
  readonly perform: (task: Task) => Result;
  /**
   * The file whose default export is this `perform`. The build names a game's `commands/worker.ts` GAME-worker,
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
  const { Tinypool } = await import('tinypool');
  const pool = new Tinypool({ minThreads: 0, maxThreads: jobs, idleTimeout: IDLE_MS });
  // The build puts each worker beside this file's bundle.
  const filename = new URL(`${worker}.js`, import.meta.url).href;
  const results: Promise<Result>[] = [];
  try {
    for (const task of tasks) {
      const result: Promise<Result> = pool.run(task, { filename });
      // A failure is thrown when its turn comes, and must not count as unhandled until then.
      result.catch(() => {});
      if (results.push(result) >= jobs * LEAD) yield results.shift()!;
    }
    for (const result of results) yield result;
  } finally {
    await pool.destroy();
  }
}
