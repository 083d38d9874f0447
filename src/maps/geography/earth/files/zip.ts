// A KMZ, a zipped shapefile, or any other one file of geography in a zip.
import { BadInput, quote } from '../../../../core/bad-input.ts';
import { phrase, t } from '../../../../core/language.ts';
import { baseName } from '../../../formats/common/foreign-map.ts';
import { openArchive } from '../../../formats/common/zip.ts';
import { LARGEST_GEO_FILE } from '../geojson.ts';
import { type Beside, tallied } from './reading.ts';

const READABLE = /\.(shp|kml|gpx|geojson[ls]?|gpkg)$/i;

export function openZip(bytes: Uint8Array): { main: Uint8Array; beside: Beside; warnings: string[] } {
  const { names, read } = openArchive(bytes, 2 * LARGEST_GEO_FILE, LARGEST_GEO_FILE);
  const readable = names.filter((name) => READABLE.test(name));
  if (readable.length === 0)
    throw new BadInput(phrase('it is a zip file with no shapefile, KML, GPX or GeoJSON in it'));
  // A KMZ's main file is its first at the top, which may link to the others.
  const isKmz = readable.every((name) => /\.kml$/i.test(name));
  if (readable.length > 1 && !isKmz) {
    const some = readable.slice(0, 3).map((name) => quote(baseName(name)));
    throw new BadInput(
      phrase('it holds {count} files of shapes, such as {some}. Unpack it, and give one of them', {
        count: readable.length,
        some: some.join(', '),
      }),
    );
  }
  const main = readable.find((name) => !name.includes('/')) ?? readable[0]!;
  return {
    main: read(main)!,
    beside: (ending) => read(main.replace(/\w+$/, ending)),
    warnings: tallied(t('Further KML files in the KMZ skipped'), readable.length - 1),
  };
}
