// Reading and writing, for all the map commands. Errors name the file.
import { randomUUID } from 'node:crypto';
import { open, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { about, BadInput, codeOf } from '../core/bad-input.ts';
import type { HexMap } from '../maps/document/hex-map.ts';
import { LARGEST_HEXMAP, readHexmap } from '../maps/document/hexmap-file.ts';
import { EUROPE, EUROPE_URL } from '../maps/europe/file.ts';
import { explained, readUserFile } from './files.ts';

/** Opens what a command calls MAP. A file that shares the built-in map's name is `./europe`. */
export async function openMap(name: string): Promise<HexMap> {
  try {
    return readHexmap(await readUserFile(name === EUROPE ? fileURLToPath(EUROPE_URL) : name, LARGEST_HEXMAP));
  } catch (error) {
    throw about(name === '-' ? 'standard input' : name, [], error);
  }
}

/** The file ends up either as it was or whole. A link to it stays a link, and it keeps its permissions. */
export async function writeAtomically(file: string, content: Uint8Array | string): Promise<void> {
  const path = await realpath(file).catch(() => file);
  const earlier = await stat(path).catch(() => undefined);
  const draft = join(dirname(path), `.pastimery-${randomUUID()}`);
  try {
    if (earlier && !earlier.isFile()) throw new BadInput('it is a folder or a device, not a file');
    const handle = await open(draft, 'wx');
    try {
      if (earlier) await handle.chmod(earlier.mode);
      await handle.writeFile(content);
      await handle.sync();
    } finally {
      await handle.close();
    }
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw about(
      file,
      [],
      codeOf(error) === 'ENOENT' ? new BadInput('there is no such folder') : explained(error),
    );
  }
}
