import { basename, extname } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { BadInput } from '../../core/bad-input.ts';
import { MAX_PICTURE_BYTES } from '../../core/pictures/ids.ts';
import { headOf } from '../../core/pictures/picture.ts';
import { readUserFile } from '../../terminal/files.ts';
import type { OwnPicture } from '../document/own-pictures.ts';
import { pictureOfImage } from '../drawing/own-picture.ts';

/** It takes the file's name. */
export function readPictureFile(file: string): Promise<OwnPicture> {
  return readUserFile(file, MAX_PICTURE_BYTES, async (bytes) => {
    headOf(bytes);
    const image = await loadImage(Buffer.from(bytes)).catch(() => {
      throw new BadInput('it is cut off or damaged');
    });
    return pictureOfImage(basename(file, extname(file)), image, (width, height) => {
      const pen = createCanvas(width, height).getContext('2d');
      pen.imageSmoothingQuality = 'high';
      pen.drawImage(image, 0, 0, width, height);
      return pen.getImageData(0, 0, width, height).data;
    });
  });
}
