import type { NewSurface } from '../drawing/canvas-pen.ts';
import { FONT_NAMES, type FontFiles } from '../drawing/text.ts';

/** Canvases outside a browser. They have the map's fonts and no others, so a picture is the same on every computer. */
export async function loadCanvas({ upright, italic }: FontFiles): Promise<NewSurface> {
  // The library reads this as it loads.
  process.env.DISABLE_SYSTEM_FONTS_LOAD = '1';
  const { createCanvas, GlobalFonts } = await import('@napi-rs/canvas');
  GlobalFonts.register(Buffer.from(upright), FONT_NAMES.upright);
  GlobalFonts.register(Buffer.from(italic), FONT_NAMES.italic);
  return (width, height) => createCanvas(width, height).getContext('2d');
}
