import { BadInput, checkSize } from '../../../core/bad-input.ts';
import { t } from '../../../core/language.ts';
import { MAX_PICTURE_BYTES } from '../../../core/pictures/ids.ts';
import { isPicture } from '../../../core/pictures/picture.ts';
import type { AddedPicture } from '../../../ui/pictures.ts';
import type { Workers } from '../work/workers.ts';

/** A drawing has no pixels of its own. It is given enough to print well, and no more than a canvas holds. */
const DRAWN_SIDE = { least: 600, most: 4096 };

export async function addPicture(workers: Workers, file: Blob): Promise<AddedPicture> {
  checkSize(file.size, MAX_PICTURE_BYTES);
  const start = new Uint8Array(await file.slice(0, 1024).arrayBuffer());
  const pixels = isPicture(start)
    ? file
    : await asPng(file, /<svg|<\?xml/.test(String.fromCharCode(...start)));
  return workers.run((jobs) => jobs.pictures.add(pixels));
}

/** For any other format that the browser knows. As an image, a drawing runs no script and fetches nothing. */
async function asPng(file: Blob, isDrawing: boolean): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(isDrawing ? new Blob([file], { type: 'image/svg+xml' }) : file);
  try {
    await image.decode();
    const [width, height] = [image.naturalWidth || 300, image.naturalHeight || 150];
    const side = Math.max(width, height);
    const scale = isDrawing ? Math.min(Math.max(side, DRAWN_SIDE.least), DRAWN_SIDE.most) / side : 1;
    const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
    canvas.getContext('2d')!.drawImage(image, 0, 0, canvas.width, canvas.height);
    return await canvas.convertToBlob();
  } catch {
    throw new BadInput(t('it is not a picture that this browser can read. Try PNG, JPEG, GIF, WebP or SVG'));
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
