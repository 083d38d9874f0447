// Apart from the readers of files, which every page would otherwise load for its sake.
import { BadInput } from './bad-input.ts';

/** Call this as soon as a size is known, before the data is in memory. */
export function checkSize(bytes: number, limit: number): void {
  if (bytes > limit) throw new BadInput(`it is larger than the limit of ${limit / (1024 * 1024)} MB`);
}
