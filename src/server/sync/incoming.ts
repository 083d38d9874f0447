import { BadInput } from '../../core/bad-input.ts';
import type { Club } from '../base/club.ts';
import { addLevel, levelId } from '../library/levels.ts';
import { removeMap } from '../maps/keeper.ts';
import { deleteProfile } from '../players/deletion.ts';
import { parsePlayerName } from '../players/players.ts';
import { judgeDaily } from '../scores/daily.ts';
import { addRecording, recordingId } from '../scores/recordings.ts';
import { isTakenDown } from '../base/storage/takedowns.ts';
import { handedOver } from '../base/work/workers.ts';
import { homeOf, isPlayerRemoved, noteRemoval, remove, whenRemoved } from '../base/storage/removals.ts';
import type { Parcel } from './parcels.ts';
import { clearPictures } from '../base/storage/picture-uses.ts';
import { addPicture } from '../pictures/rows.ts';
import { giveName } from '../players/names.ts';
import { likenessOf } from '../players/likeness.ts';

export type SyncNeeds = Pick<Club, 'store' | 'workers' | 'log'>;
type Of<Kind> = Extract<Parcel, { kind: Kind }>;

/** A sync's replays take turns with the players' uploads. */
const OWNER = 'sync';

/** Resolves to whether it changed anything. What has been removed here stays removed. */
export async function unpack(club: SyncNeeds, parcel: Parcel): Promise<boolean> {
  if ('playerId' in parcel && (await isPlayerRemoved(club.store.read, parcel.playerId))) return false;
  switch (parcel.kind) {
    case 'removals':
      return takeRemoval(club, parcel);
    case 'players':
      return takePlayer(club, parcel);
    case 'recordings':
      return takeRecording(club, parcel);
    case 'levels':
      return takeLevel(club, parcel);
    case 'pictures':
      return takePicture(club, parcel);
  }
}

async function takeRemoval({ store }: SyncNeeds, { of, id, removedAt }: Of<'removals'>): Promise<boolean> {
  if (((await whenRemoved(store.read, of, id)) ?? -1) >= removedAt) return false;
  // Only its home can delete a profile.
  if (of === 'player' && (await homeOf(store.read, id)) === 'here') return false;
  if (of === 'map') await removeMap(store, id);
  if (of === 'player') await deleteProfile(store, id);
  await store.write(async (queries) => {
    // Only a level can come back: someone may have published it again since.
    const later =
      of === 'level' &&
      (await queries
        .selectFrom('levels')
        .select('id')
        .where('id', '=', id)
        .where('createdAt', '>', removedAt)
        .executeTakeFirst());
    if (!later) await remove(queries, of, id);
    await noteRemoval(queries, of, id, removedAt);
    // A sync file has no server to do this later.
    if (of === 'level' || of === 'score') await clearPictures(queries, Date.now());
  });
  return true;
}

/** They have a name here, and no way to sign in. */
function takePlayer(
  { store }: SyncNeeds,
  { id, createdAt, namedAt, ...parcel }: Of<'players'>,
): Promise<boolean> {
  const name = parsePlayerName(parcel.name);
  return store.write(async (queries) => {
    if (await isPlayerRemoved(queries, id)) return false;
    const changed = await queries
      .insertInto('players')
      .values({
        id,
        name,
        createdAt,
        namedAt,
        recoveryHash: null,
        fromElsewhere: 1,
        revision: 0,
        storedBytes: 0,
      })
      .onConflict((conflict) =>
        conflict
          .column('id')
          .doUpdateSet({ name, namedAt })
          .where('players.namedAt', '<', namedAt)
          // A name that the host has taken away here stays away.
          .where((row) =>
            row.or([
              row('players.barredName', 'is', null),
              row('players.barredName', '!=', likenessOf(name)),
            ]),
          ),
      )
      .returning('id')
      .executeTakeFirst();
    if (changed) await giveName(queries, id, name);
    return changed !== undefined;
  });
}

/** It is replayed again here. That it was refereed is taken on the other operator's word. */
async function takeRecording(
  { store, workers }: SyncNeeds,
  { id, playerId, recording, day, ...about }: Of<'recordings'>,
): Promise<boolean> {
  let judged = await workers.run(OWNER, 'judgeUpload', Buffer.from(recording));
  if (recordingId(playerId, judged.digest) !== id)
    throw new BadInput('it is not the recording that its id says');
  try {
    if (day !== undefined) judged = await judgeDaily(workers, OWNER, judged, day);
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    // Another release dealt it. It can still be watched, and will not be sent again.
    about.ranked = false;
  }
  return store.write(async (queries) => {
    if (await whenRemoved(queries, 'score', id)) return false;
    // The other side may have the same play under another name.
    if (await isTakenDown(queries, 'recording', judged.digest)) return false;
    return addRecording(queries, playerId, judged, about);
  });
}

/** It does not wait for approval: it is published already, by a club that the operator has chosen to join. */
async function takeLevel(
  { store, workers }: SyncNeeds,
  { id, playerId, createdAt, remixOf, solution }: Of<'levels'>,
): Promise<boolean> {
  const proved = await workers.run(OWNER, 'provePublication', Buffer.from(`{"recording":${solution}}`));
  if (levelId(proved.game, proved.table) !== id) throw new BadInput('it is not the level that its id says');
  return store.write(async (queries) => {
    if (((await whenRemoved(queries, 'level', id)) ?? -1) >= createdAt) return false;
    return addLevel(queries, proved, { playerId, remixOf, createdAt });
  });
}

/** It counts against whoever published or played it, and is not taken if nobody here did. */
async function takePicture({ store, workers }: SyncNeeds, { id, bytes }: Of<'pictures'>): Promise<boolean> {
  // A worker would otherwise be sent the whole pack that it lies in.
  const picture = await workers.run(OWNER, 'judgePicture', handedOver(new Uint8Array(bytes)));
  if (picture.id !== id) throw new BadInput('it is not the picture that its id says');
  return store.write(async (queries) => {
    for (const table of ['levels', 'recordings'] as const) {
      const named = queries.selectFrom(table).select('playerId').where('pictures', 'is not', null);
      const user = await named.where('pictures', 'like', `%${id}%`).limit(1).executeTakeFirst();
      if (user) return addPicture(queries, user.playerId, { ...picture, bytes });
    }
    return false;
  });
}
