import { DEFAULT_LAYOUT, type Layout } from '../../kits/hex/index.ts';
import { createMap } from '../document/plan.ts';
import { planFromGeography } from '../geography/earth/from-geography.ts';
import {
  GEO_LAYERS,
  type GeoLayer,
  LARGEST_GEOJSON,
  readGeoJson,
  type GeoShape,
} from '../geography/earth/geojson.ts';
import { frameOf, type LonLat } from '../geography/globe.ts';
import { readUserFile } from '../../terminal/files.ts';
import { checkMapOutput, saveMap } from './files.ts';
import { describeInfo, infoOf } from './info.ts';
import { jsonLine, print, warn } from '../../terminal/report.ts';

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
  await checkMapOutput(output);

  const sources: Partial<Record<GeoLayer, GeoShape[]>> = {};
  for (const layer of GEO_LAYERS) {
    const file = options[layer];
    if (file !== undefined)
      sources[layer] = await readUserFile(file, LARGEST_GEOJSON, (bytes) => readGeoJson(bytes, layer));
  }
  const { plan, scaleError, warnings } = await planFromGeography(site, sources);
  const map = createMap(plan);
  await saveMap(output, map);

  const info = infoOf(map);
  if (options.json) await print(jsonLine({ ...info, scaleError, warnings }));
  else await print(`${describeInfo(info)}\nScale error: ±${(scaleError * 100).toFixed(1)}%`);
  for (const warning of warnings) warn(`warning: ${warning}`);
}
