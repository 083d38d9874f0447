import { stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { BadInput, quote } from '../../core/bad-input.ts';
import { COVERS, SETTLEMENTS } from '../document/fields.ts';
import type { HexMap } from '../document/hex-map.ts';
import { buildMap, type TileTable } from '../formats/build-map.ts';
import { baseName, type ForeignLayer, type ForeignMap, type Meaning } from '../formats/common/foreign-map.ts';
import { LARGEST_IMPORT, readForeignMap } from '../formats/import.ts';
import { readUserFile } from '../../terminal/files.ts';
import { checkMapOutput, saveMap } from './files.ts';
import { describeInfo, infoOf } from './info.ts';
import { jsonLine, print, shortList } from '../../terminal/report.ts';

const MOST_LAYERS_NAMED = 20;

export type ImportOptions = {
  readonly output: string;
  readonly title?: string;
  readonly tile?: readonly string[];
  readonly layer?: readonly string[];
  readonly skipLayer?: readonly string[];
  readonly json?: boolean;
};

export async function mapImport(file: string, options: ImportOptions): Promise<void> {
  const { output, tile = [], json } = options;
  await checkMapOutput(output);
  const table = new Map(tile.map(parseRule));
  const { foreign, map } = await readUserFile(file, LARGEST_IMPORT, (bytes) =>
    convert(bytes, file, options, table),
  );
  await saveMap(output, map);
  const tiles = foreign.tiles
    .map(({ name, count, guess }) => ({ name, count, ...(table.get(name) ?? guess) }))
    .toSorted((a, b) => b.count - a.count);
  const { layers, skipped } = foreign;
  if (json) return print(jsonLine({ ...infoOf(map), warnings: skipped, tiles, layers }));
  const meanings = tiles.map((each) => `${String(each.count).padStart(6)}  ${each.name} = ${spell(each)}`);
  await print(describeInfo(infoOf(map)));
  if (layers.length > 1) await list('Layers (choose with --layer or --skip-layer):', layers.map(layerLine));
  await list('Tiles (change one with --tile):', meanings);
  await list('Skipped or changed:', skipped);
}

async function convert(
  content: Uint8Array,
  file: string,
  { title, layer, skipLayer = [] }: ImportOptions,
  table: TileTable,
): Promise<{ foreign: ForeignMap; map: HexMap }> {
  const isChosen = (name: string): boolean => (layer?.includes(name) ?? true) && !skipLayer.includes(name);
  const foreign = await (file === '-'
    ? readForeignMap(content, '', undefined, isChosen)
    : readForeignMap(content, file, (path) => openLinked(dirname(file), path), isChosen));
  checkLayers(foreign, [...(layer ?? []), ...skipLayer]);
  return { foreign, map: buildMap({ ...foreign, title: title ?? foreign.title }, table) };
}

function checkLayers({ layers }: ForeignMap, asked: readonly string[]): void {
  const names = layers.map(({ name }) => name);
  const unknown = asked.find((name) => !names.includes(name));
  if (unknown === undefined) return;
  const shown = names.slice(0, MOST_LAYERS_NAMED).map(quote).join(', ');
  const known = shown
    ? `There are: ${shown}${names.length > MOST_LAYERS_NAMED ? '…' : ''}`
    : 'It has none to choose';
  throw new BadInput(`the map has no layer called ${quote(unknown)}. ${known}`);
}

function layerLine({ name, holds, count, objects, hidden, chosen }: ForeignLayer): string {
  const notes = [holds, objects && `objects: ${objects}`, hidden && 'hidden', !chosen && 'left out'].filter(
    Boolean,
  );
  return `${String(count).padStart(6)}  ${name} (${notes.join(', ')})`;
}

/** Where the map says, or else beside it. The path is always taken as relative, so it cannot name another machine. */
async function openLinked(folder: string, path: string): Promise<Uint8Array | undefined> {
  if (!/\.(tsx|tsj|tx|tj|json|xml)$/i.test(path)) return undefined;
  for (const relative of [path.replaceAll('\\', '/'), baseName(path)]) {
    const file = join(folder, relative);
    if ((await stat(file).catch(() => undefined))?.isFile())
      return readUserFile(file, LARGEST_IMPORT, (bytes) => bytes);
  }
  return undefined;
}

function parseRule(rule: string): [string, Meaning] {
  const at = rule.lastIndexOf('=');
  if (at < 1) throw new BadInput(`--tile ${quote(rule)} should be NAME=MEANING, such as Gs=hills+forest`);
  const words = rule
    .slice(at + 1)
    .split('+')
    .map((word) => word.trim())
    .filter(Boolean);
  const cover = COVERS.find((each) => words.includes(each));
  const settlement = SETTLEMENTS.find((each) => words.includes(each));
  const [terrain, extra] = words.filter((word) => word !== cover && word !== settlement);
  if (extra)
    throw new BadInput(`--tile ${quote(rule)} should give at most one terrain, one cover and one settlement`);
  return [rule.slice(0, at).trim(), { terrain: terrain === 'empty' ? null : terrain, cover, settlement }];
}

function spell({ terrain, cover, settlement }: Meaning): string {
  return [terrain === null ? 'empty' : terrain, cover, settlement].filter(Boolean).join('+') || '?';
}

async function list(heading: string, lines: readonly string[]): Promise<void> {
  if (lines.length > 0) await print(`\n${heading}\n${shortList(lines)}`);
}
