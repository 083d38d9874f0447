// What is known about the tile that a cell's number names.
import { BadInput, quote } from '../../../core/bad-input.ts';
import { readJsonFile } from '../../../core/files/json.ts';
import { decodeText } from '../../../core/files/text.ts';
import type { Direction, Layout } from '../../../kits/hex/index.ts';
import { COVERS, type Feature, FEATURES, SETTLEMENTS } from '../../document/fields.ts';
import { parseCompassPoints } from '../common/details.ts';
import { baseName, type Findings, type Meaning, stemOf } from '../common/foreign-map.ts';
import { guessFrom, isBlank, wordsOf } from '../common/guess.ts';
import { TILESET_NAME, unpackProperties } from './properties.ts';
import { isObject, parseTileset, type TiledTileset } from './schema.ts';
import { readXmlFile } from './xml-reader.ts';

/** Undefined if there is no such file, or it may not be read. */
export type OpenFile = (path: string) => Uint8Array | undefined | Promise<Uint8Array | undefined>;

export type Tile = {
  readonly name: string;
  readonly guess: Meaning;
  /** Our exports draw hexsides with tiles, which stand for nothing else. */
  readonly sides: readonly (readonly [Feature, Direction])[];
};

type Listed = TiledTileset['tiles'][number];
type Tileset = { first: number; name: string; tiles: Map<number, Listed> };

/** One name may be met again for each of thousands of tiles or layers, so only this much of it is looked at. */
const LONGEST_NAME = 200;
const MOST_TILESETS = 256;

/** Last first. A tileset that cannot be had still has tiles, known by their numbers. */
export async function readTilesets(
  raws: readonly unknown[],
  openFile: OpenFile,
  found: Findings,
): Promise<Tileset[]> {
  if (raws.length > MOST_TILESETS) throw new BadInput(`it is past the limit of ${MOST_TILESETS} tilesets`);
  const files = new Map<string, TiledTileset | undefined>();
  const tilesets: Tileset[] = [];
  for (const [index, raw] of raws.entries()) {
    const listed = parseTileset(raw, ['tilesets', index]);
    const { source = '' } = listed;
    if (source && !files.has(source)) files.set(source, await readExternal(source, openFile, found));
    const { name, tiles } = files.get(source) ?? listed;
    if (name !== TILESET_NAME && tiles.some(({ properties }) => properties.length > 0))
      found.tally('Tilesets whose properties serve only to guess the terrain');
    const byId = new Map(tiles.map((tile) => [tile.id, tile]));
    const called = name || stemOf(source) || 'tile';
    tilesets.push({ first: listed.firstgid, name: called.slice(0, LONGEST_NAME), tiles: byId });
  }
  return tilesets.toSorted((a, b) => b.first - a.first);
}

async function readExternal(
  source: string,
  openFile: OpenFile,
  found: Findings,
): Promise<TiledTileset | undefined> {
  const name = baseName(source);
  try {
    const bytes = await openFile(source);
    if (!bytes) {
      found.missingFiles.add(name);
      throw new BadInput('it was not found');
    }
    const text = decodeText(bytes);
    const parse = (raw: unknown): TiledTileset => parseTileset(raw, []);
    return await (text.trimStart().startsWith('<') ? readXmlFile(text, parse) : readJsonFile(bytes, parse));
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    found.skip(`The tiles of ${quote(name)} go by their numbers, because ${error.message}`);
    return undefined;
  }
}

/** `number` is without its flag bits. `layer` is the name of the layer that the tile is in. */
export type DescribeTile = (number: number, layer: string) => Tile;

export function describer(tilesets: readonly Tileset[], layout: Layout, ours: boolean): DescribeTile {
  const known = new Map<Listed | undefined, Tile>();
  return (number, layer) => {
    const tileset = tilesets.find(({ first }) => first <= number);
    const id = number - (tileset?.first ?? 0);
    const listed = tileset?.tiles.get(id);
    if (!known.has(listed)) known.set(listed, tileOf(listed, layout, ours));
    const { name, guess, sides } = known.get(listed)!;
    // A layer or a tileset called just "Water" says something of each tile in it. "Land and water" does not.
    const ofGroups = [layer.slice(0, LONGEST_NAME), tileset?.name ?? '']
      .filter((group) => wordsOf(group).length === 1)
      .map(guessFrom)
      .filter(({ terrain }) => terrain !== 'plain');
    return {
      name: name || `${tileset?.name ?? 'tile'} ${id}`,
      guess: [guess, ...ofGroups].find((each) => !isBlank(each)) ?? {},
      sides,
    };
  };
}

/** What the tile says of itself. */
function tileOf(listed: Listed | undefined, layout: Layout, ours: boolean): Tile {
  const { type, class: category, image = '', properties = [] } = listed ?? {};
  const name = (type || category || stemOf(image)).slice(0, LONGEST_NAME);
  const stated = new Map(
    (ours ? unpackProperties(properties) : []).filter(
      (entry): entry is [string, string] => typeof entry[1] === 'string',
    ),
  );
  const sides = FEATURES.flatMap((feature) => {
    const directions = parseCompassPoints(layout, stated.get(feature) ?? '') ?? [];
    return directions.map((direction) => [feature, direction] as const);
  });
  const guesses = [
    statedMeaning(stated),
    guessFrom(`${name} ${hintsIn(properties, 0).join(' ')}`),
    guessFrom(stemOf(image)),
  ];
  return { name, guess: guesses.find((guess) => !isBlank(guess)) ?? {}, sides };
}

function statedMeaning(stated: ReadonlyMap<string, string>): Meaning {
  const terrain = stated.get('terrain');
  const cover = COVERS.find((each) => each === stated.get('cover'));
  const settlement = SETTLEMENTS.find((each) => each === stated.get('settlement'));
  return { ...(terrain && { terrain }), ...(cover && { cover }), ...(settlement && { settlement }) };
}

/** Short text values, and the names of properties that are true. */
function hintsIn(properties: readonly (readonly [string, unknown])[], depth: number): string[] {
  return properties.flatMap(([name, value]) => {
    if (isObject(value)) return depth < 8 ? hintsIn(Object.entries(value), depth + 1) : [];
    if (value === true) return name;
    return typeof value === 'string' && value.length <= 30 ? value : [];
  });
}
