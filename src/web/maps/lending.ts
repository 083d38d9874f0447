// Lends the player's maps to a game's designer.
import { t } from '../../core/language.ts';
import { writeHexmap } from '../../maps/document/hexmap-file.ts';
import { withoutHistory } from '../../maps/document/standing.ts';
import { EUROPE } from '../../maps/europe/file.ts';
import { shownName } from '../../ui/designed/words.ts';
import type { LentMap } from '../../ui/designer.ts';
import { mapOf } from './storage/edits.ts';
import { fetchEurope, findMap } from './storage/opening.ts';
import { listMaps } from './storage/store.ts';

/** A level needs only what shows, and the history may have outgrown a file. */
async function fileOf(id: string): Promise<Uint8Array> {
  const found = await findMap(id);
  return found.edits.length === 0 ? found.file : writeHexmap(withoutHistory(mapOf(found)));
}

/** The map that a maker came from, to make a level on it. */
export type FromMap = { readonly id: string; readonly variant: string | undefined };

/** Europe comes first, unless the maker came from another. */
export async function lendMaps(from: FromMap | undefined): Promise<LentMap[]> {
  // Where storage is blocked there is still Europe.
  const own = await listMaps().catch(() => []);
  const lent = [
    { id: EUROPE, title: t('Europe'), name: 'Europe', file: fetchEurope },
    ...own.map(({ id, title }) => ({
      id,
      title: t('Yours: {title}', { title: shownName(title.trim()) }),
      name: title,
      file: () => fileOf(id),
    })),
  ];
  const first = lent.find(({ id }) => id === from?.id);
  return first ? [{ ...first, variant: from?.variant }, ...lent.filter((other) => other !== first)] : lent;
}
