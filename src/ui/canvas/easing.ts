// Each takes how far a movement has got in time, from 0 to 1.

export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}

/** It goes a little too far, and comes back. */
export function overshoot(share: number): number {
  return 1 + 2.7 * (share - 1) ** 3 + 1.7 * (share - 1) ** 2;
}
