// What `--record` does.
import { join } from 'node:path';
import type { Recording } from '../core/contract.ts';
import { provideFolder, writeWhole } from './files.ts';

/** Makes the folder, and returns a function that writes a recording there and gives its path. */
export async function recorder(
  folder: string,
): Promise<(name: string, recording: Recording) => Promise<string>> {
  await provideFolder(folder, `--record ${folder}`);
  const taken = new Set<string>();
  return async (name, recording) => {
    const stem = fileStem(name);
    let file = `${stem}.json`;
    for (let copy = 2; taken.has(file); copy++) file = `${stem}-${copy}.json`;
    taken.add(file);
    const path = join(folder, file);
    await writeWhole(path, `${JSON.stringify(recording)}\n`, { durable: false });
    return path;
  };
}

/** Safe on any system, whatever the level is called. Windows keeps a few names for its devices. */
function fileStem(name: string): string {
  const plain = name.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();
  const stem = (plain.slice(0, 60).match(/[a-z\d]+/g) ?? ['level']).join('-');
  return /^(con|prn|aux|nul|com\d|lpt\d)$/.test(stem) ? `${stem}-level` : stem;
}
