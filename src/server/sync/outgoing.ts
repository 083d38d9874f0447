import { dayOfTable } from '../../core/daily.ts';
import { MAX_UPLOAD_BYTES } from '../../protocol/fields.ts';
import { hashOf } from '../base/secrets.ts';
import { REMOVABLE } from '../base/storage/removals.ts';
import type { Queries } from '../base/storage/schema.ts';
import { type Digests, type Kind, type Parcel, parcel, type Shipment } from './parcels.ts';
import { usesOf } from '../base/storage/picture-uses.ts';
import { lackingOf, storedPicture } from '../pictures/rows.ts';

type Stamped = readonly [key: string, stamp: number];

/** Ids are random, so their last characters spread them evenly, over 256 buckets or so. */
export function bucketOf(key: string): string {
  return key.slice(-2);
}

export async function stampsOf(queries: Queries, kind: Kind): Promise<Stamped[]> {
  if (kind === 'removals') {
    const rows = await queries.selectFrom('removals').selectAll().where('kind', 'in', REMOVABLE).execute();
    return rows.map((row) => [`${row.kind} ${row.id}`, row.removedAt]);
  }
  if (kind === 'pictures') {
    // Only those of what is sent. One that is named but is not here has the lower stamp.
    const named = [...(await usesOf(queries, ['levels', 'recordings'])).keys()];
    const lacking = new Set(await lackingOf(queries, named));
    return named.map((id) => [id, lacking.has(id) ? 0 : 1]);
  }
  if (kind !== 'players')
    return (await queries.selectFrom(kind).select('id').execute()).map(({ id }) => [id, 0]);
  // Only those whose names go with something that is sent.
  const named = await queries
    .selectFrom('players')
    .select(['id', 'namedAt'])
    .where((row) =>
      row.or(
        (['recordings', 'levels', 'maps'] as const).map((table) =>
          row('id', 'in', queries.selectFrom(table).select('playerId')),
        ),
      ),
    )
    .execute();
  return named.map(({ id, namedAt }) => [id, namedAt]);
}

export function digestsOf(stamped: readonly Stamped[]): Digests {
  const buckets = new Map<string, string[]>();
  for (const [key, stamp] of stamped) {
    const name = bucketOf(key);
    (buckets.get(name) ?? buckets.set(name, []).get(name)!).push(`${key} ${stamp}`);
  }
  return Object.fromEntries(
    [...buckets].map(([name, lines]) => [name, hashOf(lines.toSorted().join()).slice(0, 16)]),
  );
}

export async function ship(queries: Queries, kind: Kind, keys: readonly string[]): Promise<Shipment> {
  const parcels: Parcel[] = [];
  let [count, size] = [0, 0];
  while (count < keys.length && size < MAX_UPLOAD_BYTES) {
    // It may have been deleted since it was listed.
    const found = await pack(queries, kind, keys[count++]!);
    if (!found) continue;
    parcels.push(parcel.parse({ kind, ...found }));
    size += JSON.stringify(found).length;
  }
  return { parcels, count };
}

/** Each field is named, so that no secret can go by accident. */
async function pack(queries: Queries, kind: Kind, id: string): Promise<object | undefined> {
  switch (kind) {
    case 'removals': {
      const [of = '', removed = ''] = id.split(' ');
      const removal = queries.selectFrom('removals').select(['kind as of', 'id', 'removedAt']);
      return removal.where('kind', '=', of).where('id', '=', removed).executeTakeFirst();
    }
    case 'players':
      return queries
        .selectFrom(kind)
        .select(({ fn }) => ['id', fn.coalesce('chosenName', 'name').as('name'), 'createdAt', 'namedAt'])
        .where('id', '=', id)
        .executeTakeFirst();
    case 'levels':
      return queries
        .selectFrom(kind)
        .select(['id', 'playerId', 'createdAt', 'remixOf', 'solution'])
        .where('id', '=', id)
        .executeTakeFirst();
    case 'pictures': {
      const picture = await storedPicture(queries, id);
      return picture && { id, base64: picture.bytes.toString('base64') };
    }
    case 'recordings': {
      const row = await queries
        .selectFrom(kind)
        .select(['id', 'playerId', 'createdAt', 'proof', 'standing', 'tableName', 'body as recording'])
        .where('id', '=', id)
        .executeTakeFirst();
      return row && { ...row, ranked: row.standing !== null, day: dayOfTable(JSON.parse(row.tableName)) };
    }
  }
}
