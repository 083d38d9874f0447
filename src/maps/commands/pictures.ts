// The picture formats of `map export`.
import { crc32, createDeflate } from 'node:zlib';
import type { SKRSContext2D } from '@napi-rs/canvas';
import { BadInput } from '../../core/bad-input.ts';
import type { Sheet } from '../document/sheet.ts';
import type { Exported } from '../formats/export.ts';
import { lettersLacking, undrawable } from '../pictures/lacking.ts';
import { unusualLetters } from '../pictures/letters.ts';
import type { PictureFormat, PictureOptions } from '../pictures/picture.ts';
import { planPng, type PngTools, writePng } from '../pictures/png.ts';
import { writeSvg } from '../pictures/svg.ts';
import { canvasesWith } from '../../terminal/canvas.ts';
import { showProgress } from '../../terminal/report.ts';
import { readFonts } from '../../terminal/fonts.ts';

export async function exportPicture(
  format: PictureFormat,
  sheet: Sheet,
  options: PictureOptions,
): Promise<Exported> {
  // A print at the wrong size wastes a lot of paper, so a size that would be ignored is refused.
  if (format === 'pdf' && options.hexPixels !== undefined)
    throw new BadInput('--hex-pixels is for SVG and PNG; a PDF takes --hex-mm');
  if (format !== 'pdf' && (options.hexMm ?? options.paper) !== undefined)
    throw new BadInput('--hex-mm and --paper are for PDF; SVG and PNG take --hex-pixels');
  if (format === 'svg') return { content: writeSvg(sheet, options) };

  const fonts = await readFonts();
  if (format === 'pdf') {
    const { writePdf } = await import('../pictures/pdf/pdf.ts');
    const { bytes, warnings } = await writePdf(sheet, fonts, options, showShare);
    return { content: bytes, warnings };
  }
  const plan = planPng(sheet, options);
  const tools: PngTools<SKRSContext2D> = {
    newSurface: canvasesWith(fonts),
    // The picture is opaque, so the canvas's own bytes need no converting.
    pixelsOf: ({ canvas }) => canvas.data(),
    deflate,
    crc32,
  };
  const letters = unusualLetters(plan.packed, plan.poster.words);
  const lacking = lettersLacking(undrawable(letters, tools.newSurface(1, 1)));
  return { content: await writePng(plan, tools, showShare), warnings: [...plan.warnings, ...lacking] };
}

/** Packs one strip on another thread while the next is drawn. */
async function deflate(strips: Iterable<Uint8Array>): Promise<Uint8Array> {
  // With plenty of room for output, the other thread seldom waits for this one.
  const stream = createDeflate({ level: 1, chunkSize: 1 << 23 });
  const packed: Promise<Buffer[]> = stream.toArray();
  let taken: Promise<unknown> | undefined;
  for (const strip of strips) {
    await taken;
    taken = new Promise((resolve) => stream.write(strip, resolve));
  }
  stream.end();
  return Buffer.concat(await packed);
}

function showShare(share: number): void {
  showProgress(`Drawing: ${Math.floor(100 * share)}%`);
}
