// A game's printing, in a worker.
import type { Json } from '../../core/json.ts';
import type { Printed, Printer } from '../../core/printing.ts';
import { type Paper, PAPERS } from '../../maps/pictures/paper.ts';
import { fetchFonts } from '../../maps/ui/fonts.ts';

export async function printLevel(
  print: Printer,
  level: Json,
  paper: Paper,
  parts: readonly string[],
  files: ReadonlyMap<string, Blob>,
): Promise<Printed> {
  return print(level, {
    paper: PAPERS[paper],
    parts,
    fonts: await fetchFonts(),
    picture: async (id) =>
      files.has(id) ? new Uint8Array(await (await forPdf(files.get(id)!)).arrayBuffer()) : undefined,
  });
}

async function forPdf(file: Blob): Promise<Blob> {
  if (file.type === 'image/png' || file.type === 'image/jpeg') return file;
  const image = await createImageBitmap(file);
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d')!.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}
