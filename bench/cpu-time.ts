/** Milliseconds of this process's CPU time. */
export function cpuMs(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The least of five runs. */
export function leastCpuMs(work: () => unknown): number {
  return Math.min(...Array.from({ length: 5 }, () => cpuMs(work)));
}
