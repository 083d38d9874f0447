/** The least of five runs. */
export function cpuMs(work: () => unknown): number {
  return cpuMsInTurn([work])[0]!;
}

/** The least of five runs of each. They take turns, so that a busy spell on the machine slows them alike. */
export function cpuMsInTurn(works: readonly (() => unknown)[]): number[] {
  const rounds = Array.from({ length: 5 }, () =>
    works.map((work) => {
      const before = process.cpuUsage();
      work();
      const { user, system } = process.cpuUsage(before);
      return (user + system) / 1000;
    }),
  );
  return works.map((_, at) => Math.min(...rounds.map((round) => round[at]!)));
}

/** The least of three runs. */
export async function cpuMsAwaited(work: () => Promise<unknown>): Promise<number> {
  let least = Infinity;
  for (let run = 0; run < 3; run++) {
    const before = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(before);
    least = Math.min(least, (user + system) / 1000);
  }
  return least;
}
