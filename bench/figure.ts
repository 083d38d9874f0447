/** One line of the benchmarks' report. */
export type Figure = {
  readonly what: string;
  readonly value: string;
  readonly target?: string;
  readonly met?: boolean;
};
