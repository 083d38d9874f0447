// A picture that comes inside JSON.
import { BadInput } from '../../../core/bad-input.ts';
import { fromBase64 } from '../../../core/base64.ts';
import { phrase } from '../../../core/language.ts';
import { headOf } from '../../../core/pictures/picture.ts';
import type { Pixels } from '../../document/pixels/png.ts';
import { unpackPng } from '../../document/pixels/read-png.ts';

const LONGEST_SIDE = 512;

export function readPng(base64: string): Pixels {
  const file = bytesOf(base64);
  const { type, width, height } = headOf(file);
  if (type !== 'image/png') throw new BadInput(phrase('it should be a PNG'));
  if (Math.max(width, height) > LONGEST_SIDE)
    throw new BadInput(
      phrase('it is {width}×{height} pixels, and here a picture may have {longestSide} on a side', {
        width,
        height,
        longestSide: LONGEST_SIDE,
      }),
    );
  const pixels = unpackPng(file, { width, height })?.pixels();
  if (!pixels) throw new BadInput(phrase('it is cut off or damaged'));
  return pixels;
}

function bytesOf(base64: string): Uint8Array {
  try {
    return fromBase64(base64);
  } catch {
    throw new BadInput(phrase('it should be a PNG in base 64'));
  }
}
