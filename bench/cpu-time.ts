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
export async function cpuMsAwaited(work: () => Promise<unknown>, runs = 3): Promise<number> {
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
export function cpuMsInTurn(works: readonly (() => unknown)[]): number[] {
  const rounds = Array.from({ length: 5 }, () => works.map(cpuMs));
  return works.map((_, at) => Math.min(...rounds.map((round) => round[at]!)));
}
