// Reading a record takes far longer than reading its bytes. So a long list of summaries is also kept as one record, a
// pack, beside the ids of the plays that have changed since. Packs can be thrown away at any time.
import type { Pack, Transaction } from './database.ts';
import { inProgress, type Summary } from './saved-play.ts';

/** In place of a game's id: the daily and the unfinished plays of all games. */
export const CURRENT = '/current';
/** So many records are quick enough to read one by one. */
const MOST_LOOSE = 50;
/** With so many changes, as after an import, a pack is of no use. */
export const TOO_MANY_CHANGES = 500;

export function isIn(list: string, summary: Summary): boolean {
  return list === CURRENT ? summary.daily !== undefined || inProgress(summary) : summary.game === list;
}

export function latestFirst(a: Summary, b: Summary): number {
  return b.playedAt - a.playedAt || (a.id < b.id ? -1 : 1);
}

/** In no order. `isSlow` says that it is time to pack them afresh. */
export async function readList<Mode extends IDBTransactionMode>(
  transaction: Transaction<Mode>,
  list: string,
): Promise<{ summaries: Summary[]; isSlow: boolean }> {
  const [pack, changed] = await Promise.all([
    transaction.objectStore('packs').get(list),
    transaction.objectStore('changed').getAllKeys(null, TOO_MANY_CHANGES),
  ]);
  const store = transaction.objectStore('summaries');
  const isPacked = pack !== undefined && changed.length < TOO_MANY_CHANGES;
  const heads = await (isPacked
    ? Promise.all(changed.map((id) => store.get(id)))
    : store.index('game').getAll(list === CURRENT ? null : list));
  const outdated = new Set(changed);
  return {
    summaries: [
      ...heads.flatMap((head) => (head && isIn(list, head.summary) ? head.summary : [])),
      ...(isPacked ? unpacked(pack).filter(({ id }) => !outdated.has(id)) : []),
    ],
    isSlow: heads.length > MOST_LOOSE,
  };
}

function unpacked({ count, fields }: Pack): Summary[] {
  const rows = Array.from({ length: count }, (): Record<string, unknown> => ({}));
  for (const { name, values, picks } of fields) {
    for (let row = 0; row < count; row++) {
      const value = values[picks[row]!];
      if (value !== undefined) rows[row]![name] = value;
    }
  }
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the fields are those of the summaries that were packed.
  return rows as Summary[];
}
