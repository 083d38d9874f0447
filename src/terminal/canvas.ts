import { createRequire } from 'node:module';
import type * as Library from '@napi-rs/canvas';
import { FONT_NAMES } from '../core/font-names.ts';
import type { PrintJob } from '../core/printing.ts';

/** Canvases outside a browser. It throws on a system for which the library is not built. */
export function canvasesWith({
  upright,
  italic,
}: PrintJob['fonts']): (width: number, height: number) => Library.SKRSContext2D {
  // The library is large, and a PDF learns that it needs it only in the middle of a page.
  const { createCanvas, GlobalFonts }: typeof Library = createRequire(import.meta.url)('@napi-rs/canvas');
  GlobalFonts.register(Buffer.from(upright), FONT_NAMES.upright);
  GlobalFonts.register(Buffer.from(italic), FONT_NAMES.italic);
  return (width, height) => createCanvas(width, height).getContext('2d');
}
