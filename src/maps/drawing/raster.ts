// A picture made of pixels, as the file that it came in. Each pen embeds or scales it once, however often it is drawn.
import { BadInput } from '../../core/bad-input.ts';
import { phrase } from '../../core/language.ts';
import { jpegHead } from '../../core/pictures/jpeg.ts';

export type Raster = {
  readonly bytes: Uint8Array;
  readonly type: 'image/png' | 'image/jpeg';
  /** In pixels, as it is shown: a photograph may be stored on its side. */
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha, row by row. A canvas needs either these or `image`. */
  readonly pixels?: Uint8Array | Uint8ClampedArray;
  /** The file, as the canvas's own decoder gives it. */
  readonly image?: object;
};

type Size = Pick<Raster, 'width' | 'height'>;

/** Phones refuse to decode much more. */
const MOST_PIXELS = 100e6;

const rasters = new WeakMap<Uint8Array, Raster>();

/** Reads only the header. The same array gives the same raster, which is how a pen knows one again. */
export function readRaster(bytes: Uint8Array): Raster {
  const known = rasters.get(bytes);
  if (known) return known;
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = bytes.length < 4 ? 0 : view.getUint32(0);
  const type = start === 0x8950_4e47 ? 'image/png' : start >>> 8 === 0xff_d8ff ? 'image/jpeg' : undefined;
  if (!type) throw new BadInput(phrase('the picture is neither a PNG nor a JPEG'));
  const size = sizeIn(view, type);
  if (!size?.width || !size.height) throw new BadInput(phrase('the picture is cut off or damaged'));
  if (size.width * size.height > MOST_PIXELS)
    throw new BadInput(
      phrase('a picture of {width}×{height} pixels is past the limit of {most} million', {
        width: size.width,
        height: size.height,
        most: MOST_PIXELS / 1e6,
      }),
    );
  const raster = { bytes, type, ...size } as const;
  rasters.set(bytes, raster);
  return raster;
}

function sizeIn(view: DataView, type: Raster['type']): Size | undefined {
  try {
    return type === 'image/png' ? { width: view.getUint32(16), height: view.getUint32(20) } : jpegSize(view);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function jpegSize(view: DataView): Size {
  const { width, height, exifAt } = jpegHead(view);
  const isSideways = exifAt !== undefined && orientationIn(view, exifAt) > 4;
  return isSideways ? { width: height, height: width } : { width, height };
}

/** From 1, for upright, to 8. */
function orientationIn(view: DataView, tiff: number): number {
  const little = view.getUint8(tiff) === 0x49;
  const table = tiff + view.getUint32(tiff + 4, little);
  if (table + 2 > view.byteLength) return 1;
  const end = Math.min(table + 2 + 12 * view.getUint16(table, little), view.byteLength);
  for (let entry = table + 2; entry + 12 <= end; entry += 12)
    if (view.getUint16(entry, little) === 0x112) return view.getUint16(entry + 8, little);
  return 1;
}
