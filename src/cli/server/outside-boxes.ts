import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as z from 'zod/mini';
import { BadInput, messageOf, quote } from '../../core/bad-input.ts';
import { parser } from '../../core/parser.ts';
import { hasKnownType } from '../../server/site/memory-files.ts';
import type { BrowserPart } from '../../server/site/outside-games.ts';
import type { GamePackage } from '../outside-games.ts';

/** The server holds them in memory, and every visitor's browser stores them all. */
const MOST = { files: 500, megabytes: 20 };
/** Such a name means the same in an address as on disk. */
const PLAIN_NAME = /^[\w.@~-]+$/;

const parseBox = parser(
  z.object({
    title: z.string().check(z.minLength(1), z.maxLength(40)),
    blurb: z.string().check(z.maxLength(200)),
    folder: z.custom<URL>((value) => value instanceof URL && value.protocol === 'file:', {
      error: () => "should be a URL, such as new URL('dist/', import.meta.url)",
    }),
    picture: z.string(),
    designed: z.prefault(z.boolean(), false),
  }),
);

/** What browsers need of each package that has a `box`. A game whose box is broken is still refereed. */
export async function browserPartsOf(
  packages: readonly GamePackage[],
  passOver: (fault: string) => void,
): Promise<BrowserPart[]> {
  const parts: BrowserPart[] = [];
  for (const { name, game, box } of packages.filter((loaded) => loaded.box !== undefined)) {
    try {
      const { folder, ...words } = parseBox(box);
      const files = await filesIn(fileURLToPath(folder));
      const missing = ['game.js', 'ui.js', words.picture].filter((file) => !files.has(file));
      if (missing.length > 0)
        throw new BadInput(`${fileURLToPath(folder)} has no ${missing.join(' and no ')}`);
      parts.push({ ...words, id: game.id, files });
    } catch (error) {
      passOver(`--game ${name} has a "box" that cannot be used: ${messageOf(error)}`);
    }
  }
  return parts;
}

/** Links, hidden files, pages and files of other types are left out. */
async function filesIn(root: string): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  const folders = [''];
  let bytes = 0;
  for (const folder of folders) {
    const entries = await readdir(join(root, folder), { withFileTypes: true });
    for (const entry of entries.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = folder + entry.name;
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue;
      if (entry.isDirectory()) folders.push(`${path}/`);
      if (!entry.isFile() || !hasKnownType(path) || path.endsWith('.html')) continue;
      if (!path.split('/').every((name) => PLAIN_NAME.test(name)))
        throw new BadInput(`the file ${quote(path)} must be named with only letters, digits and . - _ @ ~`);
      bytes += (await stat(join(root, path))).size;
      if (files.size === MOST.files || bytes > MOST.megabytes * 1024 * 1024)
        throw new BadInput(`${root} holds more than ${MOST.files} files or ${MOST.megabytes} MB`);
      files.set(path, await readFile(join(root, path)));
    }
  }
  return files;
}
