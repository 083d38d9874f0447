import { stat } from 'node:fs/promises';
import { DEFAULT_LAYOUT, type Layout } from '../../kits/hex/index.ts';
import { createMap } from '../document/plan.ts';
import { planFromGeography } from '../geography/earth/from-geography.ts';
import { readGeoFile } from '../geography/earth/files/read.ts';
import { GEO_LAYERS, type GeoFile, type GeoLayer, LARGEST_GEO_FILE } from '../geography/earth/geojson.ts';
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

  const sources: Partial<Record<GeoLayer, GeoFile>> = {};
  for (const layer of GEO_LAYERS) {
    const file = options[layer];
    if (file !== undefined)
      sources[layer] = await readUserFile(file, LARGEST_GEO_FILE, (bytes) =>
        readGeoFile(bytes, layer, (ending) => openBeside(file, ending)),
      );
  }
  const { plan, scaleError, warnings } = await planFromGeography(site, sources);
  const map = createMap(plan);
  await saveMap(output, map);

  const info = infoOf(map);
  if (options.json) await print(jsonLine({ ...info, scaleError, warnings }));
  else await print(`${describeInfo(info)}\nScale error: ±${(scaleError * 100).toFixed(1)}%`);
  for (const warning of warnings) warn(`warning: ${warning}`);
}

/** Another part of a shapefile, whose ending may be in capitals. */
async function openBeside(file: string, ending: string): Promise<Uint8Array | undefined> {
  if (file === '-') return undefined;
  for (const each of [ending, ending.toUpperCase()]) {
    const part = `${file.replace(/\.\w+$/, '')}.${each}`;
    if ((await stat(part).catch(() => undefined))?.isFile())
      return readUserFile(part, LARGEST_GEO_FILE, (bytes) => bytes);
  }
  return undefined;
}
