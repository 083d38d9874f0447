import { lstat, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { writeLevelFile } from '../../../core/files/level-file.ts';
import { readTextFile } from '../../../core/files/text.ts';
import { counted } from '../../../core/words.ts';
import { MAX_FROZEN_BUBBLE_BYTES, readFrozenBubble } from '../formats/frozen-bubble.ts';
import { EMPTY } from '../rules/bubbles.ts';
import type { Design } from '../rules/design.ts';
import { provideFolder, readUserFile, writeWhole } from '../../../terminal/files.ts';
import { jsonLine, print, printable } from '../../../terminal/report.ts';

export type ImportOptions = { readonly output: string; readonly json?: boolean };

/** Every level is read before any is written. */
export async function importBubbles(source: string, { output, json }: ImportOptions): Promise<void> {
  const designs = await readUserFile(source, MAX_FROZEN_BUBBLE_BYTES, (bytes) =>
    readTextFile(bytes, readFrozenBubble),
  );
  const files = await writeAll(designs, output);
  for (const [index, { rows }] of designs.entries()) {
    const [level, file] = [index + 1, files[index]!];
    const bubbles = rows.join('').replaceAll(EMPTY, '').length;
    const summary = `Level ${level}, ${counted(bubbles, 'bubble')}: ${file}`;
    await print(json ? jsonLine({ level, bubbles, file }) : printable(summary));
  }
}

/** Returns the paths. If one file cannot be written, it takes back those before it. */
async function writeAll(designs: readonly Design[], folder: string): Promise<string[]> {
  const paths: string[] = [];
  const written: string[] = [];
  await provideFolder(folder, `-o ${folder}`);
  try {
    for (const [index, design] of designs.entries()) {
      const text = writeLevelFile('bubbles', design);
      const { path, isFree } = await placeFor(
        join(folder, `imported-${String(index + 1).padStart(3, '0')}`),
        text,
      );
      paths.push(path);
      if (!isFree) continue;
      await writeWhole(path, text, { durable: false });
      written.push(path);
    }
  } catch (error) {
    for (const path of written) await rm(path, { force: true });
    throw error;
  }
  return paths;
}

/** The first name that is free, or that holds this very level from an earlier import. */
async function placeFor(stem: string, text: string): Promise<{ path: string; isFree: boolean }> {
  for (let copy = 1; ; copy++) {
    const path = copy === 1 ? `${stem}.json` : `${stem}-${copy}.json`;
    const found = await lstat(path).catch(() => undefined);
    if (!found) return { path, isFree: true };
    const couldBeSame = found.isFile() && found.size === Buffer.byteLength(text);
    if (couldBeSame && (await readFile(path, 'utf8')) === text) return { path, isFree: false };
  }
}
