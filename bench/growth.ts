// A map ten times as large should cost about ten times as much.
import { cpuMsInTurn } from './cpu-time.ts';
import type { Figure } from './figure.ts';

export const MOST_GROWTH = 12;

export type Samples<T> = { readonly small: readonly T[]; readonly large: T };

/**
 * Ten small maps are timed in turn with one large. A lone small one would stay in the processor's cache from run to
 * run and might meet no garbage collection, which is not so in use.
 */
export function samplesOf<T>(make: (size: number) => T): Samples<T> {
  return { small: Array.from({ length: 10 }, () => make(100)), large: make(320) };
}

export async function timeGrowth<T>(
  what: string,
  { small, large }: Samples<T>,
  work: (sample: T) => unknown,
): Promise<Figure> {
  // The results are kept, so that both sides hold as much memory.
  async function workOnEachSmall(): Promise<unknown[]> {
    const results: unknown[] = [];
    for (const sample of small) results.push(await work(sample));
    return results;
  }
  const [all, one] = await cpuMsInTurn([workOnEachSmall, () => work(large)]);
  return growthFigure(`${what} (ms)`, all! / small.length, one!);
}

export function growthFigure(what: string, small: number, large: number): Figure {
  return {
    what: `${what}, at 100×100 and 320×320`,
    value: `${small.toFixed(1)} and ${large.toFixed(1)}: ${(large / small).toFixed(1)} times`,
    target: `at most ${MOST_GROWTH} times`,
    met: large / small <= MOST_GROWTH,
  };
}
