import { about, BadInput, checkSize } from '../../../../core/bad-input.ts';
import { bytesOf } from '../../../../core/files/bytes.ts';
import { t } from '../../../../core/language.ts';
import { stemOf } from '../../../../maps/formats/common/foreign-map.ts';
import { readGeoFile } from '../../../../maps/geography/earth/files/read.ts';
import type { OwnFiles } from '../../../../maps/geography/earth/from-geography.ts';
import {
  GEO_LAYERS,
  type GeoFile,
  type GeoLayer,
  LARGEST_GEO_FILE,
} from '../../../../maps/geography/earth/geojson.ts';
import { LARGEST_HEIGHT_FILE } from '../../../../maps/geography/heights/grid.ts';
import type { OwnHeights } from '../../../../maps/geography/heights/read.ts';

export type ChosenFiles = Partial<Record<GeoLayer | 'heights', readonly File[] | undefined>>;

/** What was last read for each layer. A preview is drawn again at each change, mostly from the same files. */
const lastRead = new Map<string, { readonly files: string; readonly content: Promise<OwnFiles> }>();

export async function readOwnFiles(chosen: ChosenFiles): Promise<OwnFiles> {
  const own = {};
  for (const layer of [...GEO_LAYERS, 'heights'] as const) {
    const files = chosen[layer];
    if (!files?.length) {
      lastRead.delete(layer);
      continue;
    }
    const identity = JSON.stringify(files.map(({ name, size, lastModified }) => [name, size, lastModified]));
    const read = async (): Promise<OwnFiles> => ({
      [layer]: await (layer === 'heights' ? readHeights(files) : readChosen(files, layer)),
    });
    if (lastRead.get(layer)?.files !== identity) lastRead.set(layer, { files: identity, content: read() });
    Object.assign(own, await lastRead.get(layer)!.content);
  }
  return own;
}

async function readHeights(files: readonly File[]): Promise<OwnHeights> {
  const { readHeightFiles } = await import('../../../../maps/geography/heights/read.ts');
  try {
    // Together, since all of them are in the memory at once.
    checkSize(
      files.reduce((sum, { size }) => sum + size, 0),
      LARGEST_HEIGHT_FILE,
    );
    const all = files.map(async (file) => ({
      name: file.name,
      bytes: new Uint8Array(await file.arrayBuffer()),
    }));
    return await readHeightFiles(await Promise.all(all));
  } catch (error) {
    throw about(t('could not use the heights'), [], error);
  }
}

/** The files that were chosen together for a layer: one, or the parts of one shapefile. */
async function readChosen(files: readonly File[], layer: GeoLayer): Promise<GeoFile> {
  const main = files.find(({ name }) => /\.shp$/i.test(name)) ?? files[0]!;
  const stem = `${stemOf(main.name).toLowerCase()}.`;
  const isPart = ({ name }: File): boolean =>
    /\.shp$/i.test(main.name) && name.toLowerCase().startsWith(stem);
  try {
    if (files.some((file) => file !== main && !isPart(file)))
      throw new BadInput(t('a layer takes one file, or the parts of one shapefile with its .shp'));
    return await readGeoFile(await bytesOf(main, LARGEST_GEO_FILE), layer, (ending) => {
      const part = files.find(({ name }) => name.toLowerCase() === stem + ending);
      return part && bytesOf(part, LARGEST_GEO_FILE);
    });
  } catch (error) {
    throw about(t('could not use {name}', { name: main.name }), [], error);
  }
}
