// Only the worker loads this.
import { BadInput } from '../../../core/bad-input.ts';
import { fromBase64, toBase64 } from '../../../core/base64.ts';
import { t } from '../../../core/language.ts';
import { withPictures } from '../../../core/pictures/files.ts';
import { picturesIn, picturesInText } from '../../../core/pictures/ids.ts';
import { readPicture } from '../../../core/pictures/picture.ts';
import type { AddedPicture } from '../../../ui/pictures.ts';
import { openDatabase } from '../storage/database.ts';
import { openLevelDatabase } from '../storage/level-database.ts';
import { clearUnused, keepPictures, keptPictures } from './database.ts';

export const pictureJobs = {
  async add(file: Blob): Promise<AddedPicture> {
    const picture = readPicture(new Uint8Array(await file.arrayBuffer()));
    // A photograph may say that it is to be turned, so its size is the one that it is shown at.
    const shown = await createImageBitmap(file).catch(() => {
      throw new BadInput(t('it is damaged: this browser cannot draw it'));
    });
    const { width, height } = shown;
    shown.close();
    await keepPictures([picture]);
    return { id: picture.id, width, height };
  },

  /** `lost` counts those that this device lacks. */
  async attach(json: string): Promise<{ file: Blob; lost: number }> {
    const ids = picturesInText(json);
    const pictures = await keptPictures(ids);
    const file = new Blob(withPictures(json, pictures), { type: 'application/json' });
    return { file, lost: ids.length - pictures.length };
  },

  /** As an export holds them. */
  async toEntries(ids: readonly string[]): Promise<Blob[]> {
    return (await keptPictures(ids)).map(
      ({ id, bytes }) => new Blob([JSON.stringify({ id, base64: toBase64(bytes) })]),
    );
  },

  /** For entries that have been checked. */
  async keepEntries(entries: readonly Blob[]): Promise<void> {
    const read = entries.map(async (entry) => {
      const { id, base64 } = JSON.parse(await entry.text());
      return { id, bytes: fromBase64(base64) };
    });
    await keepPictures(await Promise.all(read));
  },

  /** `alsoUsed` are named by what only the page holds. If anything cannot be read, it rejects and clears nothing. */
  async clear(alsoUsed: readonly string[], now: number): Promise<void> {
    const used = new Set(alsoUsed);
    const note = (value: unknown): void => picturesIn(value).forEach((id) => used.add(id));
    const [levels, plays] = [await openLevelDatabase(() => undefined), await openDatabase(() => undefined)];
    try {
      for (const id of await levels.getAllKeys('levels')) note(await levels.get('levels', id));
      for (const { summary } of await plays.getAll('summaries'))
        if (summary.pictured) note((await plays.get('recordings', summary.id))?.recording.setup);
    } finally {
      levels.close();
      plays.close();
    }
    await clearUnused(used, now);
  },
};

declare module '../work/workers.ts' {
  interface Jobs {
    readonly pictures: typeof pictureJobs;
  }
}
