// A page that is closing gets no time to finish a database write, but localStorage answers at once.
// So a hidden page leaves its play here too, and the next one to start moves it into the database.
import { keysUnder, quietly } from './local-storage.ts';
import type { Save } from './save.ts';

/** The 1 is the format version. */
const PREFIX = 'pastimery.stash.1.';

/** Keyed by stamp, so that two tabs on one play do not overwrite each other. False if there was no room. */
export function keepPendingSave(save: Save): boolean {
  const keep = (): true => {
    localStorage.setItem(PREFIX + save.stamp, JSON.stringify(save));
    return true;
  };
  return quietly(keep) ?? false;
}

/** Drops the pending copies that a stored save has overtaken. */
export function dropPendingSave({ stamp, follows }: Save): void {
  for (const overtaken of [stamp, ...follows]) quietly(() => localStorage.removeItem(PREFIX + overtaken));
}

export function pendingSaves(): Save[] {
  return keysUnder(PREFIX)
    .map((key) => quietly((): unknown => JSON.parse(localStorage.getItem(key) ?? '')))
    .filter(isSave)
    .toSorted((a, b) => a.play.summary.playedAt - b.play.summary.playedAt);
}

/** Only this release's own code writes under the prefix, so this need only tell a save from rubble. */
function isSave(value: unknown): value is Save {
  return typeof value === 'object' && value !== null && 'play' in value && 'follows' in value;
}
