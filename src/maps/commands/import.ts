import { stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { BadInput, quote } from '../../core/bad-input.ts';
import { COVERS, SETTLEMENTS } from '../document/fields.ts';
import type { HexMap } from '../document/hex-map.ts';
import { buildMap, type TileTable } from '../formats/build-map.ts';
import { baseName, type ForeignMap, type Meaning } from '../formats/common/foreign-map.ts';
import { LARGEST_IMPORT, readForeignMap } from '../formats/import.ts';
import { readUserFile } from '../../terminal/files.ts';
import { checkMapOutput, saveMap } from './files.ts';
import { describeInfo, infoOf } from './info.ts';
import { jsonLine, print, shortList } from '../../terminal/report.ts';

export type ImportOptions = {
  readonly output: string;
  readonly title?: string;
  readonly tile?: readonly string[];
  readonly json?: boolean;
};

export async function mapImport(
  file: string,
  { output, title, tile = [], json }: ImportOptions,
): Promise<void> {
  await checkMapOutput(output);
  const table = new Map(tile.map(parseRule));
  const { foreign, map } = await readUserFile(file, LARGEST_IMPORT, (bytes) =>
    convert(bytes, file, title, table),
  );
  await saveMap(output, map);
  const tiles = foreign.tiles
    .map(({ name, count, guess }) => ({ name, count, ...(table.get(name) ?? guess) }))
    .toSorted((a, b) => b.count - a.count);
  if (json) return print(jsonLine({ ...infoOf(map), warnings: foreign.skipped, tiles }));
  const meanings = tiles.map((each) => `${String(each.count).padStart(6)}  ${each.name} = ${spell(each)}`);
  await print(describeInfo(infoOf(map)));
  await list('Tiles (change one with --tile):', meanings);
  await list('Skipped or changed:', foreign.skipped);
}

async function convert(
  content: Uint8Array,
  file: string,
  title: string | undefined,
  table: TileTable,
): Promise<{ foreign: ForeignMap; map: HexMap }> {
  const foreign = await (file === '-'
    ? readForeignMap(content, '')
    : readForeignMap(content, file, (path) => openTileset(dirname(file), path)));
  return { foreign, map: buildMap({ ...foreign, title: title ?? foreign.title }, table) };
}

/** Where the map says, or else beside it. The path is always taken as relative, so it cannot name another machine. */
async function openTileset(folder: string, path: string): Promise<Uint8Array | undefined> {
  if (!/\.(tsx|tsj|json|xml)$/i.test(path)) return undefined;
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
