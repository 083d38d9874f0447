/** For what is only a second copy, or a convenience. The database reports it if storage is blocked or full. */
export function quietly<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** None, if storage is blocked. */
export function keysUnder(prefix: string): string[] {
  return (quietly(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));
}
