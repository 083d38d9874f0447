// Pictures in the database. Each is kept once, however many use it.
import { PACK } from '../../protocol/pictures.ts';
import { PICTURE_ROW_BYTES } from '../base/storage/picture-uses.ts';
import { charge } from '../base/storage/quota.ts';
import type { Queries } from '../base/storage/schema.ts';
import { found } from '../base/refused.ts';

/** A backup holds fifty rows at once. */
export const PIECE_BYTES = 1024 * 1024;
const IDS_A_STATEMENT = 1000;
/** A play that is kept in step offers its pictures every few seconds, which need not rewrite their rows. */
const FRESH_MS = 60 * 60 * 1000;

type Judged = { readonly id: string; readonly type: string; readonly bytes: Uint8Array };

/** Resolves to false if it was there already, and then it costs the sender nothing. */
export async function addPicture(
  queries: Queries,
  playerId: string,
  { id, type, bytes }: Judged,
): Promise<boolean> {
  const added = await queries
    .insertInto('pictures')
    .values({ id, playerId, type, size: bytes.length, wantedAt: Date.now() })
    .onConflict((conflict) => conflict.column('id').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!added) {
    await noteWanted(queries, [id]);
    return false;
  }
  await charge(queries, playerId, bytes.length + PICTURE_ROW_BYTES);
  for (let piece = 0; piece * PIECE_BYTES < bytes.length; piece++) {
    const body = Buffer.from(bytes.subarray(piece * PIECE_BYTES, (piece + 1) * PIECE_BYTES));
    await queries.insertInto('picturePieces').values({ pictureId: id, piece, body }).execute();
  }
  return true;
}

/** Keeps them from being cleared before whatever names them has arrived. */
export async function noteWanted(queries: Queries, ids: readonly string[]): Promise<void> {
  const now = Date.now();
  const stale = queries
    .updateTable('pictures')
    .set({ wantedAt: now })
    .where('wantedAt', '<', now - FRESH_MS);
  for (let from = 0; from < ids.length; from += IDS_A_STATEMENT)
    await stale.where('id', 'in', ids.slice(from, from + IDS_A_STATEMENT)).execute();
}

export async function lackingOf(queries: Queries, ids: readonly string[]): Promise<string[]> {
  const sizes = await sizesOf(queries, ids);
  return ids.filter((id) => !sizes.has(id));
}

export async function storedPicture(
  queries: Queries,
  id: string,
): Promise<{ type: string; bytes: Buffer } | undefined> {
  const about = await queries
    .selectFrom('pictures')
    .select(['type', 'size'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!about) return undefined;
  const bytes = Buffer.alloc(about.size);
  const pieces = queries.selectFrom('picturePieces').select('body').where('pictureId', '=', id);
  // One at a time, since the largest picture would hold the thread.
  for (let [piece, at] = [0, 0]; at < bytes.length; piece++) {
    const row = await pieces.where('piece', '=', piece).executeTakeFirst();
    if (!row) return undefined;
    at += row.body.copy(bytes, at);
  }
  return { type: about.type, bytes };
}

/** Each piece is read only when it is asked for. */
export async function pictureInPieces(
  queries: Queries,
  id: string,
): Promise<{ type: string; size: number; pieces: AsyncGenerator<Buffer> } | undefined> {
  const picture = await queries
    .selectFrom('pictures')
    .select(['type', 'size'])
    .where('id', '=', id)
    .executeTakeFirst();
  const stored = queries.selectFrom('picturePieces').select('body').where('pictureId', '=', id);
  async function* pieces(size: number): AsyncGenerator<Buffer> {
    for (let piece = 0; piece * PIECE_BYTES < size; piece++)
      yield found(await stored.where('piece', '=', piece).executeTakeFirst(), 'picture').body;
  }
  return picture && { ...picture, pieces: pieces(picture.size) };
}

/** In the same order. One that is not here, or does not fit in a pack, is empty. */
export async function smallPictures(queries: Queries, ids: readonly string[]): Promise<Uint8Array[]> {
  const sizes = await sizesOf(queries, ids);
  let bytes = 0;
  const fitting = ids.filter(
    (id) => (sizes.get(id) ?? Infinity) <= PACK.picture && (bytes += sizes.get(id)!) <= PACK.bytes,
  );
  const pieces = queries.selectFrom('picturePieces').select(['pictureId', 'body']);
  const rows = fitting.length > 0 ? await pieces.where('pictureId', 'in', fitting).execute() : [];
  const bodies = new Map(rows.map(({ pictureId, body }) => [pictureId, body]));
  // An id that is given twice is answered once, or a short request could ask for a long answer.
  return ids.map((id, index) => (ids.indexOf(id) === index && bodies.get(id)) || new Uint8Array());
}

async function sizesOf(queries: Queries, ids: readonly string[]): Promise<Map<string, number>> {
  const sizes = new Map<string, number>();
  for (let from = 0; from < ids.length; from += IDS_A_STATEMENT) {
    const some = queries.selectFrom('pictures').where('id', 'in', ids.slice(from, from + IDS_A_STATEMENT));
    for (const { id, size } of await some.select(['id', 'size']).execute()) sizes.set(id, size);
  }
  return sizes;
}
