/** Whatever is stored or sent is plain JSON, so that it outlives the code that made it. */
export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

/** Compares as text, so the order of keys counts. Parsers always write keys in one order. */
export function sameJson(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** An object with named fields, and not a list. */
export function isRecord(value: unknown): value is Readonly<Record<string, Json>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Freezes a value and all inside it, so that scenes can share it. What is already frozen is taken to be so throughout. */
export function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    for (const inner of Array.isArray(value) ? value : Object.values(value)) deepFreeze(inner);
    Object.freeze(value);
  }
  return value;
}
