import { sameJson } from '../../../core/json.ts';
import { newId } from '../../base/random.ts';
import {
  change,
  type Database,
  deletePlay,
  openDatabase,
  readPlay,
  STORES,
  type Transaction,
  writePlay,
} from '../../base/storage/database.ts';
import { leadsTo, mergePlay } from '../../base/storage/merge.ts';
import type { SavedPlay, Summary } from '../../base/storage/saved-play.ts';
import { GONE, type Holder } from './ledger.ts';

export type HeldPlays = Holder<SavedPlay> & {
  /** The ids of those that have a right to a place in a table, the latest first. */
  ranked(): Promise<string[]>;
};

/** A stamp changes with every move, but not when only time has passed. */
function printOf({ summary, stamp }: { summary: Summary; stamp: string }): string {
  return `${stamp} ${summary.ms}`;
}

/** Lends the stored plays to `use`, and tells the tabs of what it changes. */
export async function withPlays<T>(use: (plays: HeldPlays) => Promise<T>): Promise<T> {
  const database = await openDatabase(() => undefined);
  const tabs = new BroadcastChannel('pastimery.plays');
  let changed = false;
  try {
    return await use({
      ...reading(database),
      async take(id, play, base) {
        const { before, after } = await change(database, (transaction) =>
          takePlay(transaction, id, play, base),
        );
        changed = true;
        // A tab may have it on its table. Each message makes the tabs read their lists again, so new plays share one.
        if (before && after && after.stamp !== before.stamp) tabs.postMessage({ id, stamp: after.stamp });
        if (!after) return GONE;
        return sameJson(after.play, play) ? printOf({ ...after, ...after.play }) : undefined;
      },
    });
  } finally {
    if (changed) tabs.postMessage({});
    tabs.close();
    database.close();
  }
}

function reading(database: Database): Omit<HeldPlays, 'take'> {
  return {
    prints: async () =>
      new Map((await database.getAll('summaries')).map((head) => [head.summary.id, printOf(head)])),
    ranked: async () =>
      (await database.getAll('summaries'))
        .flatMap(({ summary }) => (summary.rank ? summary : []))
        .toSorted((a, b) => b.playedAt - a.playedAt)
        .map(({ id }) => id),
    async read(id) {
      const stored = await readPlay(database.transaction(STORES), id);
      return stored && { item: stored.play, print: printOf({ ...stored, ...stored.play }) };
    },
  };
}

type Stored = Awaited<ReturnType<typeof readPlay>>;

async function takePlay(
  transaction: Transaction<'readwrite'>,
  id: string,
  theirs: SavedPlay | null,
  base: string | undefined,
): Promise<{ before: Stored; after: Stored }> {
  const before = await readPlay(transaction, id);
  const isUnchanged = before !== undefined && printOf({ ...before, ...before.play }) === base;
  if (!theirs) {
    if (isUnchanged) await deletePlay(transaction, id);
  } else if (!sameJson(before?.play, theirs)) {
    const ours = isUnchanged ? undefined : before?.play;
    if (ours && takesPrecedence(ours, theirs)) await mergePlay(transaction, theirs);
    else {
      await writePlay(transaction, { play: theirs, stamp: newId() });
      if (ours) await mergePlay(transaction, ours);
    }
  }
  return { before, after: await readPlay(transaction, id) };
}

/**
 * Of two ways that a play went, the one that branches off counts as assisted. That is the later to reach the
 * server, unless it alone was finished: a stray move elsewhere must not cost a record.
 */
function takesPrecedence(ours: SavedPlay, theirs: SavedPlay): boolean {
  if (leadsTo(ours, theirs)) return false;
  return leadsTo(theirs, ours) || (ours.summary.finished && !theirs.summary.finished);
}
