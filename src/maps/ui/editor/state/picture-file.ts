// A file of the maker's, as pixels. The browser decodes it as an image, in which no script runs and nothing is fetched.
import { BadInput, checkSize } from '../../../../core/bad-input.ts';
import { bytesOf } from '../../../../core/files/bytes.ts';
import { t } from '../../../../core/language.ts';
import { MAX_PICTURE_BYTES } from '../../../../core/pictures/ids.ts';
import { headOf, isPicture } from '../../../../core/pictures/picture.ts';
import { type OwnPicture, PICTURE_LIMITS } from '../../../document/own-pictures.ts';
import { pictureOfImage } from '../../../drawing/own-picture.ts';

const LARGEST_SVG = 1024 * 1024;

/** It takes the file's name. */
export async function readPictureFile(file: File): Promise<OwnPicture> {
  const bytes = await bytesOf(file, MAX_PICTURE_BYTES);
  const isDrawing = !isPicture(bytes);
  if (isDrawing && !/<svg[\s>]/.test(new TextDecoder().decode(bytes.subarray(0, 4096))))
    throw new BadInput(t('it is not a PNG, JPEG, GIF, WebP or SVG picture'));
  if (isDrawing) checkSize(bytes.length, LARGEST_SVG);
  const image = new Image();
  image.src = URL.createObjectURL(
    new Blob([bytes], { type: isDrawing ? 'image/svg+xml' : headOf(bytes).type }),
  );
  try {
    await image.decode().catch(() => {
      throw new BadInput(t('it is cut off or damaged'));
    });
    // A drawing is sharp at any size, whatever it states.
    const [across, down] = [image.naturalWidth || 1, image.naturalHeight || 1];
    const scale = isDrawing ? PICTURE_LIMITS.side / Math.max(across, down) : 1;
    return pictureOfImage(
      file.name.replace(/(?<=.)\.\w+$/, ''),
      { width: across * scale, height: down * scale },
      (width, height) => {
        const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
        pen.imageSmoothingQuality = 'high';
        pen.drawImage(image, 0, 0, width, height);
        try {
          return pen.getImageData(0, 0, width, height).data;
        } catch {
          throw new BadInput(t('it has a web page inside it. Save it as a PNG'));
        }
      },
    );
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
