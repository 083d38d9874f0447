import { stat } from 'node:fs/promises';
import { BadInput } from '../../core/bad-input.ts';
import { DEFAULT_LAYOUT, type Layout } from '../../kits/hex/index.ts';
import { createMap } from '../document/plan.ts';
import { scaleToShow } from '../geography/atlas/scale.ts';
import { planFromGeography } from '../geography/earth/from-geography.ts';
import { readGeoFile } from '../geography/earth/files/read.ts';
import { GEO_LAYERS, type GeoFile, type GeoLayer, LARGEST_GEO_FILE } from '../geography/earth/geojson.ts';
import type { Part } from '../geography/earth/parts.ts';
import { describeLonLat, frameOf, type LonLat } from '../geography/globe.ts';
import { LARGEST_HEIGHT_FILE } from '../geography/heights/grid.ts';
import type { HeightFile, OwnHeights } from '../geography/heights/read.ts';
import { nameOf, readUserFile } from '../../terminal/files.ts';
import { atlas, findPlace } from './atlas.ts';
import { checkMapOutput, saveMap } from './files.ts';
import { describeInfo, infoOf } from './info.ts';
import { jsonLine, print, warn } from '../../terminal/report.ts';

export type FromGeoOptions = Readonly<Partial<Record<GeoLayer, string>>> & {
  readonly place?: string;
  readonly center?: LonLat;
  readonly km?: number;
  readonly size?: { readonly columns: number; readonly rows: number };
  readonly without?: readonly Part[];
  readonly elevation?: readonly string[];
  readonly orientation: Layout['orientation'];
  readonly title?: string;
  readonly output: string;
  readonly json?: boolean;
};

export async function mapFromGeo(options: FromGeoOptions): Promise<void> {
  const { size = { columns: 60, rows: 45 }, orientation, title, without: leaveOut, output } = options;
  const { place, warning: namesakes } = options.place === undefined ? {} : await findPlace(options.place);
  const grid = { ...size, layout: { ...DEFAULT_LAYOUT, orientation } };
  const centre = place?.centre ?? options.center;
  const km = options.km ?? (place && scaleToShow(place, grid));
  if (!centre) throw new BadInput('say where the map lies, with --place or --center');
  if (km === undefined) throw new BadInput('--center needs --km, the size of a hex');
  const order = { ...grid, centre, km, title, place, leaveOut };
  // Refuses a bad site before any large file is read.
  const frame = frameOf(order);
  await checkMapOutput(output);

  const sources: Partial<Record<GeoLayer, GeoFile>> = {};
  for (const layer of GEO_LAYERS) {
    const file = options[layer];
    if (file !== undefined)
      sources[layer] = await readUserFile(file, LARGEST_GEO_FILE, (bytes) =>
        readGeoFile(bytes, layer, (ending) => openBeside(file, ending)),
      );
  }
  const heights = options.elevation && (await readHeights(options.elevation));
  const made = await planFromGeography(
    order,
    { ...sources, heights },
    sources.land ? undefined : await atlas.extract(frame),
  );
  const { plan, scaleError, inferred } = made;
  const warnings = [namesakes ?? [], made.warnings].flat();
  const map = createMap(plan);
  await saveMap(output, map);

  const info = infoOf(map);
  const lines = [
    describeInfo(info),
    `Centre: ${describeLonLat(centre)}, at ${km} km a hex`,
    `Scale error: ${scaleError < 0.001 ? 'under 0.1' : `±${(scaleError * 100).toFixed(1)}`}%`,
    ...(inferred.length > 0 ? [`Inferred, not surveyed: ${inferred.join(', ')}`] : []),
  ];
  await print(
    options.json
      ? jsonLine({ ...info, center: centre, km, scaleError, inferred, warnings })
      : lines.join('\n'),
  );
  for (const warning of warnings) warn(`warning: ${warning}`);
}

async function readHeights(names: readonly string[]): Promise<OwnHeights> {
  const { readHeightFiles } = await import('../geography/heights/read.ts');
  const files: HeightFile[] = [];
  let size = 0;
  for (const name of names) {
    const bytes = await readUserFile(name, LARGEST_HEIGHT_FILE, (content) => content);
    if ((size += bytes.length) > LARGEST_HEIGHT_FILE)
      throw new BadInput(
        `the files of heights are past the limit of ${LARGEST_HEIGHT_FILE / 2 ** 20} MB in all`,
      );
    files.push({ name: nameOf(name), bytes });
  }
  return readHeightFiles(files);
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
