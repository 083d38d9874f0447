import { picturesInText } from '../../core/pictures/ids.ts';
import { entryOf, DEVICE_EXPORT, type SavedPlay } from '../base/storage/saved-play.ts';
import type { Settings } from '../base/storage/settings-format.ts';
import type { StoredLevel } from '../base/storage/stored-level.ts';

type Each<Item> = Iterable<Item> | AsyncIterable<Item>;

/** All of a player's data, which is fetched as it is written. */
export type PlayerData = {
  readonly settings: Settings;
  readonly plays: Each<SavedPlay>;
  readonly levels: Each<StoredLevel>;
  /** The JSON of each one's entry. */
  readonly maps: Each<Blob>;
  /** The JSON of the entries of those pictures that can be had. */
  readonly pictures?: (ids: readonly string[]) => Each<Blob>;
  /** What could not be fetched, in words. It is complete once the rest has been gone through. */
  readonly missing: readonly string[];
};

export const FORMAT = 1;
/** The browser looks after a Blob's bytes, on disk if need be, so only this much text is held at once. */
const HELD_CHARACTERS = 1_000_000;

/** Each entry has a line, so that a fault can be found. Records and statistics are left out: they follow from the plays. */
export async function writeExport({
  settings,
  plays,
  levels,
  maps,
  pictures,
  missing,
}: PlayerData): Promise<Blob> {
  const pieces: Blob[] = [];
  let text = `{"kind":"${DEVICE_EXPORT}","format":${FORMAT},\n"settings":${JSON.stringify(settings)}`;
  const named = new Set<string>();
  async function write(name: string, items: Each<SavedPlay | StoredLevel | Blob>): Promise<void> {
    text += `,\n"${name}":[`;
    let count = 0;
    for await (const item of items) {
      text += count++ > 0 ? ',\n' : '\n';
      const json = item instanceof Blob ? '' : JSON.stringify('summary' in item ? entryOf(item) : item);
      for (const id of picturesInText(json)) named.add(id);
      text += json;
      if (item instanceof Blob || text.length > HELD_CHARACTERS) {
        pieces.push(new Blob([text, item instanceof Blob ? item : '']));
        text = '';
      }
    }
    text += ']';
  }
  for (const [name, items] of Object.entries({ plays, levels, maps })) await write(name, items);
  if (pictures && named.size > 0) await write('pictures', pictures([...named]));
  if (missing.length > 0) text += `,\n"missing":${JSON.stringify(missing)}`;
  return new Blob([...pieces, text, '}\n'], { type: 'application/json' });
}
