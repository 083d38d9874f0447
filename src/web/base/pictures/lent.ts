// What views and designers are lent. Most games have no pictures, so all the rest loads on demand.
import { picturesIn } from '../../../core/pictures/ids.ts';
import type { Pictures, PictureShelf } from '../../../ui/pictures.ts';
import type { Workers } from '../work/workers.ts';

export const pictures: Pictures = { get: async (id) => (await import('./getting.ts')).getPicture(id) };

export function shelfOf(workers: Workers): PictureShelf {
  return { ...pictures, add: async (file) => (await import('./adding.ts')).addPicture(workers, file) };
}

/** For a level or a setup that this device now keeps: it must not depend on the server for its pictures. */
export function keepPicturesOf(value: unknown): void {
  const ids = picturesIn(value);
  if (ids.length > 0)
    import('./carrying.ts').then(({ bringPictures }) => bringPictures(ids)).catch(() => undefined);
}
