import { picturesIn } from '../../../core/pictures/ids.ts';
import type { Site } from '../site.ts';
import { quietly } from '../storage/local-storage.ts';
import { settings } from '../storage/settings.ts';

/** The 1 is the format version. */
const KEY = 'pastimery.pictures-cleared.1';
const DAY_MS = 24 * 60 * 60 * 1000;

/** Once a day, looks for pictures that no level and no play names. */
export async function clearPictures({ plays, levels, workers }: Site): Promise<void> {
  const now = Date.now();
  if (Math.abs(now - Number(quietly(() => localStorage.getItem(KEY)))) < DAY_MS) return;
  // What is held only in memory would be missed.
  if (!(await levels.flush()) || plays.trouble.peek()) return;
  await workers.run((jobs) => jobs.pictures.clear(picturesIn(settings.peek().levels), now));
  localStorage.setItem(KEY, String(now));
}
