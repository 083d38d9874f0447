import { digest } from '../../../core/digest.ts';
import { sameJson } from '../../../core/json.ts';
import { mergeLevel, writeEdit, writeLevel } from '../../base/storage/level-database.ts';
import type { LevelStore } from '../../base/storage/level-store.ts';
import type { StoredLevel } from '../../base/storage/stored-level.ts';
import { GONE, type Holder } from './ledger.ts';

/** Only the page knows of levels that are still on their way into the database, so the worker calls this there. */
export function heldLevels(store: LevelStore): Holder<StoredLevel> {
  return {
    async prints() {
      const heads = await store.savedHeads();
      return heads && new Map(heads.map(({ id, print }) => [id, print]));
    },

    async read(id) {
      const item = await store.read(id);
      return item && { item, print: digest(item) };
    },

    async take(id, theirs, base) {
      let print: string | undefined;
      await store.change(async (transaction) => {
        const printNow = async (): Promise<string> =>
          (await transaction.objectStore('heads').get(id))?.print ?? GONE;
        const isUnchanged = (await printNow()) === base;
        const added = theirs && (await (isUnchanged ? writeLevel : mergeLevel)(transaction, theirs));
        const removed =
          !theirs && isUnchanged ? await writeEdit(transaction, { id, stored: null, follows: [base] }) : [];
        const here = await transaction.objectStore('levels').get(id);
        if (sameJson(here ?? null, theirs)) print = await printNow();
        return added ? [added.id] : removed;
      });
      return print;
    },
  };
}
