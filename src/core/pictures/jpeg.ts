/** Among the markers that begin a frame are three that do not. */
const NOT_FRAMES = new Set([0xc4, 0xc8, 0xcc]);
const EXIF = 0x4578_6966;

/** The size as it is stored, and where the Exif data starts, if any. Throws `RangeError` if the file ends first. */
export function jpegHead(view: DataView): { width: number; height: number; exifAt: number | undefined } {
  let exifAt: number | undefined;
  for (let at = 2; ;) {
    const marker = view.getUint8(at + 1);
    // Decoders pass over padding and stray bytes between segments, and over markers that have no length.
    if (view.getUint8(at) !== 0xff || marker === 0xff) at++;
    else if (marker <= 1 || (marker >= 0xd0 && marker <= 0xd8)) at += 2;
    else if (marker >> 4 === 0xc && !NOT_FRAMES.has(marker))
      return { width: view.getUint16(at + 7), height: view.getUint16(at + 5), exifAt };
    else {
      if (marker === 0xe1 && view.getUint32(at + 4) === EXIF) exifAt = at + 10;
      at += 2 + view.getUint16(at + 2);
    }
  }
}
