// A page that is closing gets no time to finish a database write, but localStorage answers at once.
// So a hidden page leaves its play here too, and the next one to start moves it into the database.
import { DATABASE_VERSION } from './database.ts';
import type { Save } from './save.ts';

const PREFIX = `pastimery.stash.${DATABASE_VERSION}.`;

/** Keyed by stamp, so that two tabs on one play do not overwrite each other. */
export function stash(save: Save): void {
  quietly(() => localStorage.setItem(PREFIX + save.stamp, JSON.stringify(save)));
}

/** Drops the stashed copies that a stored save has overtaken. */
export function unstash({ stamp, follows }: Save): void {
  for (const overtaken of [stamp, ...follows]) quietly(() => localStorage.removeItem(PREFIX + overtaken));
}

export function stashedSaves(): Save[] {
  const keys = quietly(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => quietly((): unknown => JSON.parse(localStorage.getItem(key) ?? '')))
    .filter(isSave)
    .toSorted((a, b) => a.play.summary.playedAt - b.play.summary.playedAt);
}

/** Only this release's own code writes under the prefix, so this need only tell a save from rubble. */
function isSave(value: unknown): value is Save {
  return typeof value === 'object' && value !== null && 'play' in value && 'follows' in value;
}

/** The stash is only a second copy. The database reports it if storage is blocked or full. */
export function quietly<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
