import type { Site } from '../base/site.ts';
import type { Folder } from './folders.ts';
import type { Reader } from './gather.ts';

export async function readerFor(site: Site, gameId: string): Promise<Reader | undefined> {
  const box = site.boxes.find(({ id }) => id === gameId);
  const names = box && (await site.loadGame(gameId)).files?.replays;
  const archive = names && (await (await box.open()).archive?.());
  return archive && { game: gameId, names, archive };
}

/** The first game that knows any of the files for a replay, by its name. */
export async function readerOfFolder(site: Site, { files }: Folder): Promise<Reader | undefined> {
  for (const { id } of site.boxes) {
    const names = (await site.loadGame(id).catch(() => undefined))?.files?.replays;
    if (names && files.some(({ name }) => names.test(name))) return readerFor(site, id);
  }
  return undefined;
}
