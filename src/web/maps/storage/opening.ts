// How a map gets from a file, the list or the built-in Europe into the editor.
import { BadInput } from '../../../core/bad-input.ts';
import { t } from '../../../core/language.ts';
import { EUROPE_URL } from '../../../maps/europe/file.ts';
import { mapAddress } from '../../base/addresses.ts';
import { newId } from '../../base/random.ts';
import { goTo } from '../../base/page/router.ts';
import { addMap, foldMap, type MapFile, readMap, type Stored } from './store.ts';

/** New maps that storage would not take. They can still be edited and exported. */
const unstored = new Map<string, Uint8Array>();

export async function fetchEurope(): Promise<Uint8Array> {
  const response = await fetch(EUROPE_URL);
  if (!response.ok)
    throw new Error(t('the map could not be fetched ({status})', { status: response.status }));
  return new Uint8Array(await response.arrayBuffer());
}

export async function startEditing(made: MapFile): Promise<void> {
  goTo(mapAddress(await keepMap(made)));
}

/** Resolves to its id on this device. */
export async function keepMap(made: MapFile): Promise<string> {
  const id = newId();
  await addMap(id, made).catch(() => unstored.set(id, made.file));
  return id;
}

/** Does nothing if it has been deleted. */
export async function replaceMap(id: string, made: MapFile): Promise<void> {
  if (unstored.has(id)) return void unstored.set(id, made.file);
  const stored = await readMap(id);
  if (stored) await foldMap(id, stored, made);
}

export async function findMap(
  id: string,
): Promise<Pick<Stored, 'file' | 'edits'> & { readonly stored: boolean }> {
  const held = unstored.get(id);
  const stored = await (held ? readMap(id).catch(() => undefined) : readMap(id));
  if (stored) return { ...stored, stored: true };
  if (held) return { file: held, edits: [], stored: false };
  throw new BadInput(
    t('this browser has no such map. To move a map between devices, export it as a .hexmap file'),
  );
}
