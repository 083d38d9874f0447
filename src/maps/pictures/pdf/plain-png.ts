// PDFKit garbles a PNG that is interlaced or has less than a byte to a pixel, and unpacks whatever it is given.
import { encodePng } from '../../document/pixels/png.ts';
import { unpackPng } from '../../document/pixels/read-png.ts';
import type { Raster } from '../../drawing/raster.ts';

/** The same pixels in a file that PDFKit reads well, which most already are. Undefined if it is damaged. */
export function plainPng(raster: Raster): Uint8Array | undefined {
  const png = unpackPng(raster.bytes, raster);
  if (png?.isPlain) return raster.bytes;
  const pixels = png?.pixels();
  return pixels && encodePng(pixels.width, pixels.height, pixels.rgba);
}
