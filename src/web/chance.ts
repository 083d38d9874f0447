import { type Below, belowFrom } from '../core/random.ts';

/** `crypto.randomUUID` is missing on plain HTTP, which is how families host. */
export function newId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** For real deals. A seeded generator has too few states to reach every layout of a large board. */
export function trueRandom(): Below {
  const words = new Uint32Array(256);
  let left = 0;
  return belowFrom(() => {
    if (left === 0) left = crypto.getRandomValues(words).length;
    return words[--left]!;
  });
}
