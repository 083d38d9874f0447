// A maker's own file for one layer. The content decides the format.
import { BadInput, checkSize } from '../../../../core/bad-input.ts';
import { phrase } from '../../../../core/language.ts';
import { kindOf } from '../../../formats/common/file-kinds.ts';
import { gunzipped } from '../../../formats/common/gzip.ts';
import {
  type GeoFile,
  type GeoLayer,
  KIND_NAMES,
  LARGEST_GEO_FILE,
  LAYER_NAMES,
  USABLE,
} from '../geojson.ts';
import { namesOf } from '../places.ts';
import { readGeoJson } from './json.ts';
import type { Beside, Reading } from './reading.ts';
import { openZip } from './zip.ts';

/** A file with no shapes is fine: it leaves the layer out. `beside` is asked only for a shapefile's other parts. */
export async function readGeoFile(
  bytes: Uint8Array,
  layer: GeoLayer,
  beside: Beside = () => undefined,
): Promise<GeoFile> {
  checkSize(bytes.length, LARGEST_GEO_FILE);
  const zip = kindOf(bytes) === 'zip' ? openZip(bytes) : undefined;
  const { shapes, warnings, refuseGarbled } = await (zip
    ? readContent(zip.main, zip.beside)
    : readContent(gunzipped(bytes, LARGEST_GEO_FILE), beside));
  if (shapes.length > 0 && !shapes.some(({ kind }) => USABLE[layer].includes(kind))) {
    const found = [...new Set(shapes.map(({ kind }) => kind))]
      .map((kind) => KIND_NAMES[kind])
      .reduce((some, last) => phrase('{some} and {last}', { some, last }));
    throw new BadInput(
      phrase('the {layer} must be {wanted}, and it has only {found}', {
        layer: LAYER_NAMES[layer],
        wanted: KIND_NAMES[USABLE[layer][0]!],
        found,
      }),
    );
  }
  // No other text is kept.
  if (layer === 'places') refuseGarbled(namesOf(shapes.filter(({ kind }) => kind === 'point')).names);
  return { shapes, warnings: [...(zip?.warnings ?? []), ...warnings] };
}

async function readContent(bytes: Uint8Array, beside: Beside): Promise<Reading> {
  const kind = kindOf(bytes);
  if (kind === 'Worldographer')
    throw new BadInput(phrase('it is a Worldographer map, which has hexes already. Import it instead'));
  if (kind === 'KML' || kind === 'GPX') return (await import('./kml-gpx.ts')).readKmlOrGpx(bytes, kind);
  if (kind === 'shapefile') return (await import('./shapefile.ts')).readShapefile(bytes, beside);
  return readGeoJson(bytes);
}
