import { fileURLToPath } from 'node:url';
import { BadInput } from '../../core/bad-input.ts';
import type { HexMap } from '../document/hex-map.ts';
import { LARGEST_HEXMAP, readHexmap, writeHexmap } from '../document/hexmap-file.ts';
import { EUROPE, EUROPE_URL } from '../europe/file.ts';
import { aboutFile, checkOutput, readUserFile, writeWhole } from '../../terminal/files.ts';

/** Opens what a command calls MAP. A file that shares the built-in map's name is `./europe`. */
export function openMap(name: string): Promise<HexMap> {
  return readUserFile(name === EUROPE ? fileURLToPath(EUROPE_URL) : name, LARGEST_HEXMAP, readHexmap);
}

/** For a command that makes a new map. The ending also keeps a slip from overwriting the original. */
export async function checkMapOutput(file: string): Promise<void> {
  if (!/\.hexmap$/i.test(file))
    throw new BadInput(`${file}: the name should end in .hexmap. For other formats, use map export on that`);
  await checkOutput(file);
}

export async function saveMap(file: string, map: HexMap): Promise<void> {
  let bytes: Uint8Array;
  try {
    bytes = writeHexmap(map);
  } catch (error) {
    throw aboutFile(file, error);
  }
  await writeWhole(file, bytes);
}
