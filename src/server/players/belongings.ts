// A player's saved plays and levels. Devices do the merging: the server only makes sure that none overwrites a
// change that it has not seen, and numbers the changes so that each device can ask for what it lacks.
import { MAX_UPLOAD_BYTES } from '../../protocol/fields.ts';
import { type Changed, MOST_CHANGES } from '../../protocol/players.ts';
import { found } from '../base/refused.ts';
import { readFact } from '../base/storage/facts.ts';
import { withJsonText } from '../base/storage/json-text.ts';
import { charge } from '../base/storage/quota.ts';
import type { Queries } from '../base/storage/schema.ts';
import type { Change } from './jobs.ts';
import { pictureList } from '../base/storage/picture-uses.ts';

/** What a row costs besides its body, so that empty ones cannot be piled up for nothing. */
const ROW_BYTES = 200;

export async function changeBelongings(
  queries: Queries,
  playerId: string,
  changes: readonly Change[],
): Promise<Changed> {
  // Updating the player's row locks it, so revisions become visible in their order.
  const counted = await queries
    .updateTable('players')
    .set((row) => ({ revision: row('revision', '+', changes.length) }))
    .where('id', '=', playerId)
    .returning('revision')
    .executeTakeFirst();
  let revision = found(counted, 'player').revision - changes.length;
  const revisions: (number | null)[] = [];
  let added = 0;
  for (const { kind, key, after, body } of changes) {
    const old = await queries
      .selectFrom('belongings')
      .select(['revision', 'bytes'])
      .where((row) => row.and({ playerId, kind, key }))
      .executeTakeFirst();
    if (old && old.revision !== after) {
      revisions.push(null);
      continue;
    }
    const row = {
      revision: ++revision,
      bytes: ROW_BYTES + Buffer.byteLength(body ?? ''),
      body,
      pictures: pictureList(body),
    };
    await queries
      .insertInto('belongings')
      .values({ playerId, kind, key, ...row })
      .onConflict((conflict) => conflict.columns(['playerId', 'kind', 'key']).doUpdateSet(row))
      .execute();
    added += row.bytes - (old?.bytes ?? 0);
    revisions.push(revision);
  }
  await charge(queries, playerId, added);
  return { epoch: (await readFact(queries, 'epoch'))!, revisions };
}

/** The JSON of a `Belongings`: the next page of what has changed since a revision. */
export async function belongingsAfter(queries: Queries, playerId: string, after: number): Promise<string> {
  const later = queries
    .selectFrom('belongings')
    .where('playerId', '=', playerId)
    .where('revision', '>', after)
    .orderBy('revision');
  const sizes = await later
    .select(['revision', 'bytes'])
    .limit(MOST_CHANGES + 1)
    .execute();
  let bytes = 0;
  const page = sizes
    .slice(0, MOST_CHANGES)
    .filter((size, index) => (bytes += size.bytes) <= MAX_UPLOAD_BYTES || index === 0);
  const rows = await later
    .select(['kind', 'key', 'revision', 'body'])
    .where('revision', '<=', page.at(-1)?.revision ?? after)
    .execute();
  const items = rows.map(({ body, ...row }) => withJsonText(row, { body: body ?? 'null' }));
  const about = { epoch: await readFact(queries, 'epoch'), more: page.length < sizes.length };
  return withJsonText(about, { belongings: `[${items.join()}]` });
}
