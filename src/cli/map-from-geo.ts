import { about, BadInput } from '../core/bad-input.ts';
import { DEFAULT_LAYOUT, type Layout } from '../kits/hex/index.ts';
import { writeHexmap } from '../maps/document/hexmap-file.ts';
import { createMap } from '../maps/document/plan.ts';
import { planFromGeography } from '../maps/geography/earth/from-geography.ts';
import {
  GEO_LAYERS,
  type GeoLayer,
  LARGEST_GEOJSON,
  readGeoJson,
  type Shape,
} from '../maps/geography/earth/geojson.ts';
import { frameOf, type LonLat } from '../maps/geography/globe.ts';
import { readUserFile } from './files.ts';
import { writeAtomically } from './map-files.ts';
import { describeInfo, infoOf } from './map-info.ts';
import { printable } from './report.ts';

export type FromGeoOptions = Readonly<Partial<Record<GeoLayer, string>>> & {
  readonly center: LonLat;
  readonly km: number;
  readonly size: { readonly columns: number; readonly rows: number };
  readonly orientation: Layout['orientation'];
  readonly title?: string;
  readonly output: string;
  readonly json?: boolean;
};

export async function mapFromGeo(options: FromGeoOptions): Promise<void> {
  const { center, km, size, orientation, title, output } = options;
  const site = { centre: center, km, ...size, layout: { ...DEFAULT_LAYOUT, orientation }, title };
  // Refuses a bad site before any large file is read.
  frameOf(site);
  if (!/\.hexmap$/i.test(output))
    throw new BadInput(`${output}: the name must end in .hexmap. For other formats, use map export on that`);
  if (GEO_LAYERS.filter((layer) => options[layer] === '-').length > 1)
    throw new BadInput('only one of the files can be standard input');

  const sources: Partial<Record<GeoLayer, Shape[]>> = {};
  for (const layer of GEO_LAYERS) {
    const file = options[layer];
    if (file === undefined) continue;
    try {
      sources[layer] = await readGeoJson(await readUserFile(file, LARGEST_GEOJSON), layer);
    } catch (error) {
      throw about(file === '-' ? 'standard input' : file, [], error);
    }
  }
  const { plan, scaleError, warnings } = await planFromGeography(site, sources);
  const map = createMap(plan);
  await writeAtomically(output, writeHexmap(map));

  const info = infoOf(map);
  if (options.json) console.log(JSON.stringify({ ...info, scaleError, warnings }));
  else console.log(`${describeInfo(info)}\nScale error: ±${(scaleError * 100).toFixed(1)}%`);
  for (const warning of warnings) console.error(`pastimery: warning: ${printable(warning)}`);
}
