// A view asks for its pictures one by one, but a thousand may be asked for at once, and are then fetched together.
import { t } from '../../../core/language.ts';
import { headOf } from '../../../core/pictures/picture.ts';
import { PACK } from '../../../protocol/pictures.ts';
import { findServer, request } from '../client/api.ts';
import { keepPictures, type KeptPicture, keptPictures } from './database.ts';
import { fetchPictures } from './transfer.ts';

type Asker = { resolve(picture: Blob): void; reject(why: unknown): void };

/** By id, those that have yet to be answered. */
const askers = new Map<string, Asker[]>();
const unsought: string[] = [];

export function getPicture(id: string): Promise<Blob> {
  return new Promise((resolve, reject) => {
    if (askers.get(id)?.push({ resolve, reject })) return;
    askers.set(id, [{ resolve, reject }]);
    if (unsought.push(id) > 1) return;
    setTimeout(() => {
      while (unsought.length > 0) void seek(unsought.splice(0, PACK.pictures));
    });
  });
}

async function seek(ids: readonly string[]): Promise<void> {
  const left = new Set(ids);
  const answer = (id: string, tell: (asker: Asker) => void): void => {
    for (const asker of askers.get(id) ?? []) tell(asker);
    askers.delete(id);
    left.delete(id);
  };
  const give = (pictures: readonly KeptPicture[]): void => {
    for (const { id, bytes } of pictures) {
      const file = new Blob([new Uint8Array(bytes)], { type: headOf(bytes).type });
      answer(id, (asker) => asker.resolve(file));
    }
  };
  let why: unknown = new Error(t('the picture is neither on this device nor on its server'));
  try {
    give(await keptPictures(ids));
    if (left.size > 0 && (await findServer())) {
      for await (const pictures of fetchPictures(request, [...left])) {
        give(pictures);
        // It is only a copy of what the server has.
        await keepPictures(pictures).catch(() => undefined);
      }
    }
  } catch (error) {
    why = error;
  }
  for (const id of left) answer(id, (asker) => asker.reject(why));
}
