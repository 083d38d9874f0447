/** Whatever is stored or sent is plain JSON, so that it outlives the code that made it. */
export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/** Compares as text, so the order of keys counts. Parsers always write keys in one order. */
export function sameJson(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
