/** One line of the benchmarks' report. */
export type Figure = {
  readonly what: string;
  readonly value: string;
  readonly target?: string;
  readonly met?: boolean;
};

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

export function spread(ms: readonly number[]): string {
  const [median, high, worst] = [0.5, 0.95, 1].map((share) => percentile(ms, share).toFixed(1));
  return `median ${median} ms, 95th percentile ${high} ms, worst ${worst} ms (of ${ms.length})`;
}
