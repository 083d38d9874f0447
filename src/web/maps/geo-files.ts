import { about, BadInput, checkSize } from '../../core/bad-input.ts';
import { stemOf } from '../../maps/formats/common/foreign-map.ts';
import { readGeoFile } from '../../maps/geography/earth/files/read.ts';
import { type GeoFile, type GeoLayer, LARGEST_GEO_FILE } from '../../maps/geography/earth/geojson.ts';

/** The files that were chosen together for a layer: one, or the parts of one shapefile. */
export async function readChosen(files: readonly File[], layer: GeoLayer): Promise<GeoFile> {
  const main = files.find(({ name }) => /\.shp$/i.test(name)) ?? files[0]!;
  const stem = `${stemOf(main.name).toLowerCase()}.`;
  const isPart = ({ name }: File): boolean =>
    /\.shp$/i.test(main.name) && name.toLowerCase().startsWith(stem);
  try {
    if (files.some((file) => file !== main && !isPart(file)))
      throw new BadInput('a layer takes one file, or the parts of one shapefile with its .shp');
    return await readGeoFile(await bytesOf(main), layer, (ending) => {
      const part = files.find(({ name }) => name.toLowerCase() === stem + ending);
      return part && bytesOf(part);
    });
  } catch (error) {
    throw about(`could not use ${main.name}`, [], error);
  }
}

async function bytesOf(file: File): Promise<Uint8Array> {
  checkSize(file.size, LARGEST_GEO_FILE);
  return new Uint8Array(await file.arrayBuffer());
}
