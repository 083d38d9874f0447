// A KMZ, a zipped shapefile, or any other one file of geography in a zip.
import { unzipSync, type UnzipFileInfo } from 'fflate';
import { BadInput, quote } from '../../../../core/bad-input.ts';
import { baseName } from '../../../formats/common/foreign-map.ts';
import { checkUnpackedSize } from '../../../formats/common/gzip.ts';
import { LARGEST_GEO_FILE } from '../geojson.ts';
import { type Beside, tallied } from './reading.ts';

const READABLE = /\.(shp|kml|gpx|geojson[ls]?|gpkg)$/i;
/** Where macOS keeps its own notes on each file. */
const SHADOW = /(^|\/)(__MACOSX\/|\._)/;

export function openZip(bytes: Uint8Array): { main: Uint8Array; beside: Beside; warnings: string[] } {
  const names: string[] = [];
  unzip(bytes, ({ name }) => (names.push(name), false));
  const readable = names.filter((name) => READABLE.test(name) && !SHADOW.test(name));
  if (readable.length === 0)
    throw new BadInput('it is a zip file with no shapefile, KML, GPX or GeoJSON in it');
  // A KMZ's main file is its first at the top, which may link to the others.
  const isKmz = readable.every((name) => /\.kml$/i.test(name));
  if (readable.length > 1 && !isKmz) {
    const some = readable.slice(0, 3).map((name) => quote(baseName(name)));
    throw new BadInput(
      `it holds ${readable.length} files of shapes, such as ${some.join(', ')}. Unpack it, and give one of them`,
    );
  }
  const main = readable.find((name) => !name.includes('/')) ?? readable[0]!;
  const open = (wanted: string): Uint8Array | undefined => {
    let taken = false;
    const files = unzip(bytes, ({ name, originalSize, size }) => {
      if (taken || name.toLowerCase() !== wanted.toLowerCase()) return false;
      checkUnpackedSize(Math.max(originalSize, size), LARGEST_GEO_FILE);
      return (taken = true);
    });
    return Object.values(files)[0];
  };
  return {
    main: open(main)!,
    beside: (ending) => open(main.replace(/\w+$/, ending)),
    warnings: tallied('Further KML files in the KMZ skipped', readable.length - 1),
  };
}

function unzip(bytes: Uint8Array, filter: (file: UnzipFileInfo) => boolean): Record<string, Uint8Array> {
  // Each entry takes dozens of bytes, so a list that goes on for longer is damaged.
  let room = bytes.length / 46;
  try {
    return unzipSync(bytes, {
      filter(file) {
        if (--room < 0) throw new RangeError('too many entries');
        return filter(file);
      },
    });
  } catch (error) {
    if (error instanceof BadInput) throw error;
    throw new BadInput('it is a zip file that is cut off, damaged or locked, and cannot be unpacked');
  }
}
