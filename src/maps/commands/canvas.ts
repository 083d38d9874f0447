import { createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import { FONT_NAMES, type FontFiles } from '../drawing/text.ts';

/** Canvases outside a browser. */
export function canvasesWith({
  upright,
  italic,
}: FontFiles): (width: number, height: number) => SKRSContext2D {
  GlobalFonts.register(Buffer.from(upright), FONT_NAMES.upright);
  GlobalFonts.register(Buffer.from(italic), FONT_NAMES.italic);
  return (width, height) => createCanvas(width, height).getContext('2d');
}
