// What another installation needs in order to bring its maps into step with this one's. Everything here is plain JSON,
// and every step can be done again. Links stay where they are. A deletion is a removal of the kind `map`: see `removeMap`.
import * as z from 'zod/mini';
import { covers, NO_CLOCKS } from '../../maps/document/clocks.ts';
import { id, moment } from '../../protocol/fields.ts';
import { whenRemoved } from '../base/storage/removals.ts';
import type { Queries } from '../base/storage/schema.ts';
import { rowsBeyond } from './history.ts';
import { imagesOf, readImage } from './images.ts';
import type { MapKeeper } from './keeper.ts';
import { checkSameMap } from './rights.ts';
import { bufferOf, clocksFrom } from './rows.ts';

const identity = { id, playerId: id, origin: id, title: z.string(), createdAt: moment };

export const mapSummary = z.object({ ...identity, clocks: z.string(), images: z.array(z.string()) });
export type MapSummary = z.infer<typeof mapSummary>;

/** An update or one guide image, in base 64: up to 16 MB before that. */
export const mapParcel = z.union([
  z.object({ ...identity, update: z.string() }),
  z.object({ ...identity, hash: z.string(), image: z.string() }),
]);
export type MapParcel = z.infer<typeof mapParcel>;

/** Of every map, or of one player's. */
export async function summariseMaps(queries: Queries, playerId?: string): Promise<MapSummary[]> {
  const all = queries
    .selectFrom('maps')
    .select(['id', 'playerId', 'origin', 'title', 'createdAt', 'clocks'])
    .orderBy('id');
  const summaries: MapSummary[] = [];
  for (const row of await (playerId === undefined ? all : all.where('playerId', '=', playerId)).execute())
    summaries.push({ ...row, title: JSON.parse(row.title), images: await imagesOf(queries, row.id) });
  return summaries;
}

/** Only what the other side lacks of one map, to be taken in this order. `theirs` is undefined if it has none of it. */
export async function* parcelsFor(
  keeper: MapKeeper,
  ours: MapSummary,
  theirs: MapSummary | undefined,
): AsyncGenerator<MapParcel> {
  const { clocks, images, ...map } = ours;
  const { read } = keeper.store;
  const held = theirs ? clocksFrom(theirs.clocks) : NO_CLOCKS;
  if (!covers(held, clocksFrom(clocks))) {
    const update = await keeper.work(
      map.playerId,
      'mapDifference',
      await rowsBeyond(read, map.id, held),
      held,
    );
    yield { ...map, update: bufferOf(update).toString('base64') };
  }
  for (const hash of images.filter((each) => !theirs?.images.includes(each))) {
    const image = await readImage(read, map.id, hash);
    if (image) yield { ...map, hash, image: image.toString('base64') };
  }
}

/** Resolves to whether anything changed. The owner must be here already. A map that was deleted here stays deleted. */
export async function takeParcel(keeper: MapKeeper, parcel: MapParcel): Promise<boolean> {
  const { read } = keeper.store;
  const { id: mapId, playerId, origin, title, createdAt } = parcel;
  if ((await whenRemoved(read, 'map', mapId)) ?? (await whenRemoved(read, 'player', playerId))) return false;
  const map = await read
    .selectFrom('maps')
    .select(['id', 'playerId', 'origin'])
    .where('id', '=', mapId)
    .executeTakeFirst();
  if (map) checkSameMap(map, origin);
  if ('image' in parcel) {
    if (!map || (await imagesOf(read, mapId)).includes(parcel.hash)) return false;
    await keeper.addImage(map, parcel.hash, Buffer.from(parcel.image, 'base64'));
    return true;
  }
  const edit = await keeper.check(parcel, Buffer.from(parcel.update, 'base64'));
  if (!map) {
    await keeper.add({ id: mapId, playerId, origin, createdAt }, { edit, title });
    return true;
  }
  const isNews = await keeper.save({ map, secret: undefined, edit });
  // Only the merged map can say whose title shows.
  if (isNews) await keeper.fold(map);
  return isNews;
}
