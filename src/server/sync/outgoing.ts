import { createHash, type Hash } from 'node:crypto';
import { sql } from 'kysely';
import { dayOfTable } from '../../core/daily.ts';
import { MAX_UPLOAD_BYTES } from '../../protocol/fields.ts';
import { pagesOf } from '../base/storage/pages.ts';
import { REMOVABLE } from '../base/storage/removals.ts';
import type { Queries } from '../base/storage/schema.ts';
import { type Digests, type Kind, type Parcel, parcel, type Shipment, type Stamps } from './parcels.ts';
import { usesOf } from '../base/storage/picture-uses.ts';
import { lackingOf, storedPicture } from '../pictures/rows.ts';

type Stamped = readonly [key: string, stamp: number];

/** Ids lie together in their index, while each other row may be a read of the disk. */
const A_PAGE = { rows: 200, ids: 2000 };

/** Ids are random, so their last characters spread them evenly, over 256 buckets or so. */
function bucketOf(key: string): string {
  return key.slice(-2);
}

export async function stampsOf(queries: Queries, kind: Kind, buckets: readonly string[]): Promise<Stamps> {
  const [wanted, found]: [Set<string>, Stamped[]] = [new Set(buckets), []];
  for await (const page of stampedPages(queries, kind))
    found.push(...page.filter(([key]) => wanted.has(bucketOf(key))));
  return Object.fromEntries(found);
}

/** Each is the hash of its bucket's keys and stamps, in order, between commas. */
export async function digestsOf(queries: Queries, kind: Kind): Promise<Digests> {
  const hashes = new Map<string, Hash>();
  for await (const page of stampedPages(queries, kind)) {
    const added = new Map<string, string>();
    for (const [key, stamp] of page)
      added.set(bucketOf(key), `${added.get(bucketOf(key)) ?? ''},${key} ${stamp}`);
    for (const [name, lines] of added)
      hashes.set(name, hashes.get(name)?.update(lines) ?? createHash('sha256').update(lines.slice(1)));
  }
  return Object.fromEntries([...hashes].map(([name, hash]) => [name, hash.digest('hex').slice(0, 16)]));
}

/** In the order of their keys. */
async function* stampedPages(queries: Queries, kind: Kind): AsyncGenerator<Stamped[]> {
  const paging = { most: A_PAGE.rows };
  if (kind === 'removals') {
    for (const of of REMOVABLE.toSorted()) {
      const removals = queries.selectFrom('removals').select(['id', 'removedAt']).where('kind', '=', of);
      for await (const rows of pagesOf(queries, removals, ['id'], paging))
        yield rows.map(({ id, removedAt }) => [`${of} ${id}`, removedAt]);
    }
  } else if (kind === 'pictures') {
    // Only those of what is sent. One that is named but is not here has the lower stamp.
    const named = [...(await usesOf(queries, ['levels', 'recordings'])).keys()].toSorted();
    const lacking = new Set(await lackingOf(queries, named));
    yield named.map((id) => [id, lacking.has(id) ? 0 : 1]);
  } else if (kind === 'players') {
    // Only those whose names go with something that is sent.
    const named = queries
      .selectFrom('players')
      .select(['id', 'namedAt'])
      .where((row) =>
        row.or(
          (['recordings', 'levels', 'maps'] as const).map((table) =>
            row.exists(row.selectFrom(table).select('playerId').whereRef('playerId', '=', 'players.id')),
          ),
        ),
      );
    for await (const rows of pagesOf(queries, named, ['id'], paging))
      yield rows.map(({ id, namedAt }) => [id, namedAt]);
  } else {
    for await (const ids of idsOf(queries, kind)) yield ids.map((id) => [id, 0]);
  }
}

/** A page comes as one text, which costs a fraction of what its rows would. */
async function* idsOf(queries: Queries, table: 'recordings' | 'levels'): AsyncGenerator<string[]> {
  for (let last = ''; ;) {
    const page = queries
      .selectFrom(table)
      .select('id')
      .where('id', '>', last)
      .orderBy('id')
      .limit(A_PAGE.ids);
    const { text } = await queries
      .selectFrom(page.as('page'))
      .select(sql<string | null>`string_agg(id, ',')`.as('text'))
      .executeTakeFirstOrThrow();
    if (text === null) return;
    const ids = text.split(',').toSorted();
    yield ids;
    last = ids.at(-1)!;
  }
}

export async function ship(queries: Queries, kind: Kind, keys: readonly string[]): Promise<Shipment> {
  const parcels: Parcel[] = [];
  let [count, size] = [0, 0];
  while (count < keys.length && size < MAX_UPLOAD_BYTES) {
    // It may have been deleted since it was listed.
    const found = await parcelOf(queries, kind, keys[count++]!);
    if (!found) continue;
    parcels.push(found);
    size += found.kind === 'pictures' ? found.bytes.length : JSON.stringify(found).length;
  }
  return { parcels, count };
}

async function parcelOf(queries: Queries, kind: Kind, id: string): Promise<Parcel | undefined> {
  if (kind === 'pictures') {
    const picture = await storedPicture(queries, id);
    return picture && { kind, id, bytes: picture.bytes };
  }
  const fields = await fieldsOf(queries, kind, id);
  return fields && parcel.parse({ kind, ...fields });
}

/** Each field is named, so that no secret can go by accident. */
async function fieldsOf(
  queries: Queries,
  kind: Exclude<Kind, 'pictures'>,
  id: string,
): Promise<object | undefined> {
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
