import { hashWords, type Words } from './digest.ts';

/** Draws a whole number from 0 up to, but not including, `limit`. Each is equally likely. */
export type Below = (limit: number) => number;

/** The same seed gives the same draws in every engine and every release, so rules may keep a seed in a setup. */
export function seededRandom(seed: number | string): Below {
  return belowFrom(xoshiro128(hashWords(String(seed))));
}

/** For real deals: a seeded generator has too few states to reach every layout of a large board. */
export function unseededRandom(fill: (words: Uint32Array<ArrayBuffer>) => Uint32Array): Below {
  const words = new Uint32Array(256);
  let left = 0;
  return belowFrom(() => {
    if (left === 0) left = fill(words).length;
    return words[--left]!;
  });
}

const WORD_VALUES = 0x1_0000_0000;

/** Builds fair draws on any source of 32-bit words. */
export function belowFrom(nextWord: () => number): Below {
  return (limit) => {
    if (!Number.isInteger(limit) || limit < 1 || limit > WORD_VALUES) {
      throw new RangeError(`Cannot draw below ${limit}`);
    }
    // Words in the last, incomplete run of `limit` values would favour the low results.
    for (;;) {
      const word = nextWord();
      // Several times quicker than `%` on numbers this large.
      const run = Math.floor(word / limit) * limit;
      if (run + limit <= WORD_VALUES) return word - run;
    }
  };
}

/** Blackman and Vigna's xoshiro128** generator. */
export function xoshiro128([a, b, c, d]: Words): () => number {
  return () => {
    const word = Math.imul(rotateLeft(Math.imul(b, 5), 7), 9) >>> 0;
    const shifted = b << 9;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = rotateLeft(d, 11);
    return word;
  };
}

function rotateLeft(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

/** There must be at least one. */
export function oneOf<T>(items: readonly T[], below: Below): T {
  return items[below(items.length)]!;
}

export function shuffled<T>(items: readonly T[], below: Below): T[] {
  return sample(items, items.length, below);
}

/** Picks `count` items without repeats, every choice and order equally likely. */
export function sample<T>(items: readonly T[], count: number, below: Below): T[] {
  const pool = [...items];
  for (let i = 0; i < count; i++) {
    const j = i + below(pool.length - i);
    [pool[i], pool[j]] = [pool[j]!, pool[i]!];
  }
  return pool.slice(0, count);
}
