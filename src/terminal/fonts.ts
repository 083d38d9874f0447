import { readFile } from 'node:fs/promises';
import italic from '@expo-google-fonts/literata/500Medium_Italic/Literata_500Medium_Italic.ttf';
import upright from '@expo-google-fonts/literata/600SemiBold/Literata_600SemiBold.ttf';
import type { PrintJob } from '../core/printing.ts';
import { canvasesWith } from './canvas.ts';

type Canvases = ReturnType<typeof canvasesWith> | undefined;

/** The lettering of maps and prints, and canvases for the letters that it lacks. */
export async function readFonts(): Promise<PrintJob['fonts'] & { canvases: () => Canvases }> {
  const fonts = { upright: await readFont(upright), italic: await readFont(italic) };
  function canvases(): Canvases {
    try {
      return canvasesWith(fonts);
    } catch {
      // A PDF can do without, and warns of the letters that it then lacks.
      return undefined;
    }
  }
  return { ...fonts, canvases };
}

/** The build puts the fonts beside this code. */
function readFont(name: string): Promise<Buffer> {
  return readFile(new URL(name, import.meta.url));
}
