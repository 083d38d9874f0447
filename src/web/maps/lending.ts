// Lends the player's maps to a game's designer.
import { writeEvenIfOutgrown } from '../../maps/document/outgrown.ts';
import { EUROPE } from '../../maps/europe/file.ts';
import type { LentMap } from '../../ui/designer.ts';
import { mapOf } from './edits.ts';
import { fetchEurope, findMap } from './opening.ts';
import { listMaps } from './store.ts';

async function fileOf(id: string): Promise<Uint8Array> {
  const found = await findMap(id);
  return found.edits.length === 0 ? found.file : writeEvenIfOutgrown(mapOf(found)).file;
}

/** Europe comes first, unless the id of another is given. */
export async function lendMaps(firstId: string | undefined): Promise<LentMap[]> {
  // Where storage is blocked there is still Europe.
  const own = await listMaps().catch(() => []);
  const lent = [
    { id: EUROPE, title: 'Europe', file: fetchEurope },
    ...own.map(({ id, title }) => ({
      id,
      title: `Yours: ${title.trim() || 'Untitled'}`,
      file: () => fileOf(id),
    })),
  ];
  return lent.toSorted((a, b) => Number(b.id === firstId) - Number(a.id === firstId));
}
