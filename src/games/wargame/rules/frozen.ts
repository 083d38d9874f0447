/** Freezes a value and all inside it, so that scenes can share it. What is already frozen is taken to be so throughout. */
export function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    for (const inner of Array.isArray(value) ? value : Object.values(value)) deepFreeze(inner);
    Object.freeze(value);
  }
  return value;
}
