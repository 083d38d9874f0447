// Levels in localStorage, on their way into the database. It answers at once, so each edit waits here until the
// database has it, and a page that closes in between loses nothing. Release 0.1.0 kept its levels here for good.
import { digest } from '../../../core/digest.ts';
import { isRecord } from '../../../core/json.ts';
import { openLedger } from './database.ts';
import { type LevelEdit, type LevelTransaction, writeEdit } from './level-database.ts';
import { keysUnder, quietly } from './local-storage.ts';
import { parseStoredLevel, type StoredLevel } from './stored-level.ts';

/** Each 1 is a format version. A key of another version is left alone. */
const EDIT = 'pastimery.level-edit.1.';
const OLD_LEVEL = 'pastimery.level.1.';

/** An edit, and the key that it waits under. */
export type PendingEdit = LevelEdit & { readonly key: string };
/** `stored` is undefined if the text cannot be read. */
export type OldLevel = {
  readonly id: string;
  readonly text: string;
  readonly stored: StoredLevel | undefined;
};

/** Keyed by tab too, so that two tabs on one level do not overwrite each other. */
export function keepPendingEdit(tab: string, edit: LevelEdit): PendingEdit {
  const key = `${EDIT}${tab}.${edit.id}`;
  quietly(() => localStorage.setItem(key, JSON.stringify(edit)));
  return { ...edit, key };
}

export function dropPendingEdit({ key }: PendingEdit): void {
  quietly(() => localStorage.removeItem(key));
}

/** The earliest first. */
export function pendingEdits(): PendingEdit[] {
  const timeOf = ({ stored }: LevelEdit): number => stored?.savedAt ?? Number.MAX_SAFE_INTEGER;
  return entriesUnder(EDIT)
    .flatMap(([rest, text]) => {
      const edit = quietly((): unknown => JSON.parse(text));
      return isEdit(edit) ? { ...edit, key: EDIT + rest } : [];
    })
    .toSorted((a, b) => timeOf(a) - timeOf(b));
}

/** Only `keepPendingEdit` writes under the prefix, so this need only tell an edit from rubble. */
function isEdit(value: unknown): value is LevelEdit {
  return isRecord(value) && 'stored' in value && 'follows' in value;
}

export function oldLevels(): OldLevel[] {
  return entriesUnder(OLD_LEVEL).map(([id, text]) => ({
    id,
    text,
    stored: quietly(() => ({ ...parseStoredLevel(JSON.parse(text)), id })),
  }));
}

/** Takes each version once, however often the move is begun. Resolves to the ids that it changed. */
export async function moveOldLevel(
  transaction: LevelTransaction,
  { id, stored }: OldLevel,
): Promise<string[]> {
  if (!stored) {
    // Without a head it would count as deleted, and the profile's good copy would go too.
    const heads = transaction.objectStore('heads');
    if (!(await heads.get(id))) await heads.put({ id, draft: false, print: 'damaged' });
    return [];
  }
  const [last, print] = [await transaction.objectStore('moved').get(id), digest(stored)];
  if (last?.print === print) return [];
  await transaction.objectStore('moved').put({ print, savedAt: stored.savedAt }, id);
  // A tab of the old release may have gone on editing it.
  const follows = last && last.savedAt <= stored.savedAt ? [last.print] : [];
  return writeEdit(transaction, { id, stored, follows });
}

/** Frees the room of levels that the database has. Whatever is left is tried again by the next page. */
export async function clearOldLevels(moved: readonly OldLevel[]): Promise<void> {
  const readable = moved.filter(({ stored }) => stored);
  if (readable.length === 0) return;
  // A tab of the old release would take them for deleted, and tell the server. This stops it from syncing.
  (await openLedger()).close();
  for (const { id, text } of readable)
    if (localStorage.getItem(OLD_LEVEL + id) === text) localStorage.removeItem(OLD_LEVEL + id);
}

/** The rest of each key, with its text. */
function entriesUnder(prefix: string): [string, string][] {
  return keysUnder(prefix).map((key) => [key.slice(prefix.length), localStorage.getItem(key) ?? '']);
}
