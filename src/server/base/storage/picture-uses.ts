// Which pictures are in use. Each row that names some lists them in its `pictures`, so the list comes and goes with it.
import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import { picturesInText } from '../../../core/pictures/ids.ts';
import { chargeAnyway } from './quota.ts';
import { pauseIfDue } from '../work/pauses.ts';
import type { Queries, Schema } from './schema.ts';

/** What a picture's rows cost besides its bytes. */
export const PICTURE_ROW_BYTES = 300;
/** A picture is sent before what names it, and may be left alone for this long. */
const GRACE_MS = 24 * 60 * 60 * 1000;

type User = 'belongings' | 'levels' | 'recordings' | 'matches' | 'submissions';
/** The first to use a picture pays for it, if whoever sent it no longer does. */
const USERS: readonly User[] = ['levels', 'belongings', 'recordings', 'matches', 'submissions'];

/** For the `pictures` of a row that holds this JSON. */
export function pictureList(json: string | null): string | null {
  return picturesInText(json ?? '').join() || null;
}

/** The players who use each picture, by its id. A match whose host has been deleted is nobody's, and gives null. */
export async function usesOf(
  queries: Queries,
  tables: readonly User[],
  playerId?: string,
): Promise<Map<string, Set<string | null>>> {
  const uses = new Map<string, Set<string | null>>();
  for (const table of tables) {
    const owner = table === 'matches' ? 'hostId' : 'playerId';
    const rows = await queries
      .selectFrom(table)
      .select(['pictures', `${owner} as user`])
      .distinct()
      .where('pictures', 'is not', null)
      .$if(playerId !== undefined, (query) => query.where(owner, '=', playerId!))
      .execute();
    for (const { pictures, user } of rows) {
      for (const id of pictures!.split(',')) uses.set(id, (uses.get(id) ?? new Set()).add(user));
      await pauseIfDue();
    }
  }
  return uses;
}

/**
 * Deletes the pictures that nothing names, and hands those that only others still use over to one of them. A deleted
 * player's are dealt with at once, and the rest a day after they were last sent.
 */
export async function clearPictures(queries: Queries, now: number): Promise<void> {
  const pictures = await queries
    .selectFrom('pictures')
    .select(['id', 'playerId', 'size', 'wantedAt'])
    .where((row) => row.or([row('playerId', 'is', null), row('wantedAt', '<', now - GRACE_MS)]))
    .execute();
  if (pictures.length === 0) return;
  const uses = await usesOf(queries, USERS);
  const charges = new Map<string, number>();
  const add = (id: string | null, bytes: number): unknown =>
    id && charges.set(id, (charges.get(id) ?? 0) + bytes);
  for (const { id, playerId, size, wantedAt } of pictures) {
    const users = [...(uses.get(id) ?? [])];
    const heir = users.includes(playerId) && playerId ? playerId : (users.find(Boolean) ?? null);
    if (users.length > 0 && heir === playerId) continue;
    // Another process may have got there first, or someone may just have sent it again.
    const unchanged = (row: ExpressionBuilder<Schema, 'pictures'>): Expression<SqlBool> =>
      row.and({ id, wantedAt });
    const change =
      users.length > 0
        ? queries
            .updateTable('pictures')
            .set({ playerId: heir, wantedAt: now })
            .where(unchanged)
            .returning('id')
        : queries.deleteFrom('pictures').where(unchanged).returning('id');
    if (!(await change.executeTakeFirst())) continue;
    add(playerId, -size - PICTURE_ROW_BYTES);
    add(heir, size + PICTURE_ROW_BYTES);
  }
  // Nothing in use is lost for want of room. An heir who is then past the limit can add nothing more.
  for (const [playerId, bytes] of charges) await chargeAnyway(queries, playerId, bytes);
}
