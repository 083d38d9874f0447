// A map's history in the database: a row for each edit, of which the oldest are folded into one from time to time.
// The map's clocks say which edits may follow, so taking one needs no document.
import { phrase } from '../../core/language.ts';
import { type Clocks, clocksText, covers, joinClocks } from '../../maps/document/clocks.ts';
import { MOST_PARTS } from '../../maps/document/hexmap-file.ts';
import { LONGEST_TITLE } from '../../protocol/maps.ts';
import { found, Refused } from '../base/refused.ts';
import { MAX_STORED_BYTES } from '../base/storage/quota.ts';
import type { Queries, Schema } from '../base/storage/schema.ts';
import { bufferOf, clocksFrom, type Edit, type Row } from './rows.ts';
import { refuseBytes } from '../base/storage/disk.ts';

/** Unpacked. A worker's memory holds a map that is within both this and `MOST_WRITES`. */
export const LARGEST_HISTORY = 12 * 1024 * 1024;
/** Each takes about 500 bytes of memory, though it may be stored in 7. */
const MOST_WRITES = 700_000;
/** Each opening of a map that edits it adds a client to its clocks. */
const MOST_CLIENTS = 10_000;
/** A map is charged in blocks, so that few edits have to touch its owner's row. */
const BLOCK = 64 * 1024;

type MapRow = Schema['maps'];
export type Numbered = Row & { readonly revision: number };

export type Entry = {
  readonly edit: Edit;
  readonly title?: string | undefined;
  /** A client whose writes the server has made itself. If an earlier one was only thought to have failed, their numbers clash. */
  readonly ownClient?: number;
};

/** Keeps other processes from the map until the transaction ends. */
export function lockMap(queries: Queries, id: string): Promise<MapRow | undefined> {
  return queries
    .updateTable('maps')
    .set((row) => ({ revision: row.ref('revision') }))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
}

/** Takes the edits that it can, in order, to a locked map. For each: whether it was news, or why it was refused. */
export async function append(
  queries: Queries,
  map: MapRow,
  entries: readonly Entry[],
): Promise<(boolean | Refused)[]> {
  let clocks = clocksFrom(map.clocks);
  let { revision, size, bytes, title } = map;
  const parts = partsOf(map);
  const partsBefore = parts.size;
  const rows: Schema['mapEdits'][] = [];

  async function take({ edit, ownClient, ...entry }: Entry): Promise<boolean | Refused> {
    if (ownClient !== undefined && (clocks.get(ownClient) ?? 0) !== (edit.needs.get(ownClient) ?? 0))
      return new Refused(409, phrase('an earlier edit was still being saved. Try again'));
    if (covers(clocks, edit.brings)) return false;
    if (!covers(clocks, edit.needs))
      return new Refused(409, phrase('the update follows edits that the server does not have'));
    const joined = joinClocks(clocks, edit.brings);
    if (size + edit.size > LARGEST_HISTORY || writesIn(joined) > MOST_WRITES || joined.size > MOST_CLIENTS)
      return historyFull();
    const added = edit.parts.filter((part) => !parts.has(part));
    if (parts.size + added.length > MOST_PARTS)
      return new Refused(
        413,
        phrase('a map may have about {most} variants, deleted ones included', { most: MOST_PARTS }),
      );
    const noRoom = await recharge(queries, map.playerId, bytes, bytes + edit.body.length);
    if (noRoom) return noRoom;
    [clocks, size, bytes] = [joined, size + edit.size, bytes + edit.body.length];
    for (const part of added) parts.add(part);
    if (entry.title !== undefined) title = titleText(entry.title);
    rows.push({
      mapId: map.id,
      revision: ++revision,
      size: edit.size,
      brings: clocksText(edit.brings),
      body: bufferOf(edit.body),
    });
    return true;
  }

  const outcomes: (boolean | Refused)[] = [];
  for (const entry of entries) outcomes.push(await take(entry));
  if (rows.length === 0) return outcomes;
  await queries.insertInto('mapEdits').values(rows).execute();
  await queries
    .updateTable('maps')
    .set({
      revision,
      size,
      bytes,
      title,
      clocks: clocksText(clocks),
      // The list can be kilobytes long, and few edits add to it.
      ...(parts.size > partsBefore && { parts: [...parts].join() }),
      editedAt: Date.now(),
    })
    .where('id', '=', map.id)
    .execute();
  return outcomes;
}

export function partsOf({ parts }: Pick<MapRow, 'parts'>): Set<string> {
  return new Set(parts ? parts.split(',') : []);
}

/** Oldest first, from the first that has anything which a copy with these clocks lacks. */
export async function rowsBeyond(queries: Queries, mapId: string, clocks?: Clocks): Promise<Numbered[]> {
  const all = queries.selectFrom('mapEdits').where('mapId', '=', mapId).orderBy('revision');
  const heads = clocks && (await all.select(['revision', 'brings']).execute());
  const first = heads ? heads.find(({ brings }) => !covers(clocks, clocksFrom(brings)))?.revision : 0;
  if (first === undefined) return [];
  // A fold in between only adds to what is read.
  const rows = await rowsAfter(queries, mapId, first - 1);
  found(rows[0], 'map on this server');
  return rows;
}

export async function rowsAfter(queries: Queries, mapId: string, revision: number): Promise<Numbered[]> {
  const rows = await queries
    .selectFrom('mapEdits')
    .select(['revision', 'size', 'body'])
    .where('mapId', '=', mapId)
    .where('revision', '>', revision)
    .orderBy('revision')
    .execute();
  // A small Buffer is a window on a shared one, all of which a worker would be sent.
  return rows.map((row) => ({
    ...row,
    body: row.body.buffer.byteLength > row.body.length ? new Uint8Array(row.body) : row.body,
  }));
}

export async function clocksOfMap(queries: Queries, id: string): Promise<string> {
  const row = await queries.selectFrom('maps').select('clocks').where('id', '=', id).executeTakeFirst();
  return found(row, 'map on this server').clocks;
}

/** About the memory that it takes to hold the map and what is shown of it. */
export async function measureMap(queries: Queries, id: string): Promise<number> {
  const row = await queries
    .selectFrom('maps')
    .select(['clocks', 'size'])
    .where('id', '=', id)
    .executeTakeFirst();
  const { clocks, size } = found(row, 'map on this server');
  return 700 * writesIn(clocksFrom(clocks)) + 4 * size;
}

function writesIn(clocks: Clocks): number {
  return [...clocks.values()].reduce((sum, count) => sum + count, 0);
}

/** Charges a map's owner for its new size. If they or the disk have no room for it, it changes nothing and says so. */
export async function recharge(
  queries: Queries,
  playerId: string,
  from: number,
  to: number,
): Promise<Refused | undefined> {
  const more = (Math.ceil(to / BLOCK) - Math.ceil(from / BLOCK)) * BLOCK;
  if (more === 0) return undefined;
  const refusal = more > 0 && (await refuseBytes(queries, more));
  if (refusal) return refusal;
  const charged = await queries
    .updateTable('players')
    .set((row) => ({ storedBytes: row('storedBytes', '+', more) }))
    .where('id', '=', playerId)
    .$if(more > 0, (query) => query.where('storedBytes', '<=', MAX_STORED_BYTES - more))
    .executeTakeFirstOrThrow();
  return charged.numUpdatedRows > 0 ? undefined : ownerFull();
}

export function historyFull(): Refused {
  return new Refused(
    413,
    phrase(
      'a map’s history may be {megabytes} MB on this server, with {edits, number} edits from {visits, number} visits. Make a copy without history',
      { megabytes: LARGEST_HISTORY / 2 ** 20, edits: MOST_WRITES, visits: MOST_CLIENTS },
    ),
  );
}

function ownerFull(): Refused {
  return new Refused(
    413,
    phrase('the map’s owner may keep {most} MB on this server', { most: MAX_STORED_BYTES / 2 ** 20 }),
  );
}

export function titleText(title: string): string {
  return JSON.stringify(title.slice(0, LONGEST_TITLE));
}
