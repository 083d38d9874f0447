// A maker's own heights: GeoTIFF or HGT, bare or packed as they are downloaded.
import { about, BadInput, checkSize, quote } from '../../../core/bad-input.ts';
import { phrase } from '../../../core/language.ts';
import { kindOf } from '../../formats/common/file-kinds.ts';
import { baseName } from '../../formats/common/foreign-map.ts';
import { gunzipped } from '../../formats/common/gzip.ts';
import { openArchive } from '../../formats/common/zip.ts';
import { type HeightGrid, heightIn, LARGEST_HEIGHT_FILE, MOST_HEIGHTS, stepKmOf, VOID } from './grid.ts';
import { readHgt } from './hgt.ts';

export type HeightFile = { readonly name: string; readonly bytes: Uint8Array };

export type OwnHeights = {
  /** How far apart the finest file's heights lie. */
  readonly stepKm: number;
  /** In metres, from the finest file that has one. Undefined outside the files, and in their gaps. */
  readonly at: (longitude: number, latitude: number) => number | undefined;
};

export async function readHeightFiles(files: readonly HeightFile[]): Promise<OwnHeights> {
  const grids: HeightGrid[] = [];
  let room = MOST_HEIGHTS;
  for (const file of files) {
    try {
      checkSize(file.bytes.length, LARGEST_HEIGHT_FILE);
      for (const each of unpacked(file)) {
        const grid = await readGrid(each, room);
        if (grid.metres.every((height) => height === VOID))
          throw new BadInput(phrase('it has only gaps, and no heights'));
        room -= grid.metres.length;
        grids.push(grid);
      }
    } catch (error) {
      throw about(quote(baseName(file.name)), [], error);
    }
  }
  grids.sort((a, b) => stepKmOf(a) - stepKmOf(b));
  return {
    stepKm: stepKmOf(grids[0]!),
    at(longitude, latitude) {
      for (const grid of grids) {
        const height = heightIn(grid, longitude, latitude);
        if (height !== undefined) return height;
      }
      return undefined;
    },
  };
}

function* unpacked({ name, bytes }: HeightFile): Generator<HeightFile> {
  if (kindOf(bytes) !== 'zip') return yield { name, bytes: gunzipped(bytes, LARGEST_HEIGHT_FILE) };
  const zip = openArchive(bytes, LARGEST_HEIGHT_FILE);
  const all = zip.names.filter((each) => /\.(hgt|tiff?)$/i.test(each));
  // ASTER's and ALOS's heights come with grids that count the pictures they were made from.
  const named = all.filter((each) => /_d[es]m\.tif$/i.test(each));
  if (all.length === 0) throw new BadInput(phrase('it is a zip file with no GeoTIFF or HGT in it'));
  for (const each of named.length > 0 ? named : all) yield { name: each, bytes: zip.read(each)! };
}

async function readGrid({ name, bytes }: HeightFile, room: number): Promise<HeightGrid> {
  const start = String.fromCodePoint(...bytes.subarray(0, 4));
  if (['II*\0', 'II+\0', 'MM\0*', 'MM\0+'].includes(start))
    return (await import('./geotiff.ts')).readGeoTiff(bytes, room);
  if (/\.hgt\b/i.test(name)) return readHgt(baseName(name), bytes, room);
  throw new BadInput(
    phrase('it is neither a GeoTIFF nor an HGT file. QGIS and gdal_translate can save heights as a GeoTIFF'),
  );
}
