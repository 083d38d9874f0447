// Guide images. The server never decodes one. Each is stored in pieces, so that no one query holds up the others.
import { phrase } from '../../core/language.ts';
import { found, Refused } from '../base/refused.ts';
import type { Queries } from '../base/storage/schema.ts';
import type { Store } from '../base/storage/store.ts';
import { lockMap, recharge } from './history.ts';
import { announce } from './news.ts';
import { bufferOf } from './rows.ts';

const PIECE = 512 * 1024;
/** With the largest history, a map's file stays within its own limit. */
const MOST = { bytes: 48 * 1024 * 1024, pieces: 500 };

export class ImagesFull extends Refused {
  constructor() {
    super(
      413,
      phrase('a map’s guide images may come to {megabytes} MB on this server. Forget some named versions', {
        megabytes: MOST.bytes / 2 ** 20,
      }),
    );
  }
}

/** Their hashes. Piece 0 is written last, so an image that has it is whole. */
export async function imagesOf(queries: Queries, mapId: string): Promise<string[]> {
  const whole = queries.selectFrom('mapImages').where((row) => row.and({ mapId, piece: 0 }));
  return (await whole.select('hash').orderBy('hash').execute()).map(({ hash }) => hash);
}

export async function readImage(queries: Queries, mapId: string, hash: string): Promise<Buffer | undefined> {
  const pieces: Buffer[] = [];
  for (let piece = 0; ; piece++) {
    const row = await queries
      .selectFrom('mapImages')
      .select('body')
      .where((all) => all.and({ mapId, hash, piece }))
      .executeTakeFirst();
    if (!row) return undefined;
    pieces.push(row.body);
    // The last piece is short, or empty.
    if (row.body.length < PIECE) return Buffer.concat(pieces);
    await new Promise(setImmediate);
  }
}

/** `hash` must be the image's. If this is interrupted, it can be done again. */
export async function storeImage(
  store: Store,
  mapId: string,
  hash: string,
  image: Uint8Array,
): Promise<void> {
  for (let piece = Math.floor(image.length / PIECE); piece >= 0; piece--) {
    const body = bufferOf(image.subarray(piece * PIECE, (piece + 1) * PIECE));
    await store.write(async (queries) => {
      const map = found(await lockMap(queries, mapId), 'map on this server');
      const held = await queries
        .selectFrom('mapImages')
        .select(['hash', 'piece', 'size'])
        .where('mapId', '=', mapId)
        .execute();
      const own = held.filter((row) => row.hash === hash);
      if (own.some((row) => row.piece === piece)) return;
      if (own.length !== Math.floor(image.length / PIECE) - piece)
        throw new Refused(503, phrase('the image was cleared away. Send it again'));
      const toCome = piece * PIECE + body.length;
      if (held.reduce((sum, { size }) => sum + size, toCome) > MOST.bytes || held.length >= MOST.pieces)
        throw new ImagesFull();
      const noRoom = await recharge(queries, map.playerId, map.bytes, map.bytes + body.length);
      if (noRoom) throw noRoom;
      await queries
        .insertInto('mapImages')
        .values({ mapId, hash, piece, size: body.length, createdAt: Date.now(), body })
        .execute();
      await queries
        .updateTable('maps')
        .set({ bytes: map.bytes + body.length })
        .where('id', '=', mapId)
        .execute();
    });
  }
  announce(store, mapId, { type: 'image' });
}

/** Drops those that are not in use, unless they came later than the news of what is. Returns the bytes that are left. */
export async function pruneImages(
  queries: Queries,
  mapId: string,
  inUse: readonly string[],
  asOf: number,
): Promise<number> {
  const held = await queries
    .selectFrom('mapImages')
    .select(['hash', 'size', 'createdAt'])
    .where('mapId', '=', mapId)
    .execute();
  const kept = new Set([
    ...inUse,
    ...held.filter(({ createdAt }) => createdAt >= asOf).map(({ hash }) => hash),
  ]);
  const dropped = [...new Set(held.map(({ hash }) => hash))].filter((hash) => !kept.has(hash));
  if (dropped.length > 0)
    await queries.deleteFrom('mapImages').where('mapId', '=', mapId).where('hash', 'in', dropped).execute();
  return held.reduce((sum, { hash, size }) => sum + (kept.has(hash) ? size : 0), 0);
}
