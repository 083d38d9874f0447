// A map as a file to save or print. Import it on demand; it works in a page or in a worker.
import type { Sheet } from '../document/sheet.ts';
import { lettersLacking, undrawable } from '../pictures/lacking.ts';
import { unusualLetters } from '../pictures/letters.ts';
import type { PictureFormat, PictureOptions } from '../pictures/picture.ts';
import { planPng, type PngTools, writePng } from '../pictures/png.ts';
import { writeSvg } from '../pictures/svg.ts';
import { fetchFonts, loadFonts } from './fonts.ts';
import { type Scratch, scratch } from './scratch.ts';

/** Throws `BadInput` for a picture that is too large. `planPng` and `planPdf` tell its size beforehand. */
export async function makePicture(
  sheet: Sheet,
  format: PictureFormat,
  options: PictureOptions = {},
): Promise<{ blob: Blob; warnings: readonly string[] }> {
  if (format === 'svg')
    return { blob: new Blob([writeSvg(sheet, options)], { type: 'image/svg+xml' }), warnings: [] };
  if (format === 'pdf') {
    const [{ writePdf }, fonts] = await Promise.all([import('../pictures/pdf/pdf.ts'), fetchFonts()]);
    const { bytes, warnings } = await writePdf(sheet, fonts, options);
    return { blob: new Blob([bytes], { type: 'application/pdf' }), warnings };
  }
  const plan = planPng(sheet, options);
  await loadFonts();
  return {
    blob: new Blob([await writePng(plan, PNG_TOOLS)], { type: 'image/png' }),
    warnings: [
      ...plan.warnings,
      ...lettersLacking(undrawable(unusualLetters(plan.packed, plan.poster.words), scratch(1, 1))),
    ],
  };
}

/** A browser's canvas can fall back on other fonts, as it does on the screen. */
const PNG_TOOLS: PngTools<Scratch> = {
  newSurface: scratch,
  pixelsOf: (context) => context.getImageData(0, 0, context.canvas.width, context.canvas.height).data,
  async deflate(parts) {
    const source = new ReadableStream<BufferSource>({
      pull(controller) {
        const { done, value } = parts.next();
        if (done) controller.close();
        else controller.enqueue(value.slice());
      },
    });
    return new Uint8Array(
      await new Response(source.pipeThrough(new CompressionStream('deflate'))).arrayBuffer(),
    );
  },
};
