// What views and designers are lent. Most games have no pictures, so all the rest loads on demand.
import type { Pictures, PictureShelf } from '../../../ui/pictures.ts';
import type { Workers } from '../work/workers.ts';

export const pictures: Pictures = { get: async (id) => (await import('./getting.ts')).getPicture(id) };

export function shelfOf(workers: Workers): PictureShelf {
  return { ...pictures, add: async (file) => (await import('./adding.ts')).addPicture(workers, file) };
}
