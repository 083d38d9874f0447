import type { NewSurface } from '../drawing/canvas-pen.ts';
import { FONT_NAMES, type FontFiles } from '../drawing/text.ts';

/** Canvases outside a browser. Only a PNG needs the library, which is large and is not built for every system. */
export async function loadCanvas({ upright, italic }: FontFiles): Promise<NewSurface> {
  const { createCanvas, GlobalFonts } = await import('@napi-rs/canvas');
  GlobalFonts.register(Buffer.from(upright), FONT_NAMES.upright);
  GlobalFonts.register(Buffer.from(italic), FONT_NAMES.italic);
  return (width, height) => createCanvas(width, height).getContext('2d');
}
