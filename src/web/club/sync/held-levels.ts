import { digest } from '../../../core/digest.ts';
import { sameJson } from '../../../core/json.ts';
import { type LevelStore, storedIds } from '../../storage/level-store.ts';
import type { StoredLevel } from '../../storage/stored-level.ts';
import type { Holder } from './holder.ts';
import { GONE } from './ledger.ts';

/** Reading levels gives way to the page this often. */
const STRETCH_MS = 3;

/** Only the page can reach localStorage, so the worker calls this there. */
export function heldLevels(store: LevelStore): Holder<StoredLevel> {
  // One that cannot be read is still there.
  const printOf = (id: string): string => {
    const level = store.get(id);
    return level ? digest(level) : storedIds().includes(id) ? 'damaged' : GONE;
  };
  let known: { revision: number; prints: Map<string, string> } | undefined;

  return {
    async prints() {
      const revision = store.revision.peek();
      if (store.trouble.peek()) return undefined;
      if (known?.revision === revision) return known.prints;
      const prints = new Map<string, string>();
      let since = performance.now();
      for (const id of storedIds()) {
        prints.set(id, printOf(id));
        if (performance.now() - since < STRETCH_MS) continue;
        await new Promise((resume) => setTimeout(resume));
        since = performance.now();
      }
      known = { revision, prints };
      return prints;
    },

    async read(id) {
      const item = store.get(id);
      return item && { item, print: digest(item) };
    },

    async take(id, level, base) {
      const isUnchanged = printOf(id) === base;
      if (level) {
        if (isUnchanged) store.put(level);
        else store.merge([level]);
      } else if (isUnchanged) store.remove(id);
      if (store.trouble.peek()) throw new Error('this device’s storage is full or blocked');
      return sameJson(store.get(id) ?? null, level) ? printOf(id) : undefined;
    },
  };
}
