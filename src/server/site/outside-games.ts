// The built site knows nothing of games from other packages. Here it gains their files and pages, in memory.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { OutsideGame } from '../../protocol/outside.ts';
import type { Site } from './site.ts';

/** All that browsers need of one package. `files` are by their paths within its folder. */
export type BrowserPart = Omit<OutsideGame, 'folder' | 'styled'> & {
  readonly files: ReadonlyMap<string, Buffer>;
};

export async function withOutsideGames(site: Site, parts: readonly BrowserPart[]): Promise<Site> {
  if (parts.length === 0) return site;
  const added = new Map<string, Buffer>();
  const games = parts.map(({ files, ...box }): OutsideGame => {
    // Like all under assets/, the address changes with the content, so browsers may keep it for ever.
    const folder = `assets/games/${box.id}-${digestOf([...files].flat())}/`;
    for (const [name, content] of files) added.set(folder + name, content);
    return { ...box, folder, styled: files.has('ui.css') };
  });

  // The list is in the page itself, so that no page waits for a request to learn that there is none.
  const list = encodeURIComponent(JSON.stringify(games));
  const listed = (page: string): string => page.replace('<html', `<html data-games="${list}"`);
  const homePage = listed(site.homePage);
  for (const file of site.files) {
    if (file.endsWith('.html'))
      added.set(file, Buffer.from(listed(await readFile(join(site.folder, file), 'utf8'))));
  }
  for (const page of games.flatMap(pagesOf)) {
    const html = Buffer.from(homePage.replace('data-page=""', `data-page="${page}"`));
    added.set(`${page}.html`, html).set(`${page}/index.html`, html);
  }

  const serviceWorker = await readFile(join(site.folder, 'sw.js'), 'utf8');
  added.set('sw.js', Buffer.from(storingToo(serviceWorker, added)));
  return { ...site, homePage, added, files: new Set([...site.files, ...added.keys()]) };
}

function pagesOf({ id, designed }: OutsideGame): string[] {
  return ['play', 'scores', 'help', ...(designed ? ['design'] : [])].map((page) => `${page}/${id}`);
}

const STORED_FILE = /\{url:"([^"]+)",revision:(?:"\w+"|null)\}/g;

/** Rewrites the list of what the service worker stores. To a browser, a change of games is then a new release. */
function storingToo(serviceWorker: string, files: ReadonlyMap<string, Buffer>): string {
  const entries = [...files].map(([url, content]) => JSON.stringify({ url, revision: digestOf([content]) }));
  const list = serviceWorker.match(STORED_FILE)?.join() ?? '';
  if (list === '' || !serviceWorker.includes(list))
    throw new Error('sw.js does not list its files as expected');
  const kept = [...list.matchAll(STORED_FILE)].filter(([, url]) => !files.has(url!)).map(([entry]) => entry);
  return serviceWorker.replace(list, () => [...kept, ...entries].join());
}

function digestOf(pieces: readonly (string | Buffer)[]): string {
  const hash = createHash('sha256');
  for (const piece of pieces) hash.update(`${piece.length} `).update(piece);
  return hash.digest('hex').slice(0, 16);
}
