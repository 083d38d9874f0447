import { readFile } from 'node:fs/promises';
import italic from '@expo-google-fonts/literata/500Medium_Italic/Literata_500Medium_Italic.ttf';
import upright from '@expo-google-fonts/literata/600SemiBold/Literata_600SemiBold.ttf';
import type { PrintJob } from '../core/printing.ts';

/** The lettering of maps and prints. */
export async function readFonts(): Promise<PrintJob['fonts']> {
  return { upright: await readFont(upright), italic: await readFont(italic) };
}

/** The build puts the fonts beside this code. */
function readFont(name: string): Promise<Buffer> {
  return readFile(new URL(name, import.meta.url));
}
