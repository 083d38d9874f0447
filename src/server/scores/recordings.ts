import { phrase } from '../../core/language.ts';
import type { Proof } from '../../protocol/scores.ts';
import { Refused } from '../base/refused.ts';
import { hashOf } from '../base/secrets.ts';
import { enterWin } from '../base/storage/bests.ts';
import { charge, chargeAnyway, ENTRY_BYTES } from '../base/storage/quota.ts';
import { whenRemoved } from '../base/storage/removals.ts';
import type { Queries } from '../base/storage/schema.ts';
import type { Store } from '../base/storage/store.ts';
import { type Judged, standingOf } from './judged.ts';
import { pictureList } from '../base/storage/picture-uses.ts';
import { checkGameIsOn } from '../base/storage/switches.ts';
import { checkNotTakenDown } from '../base/storage/takedowns.ts';

/** The same on every installation, which is how a repeat is known. */
export function recordingId(playerId: string, digest: string): string {
  return hashOf(`${playerId} ${digest}`).slice(0, 24);
}

/** Resolves to false if it was there already. */
export async function addRecording(
  queries: Queries,
  playerId: string,
  { game, table, feat, body, digest }: Judged,
  { proof, ranked, createdAt = Date.now() }: { proof: Proof; ranked: boolean; createdAt?: number },
): Promise<boolean> {
  const row = {
    id: recordingId(playerId, digest),
    playerId,
    game,
    tableName: JSON.stringify(table),
    proof,
    standing: ranked && feat.rank ? standingOf(feat.rank) : null,
    digest,
    feat: JSON.stringify(feat),
    body,
    pictures: pictureList(body),
    createdAt,
  };
  const { numInsertedOrUpdatedRows } = await queries
    .insertInto('recordings')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doNothing())
    .executeTakeFirstOrThrow();
  if (Number(numInsertedOrUpdatedRows) === 0) return false;
  if (row.standing !== null) await enterWin(queries, row);
  // A match that has been played to its end keeps its result, whether or not there is room.
  await (proof === 'refereed' ? chargeAnyway : charge)(
    queries,
    playerId,
    ENTRY_BYTES + Buffer.byteLength(body),
  );
  return true;
}

export async function addUpload(
  queries: Queries,
  playerId: string,
  judged: Judged,
): Promise<{ id: string; isNew: boolean }> {
  const id = recordingId(playerId, judged.digest);
  if (await whenRemoved(queries, 'score', id))
    throw new Refused(410, phrase('this recording has been removed from the server'));
  await checkNotTakenDown(queries, 'recording', judged.digest);
  await checkGameIsOn(queries, judged.game);
  // Anyone can download an entry to watch it. Sending it back under another name earns no place.
  const original = await queries
    .selectFrom('recordings')
    .select('id')
    .where('digest', '=', judged.digest)
    .limit(1)
    .executeTakeFirst();
  const isNew = await addRecording(queries, playerId, judged, { proof: 'replayed', ranked: !original });
  return { id, isNew };
}

/** Those of these recordings that have been removed. */
export async function removedOf(queries: Queries, ids: readonly string[]): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  const rows = await queries
    .selectFrom('removals')
    .select('id')
    .where('kind', '=', 'score')
    .where('id', 'in', ids)
    .execute();
  return new Set(rows.map(({ id }) => id));
}

/** Call it after a player has removed a recording, so that a match which is open stops offering it. */
export function tellOfRemoval({ peers }: Store, playerId: string): void {
  peers.tellAll(removalTopic(playerId), null);
}

export function removalTopic(playerId: string): string {
  return `removal ${playerId}`;
}
