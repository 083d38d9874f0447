import { BadInput } from '../../core/bad-input.ts';
import { phrase } from '../../core/language.ts';
import { type OwnPicture, PICTURE_LIMITS, pictureOfPixels } from '../document/own-pictures.ts';

/** `draw` gives a decoded image's pixels at a size. It is asked for twice the size that is kept, to be averaged here. */
export function pictureOfImage(
  name: string,
  image: { readonly width: number; readonly height: number },
  draw: (width: number, height: number) => Uint8ClampedArray,
): OwnPicture {
  const scale = Math.min(1, (2 * PICTURE_LIMITS.side) / Math.max(image.width, image.height));
  const [width, height] = [
    Math.max(1, Math.round(image.width * scale)),
    Math.max(1, Math.round(image.height * scale)),
  ];
  const rgba = Uint8Array.from(draw(width, height));
  if (!rgba.some((level, at) => at % 4 === 3 && level > 0))
    throw new BadInput(phrase('it is blank, or cut off'));
  return pictureOfPixels(name, { width, height, rgba });
}
