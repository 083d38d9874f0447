import type { Club } from '../club.ts';
import { MapKeeper } from './keeper.ts';
import { linksOf } from './link-routes.ts';
import type { Rights } from './rights.ts';
import { bufferOf } from './rows.ts';
import { showMap } from './views.ts';

/** The JSON of one map in its owner's export. `file` is a .hexmap in base 64. */
export async function exportMap(
  club: Club,
  map: Rights['map'] & { readonly createdAt: number },
): Promise<string | undefined> {
  const shown = await showMap(new MapKeeper(club), map, { of: 'file' });
  if (!('body' in shown)) return undefined;
  const links = await linksOf(club.store.read, map.id);
  return JSON.stringify({
    id: map.id,
    createdAt: map.createdAt,
    links,
    file: bufferOf(shown.body).toString('base64'),
  });
}
