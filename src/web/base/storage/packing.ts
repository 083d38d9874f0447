import { change, type Database, type Pack } from './database.ts';
import { latestFirst, readList, TOO_MANY_CHANGES } from './packs.ts';
import type { Summary } from './saved-play.ts';

/** Packs a list. The others share its record of changes, so they are brought up to date too, or dropped if that is slow. */
export function repack(database: Database, list: string): Promise<void> {
  return change(database, async (transaction) => {
    const [packs, changed] = [transaction.objectStore('packs'), transaction.objectStore('changed')];
    const count = await changed.count();
    if (count >= TOO_MANY_CHANGES) await packs.clear();
    for (const each of new Set([list, ...(count > 0 ? await packs.getAllKeys() : [])]))
      await packs.put(packed((await readList(transaction, each)).summaries.toSorted(latestFirst)), each);
    await changed.clear();
  });
}

function packed(summaries: readonly Summary[]): Pack {
  const names = new Set<string>();
  for (const summary of summaries) for (const name in summary) names.add(name);
  const fields = [...names].map((name) => {
    const [values, places]: [unknown[], Map<unknown, number>] = [[], new Map()];
    const picks = Uint32Array.from(summaries, (summary) => {
      const value: unknown = Reflect.get(summary, name);
      const key = typeof value === 'object' || typeof value === 'string' ? JSON.stringify(value) : value;
      if (!places.has(key)) places.set(key, values.push(value) - 1);
      return places.get(key)!;
    });
    return { name, values, picks };
  });
  return { count: summaries.length, fields };
}
