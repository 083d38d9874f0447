/** Milliseconds of this process's CPU time. */
export function cpuMs(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The least of several runs, by when the engine has compiled the code. */
export function leastCpuMs(work: () => unknown, runs = 5): number {
  return Math.min(...Array.from({ length: runs }, () => cpuMs(work)));
}

/** The least of several runs. */
export async function cpuMsAwaited(work: () => unknown, runs = 3): Promise<number> {
  let least = Infinity;
  for (let run = 0; run < runs; run++) {
    const before = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(before);
    least = Math.min(least, (user + system) / 1000);
  }
  return least;
}

/** The least of five runs of each. They take turns, so that a busy spell on the machine slows them alike. */
export async function cpuMsInTurn(works: readonly (() => unknown)[]): Promise<number[]> {
  const least = works.map(() => Infinity);
  for (let round = 0; round < 5; round++)
    for (const [at, work] of works.entries()) least[at] = Math.min(least[at]!, await cpuMsAwaited(work, 1));
  return least;
}
