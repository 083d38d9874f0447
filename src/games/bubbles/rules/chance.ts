import { belowFrom, xoshiro128 } from '../../../core/random.ts';

/** Each use of chance has its own stream, so one cannon's bubbles do not depend on when the other fires. No game has both rows and strays. */
export const Stream = { cannon: 0, appearing: 2, mystery: 3, rows: 2 } as const;

/** The draws for the nth use of a stream. Having no state to carry, a board is cheap to copy. */
export function chance(seed: number, stream: number, nth: number): (limit: number) => number {
  const mixed = (salt: number): number => mix(mix(seed ^ salt) + mix(nth * 4 + stream + salt));
  return belowFrom(xoshiro128([mixed(1), mixed(0x3c6ef372), mixed(0x5be0cd19), mixed(0x1f83d9ab) | 1]));
}

function mix(word: number): number {
  let bits = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
