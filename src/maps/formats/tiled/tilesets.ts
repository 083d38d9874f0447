// What is known about the tile that a cell's number names.
import { BadInput, quote } from '../../../core/bad-input.ts';
import { phrase, t } from '../../../core/language.ts';
import type { Direction, Layout } from '../../../kits/hex/index.ts';
import { COVERS, type Feature, FEATURES, SETTLEMENTS } from '../../document/fields.ts';
import { parseCompassPoints } from '../common/details.ts';
import { baseName, type Findings, type Meaning, stemOf } from '../common/foreign-map.ts';
import { guessFrom, isBlank, soleMeaningOf, wordsOf } from '../common/guess.ts';
import type { Linked, LinkedFiles } from './linked-files.ts';
import { TILESET_NAME, unpackProperties } from './properties.ts';
import { isObject, parseTileset, type TiledTileset } from './schema.ts';

/** The other four bits of a cell's number mirror and turn the tile. */
export const TILE_BITS = 0x0fff_ffff;

export type Tile = {
  readonly name: string;
  /** What the tile says of itself. */
  readonly guess: Meaning;
  /** What the name of its tileset, or of that one's picture, suggests. */
  readonly hint: Meaning;
  /** Our exports draw hexsides with tiles, which stand for nothing else. */
  readonly sides: readonly (readonly [Feature, Direction])[];
  /** So they do realms. */
  readonly realm: string | undefined;
};

export type ListedTile = TiledTileset['tiles'][number];
export type Tileset = Linked<TiledTileset> & {
  readonly name: string;
  readonly tiles: ReadonlyMap<number, ListedTile>;
};
/** The tilesets of a map or a template, last first, each with the number of its first tile. */
export type Numbering = readonly { readonly first: number; readonly tileset: Tileset }[];

/** One name may be met again for each of thousands of tiles or layers, so only this much of it is looked at. */
export const LONGEST_NAME = 200;
const MOST_TILESETS = 256;

/** `folder` leads from the map to the file that has the list. */
export type ReadTilesets = (raws: readonly unknown[], folder?: string) => Promise<Numbering>;

/** A tileset that cannot be had still has tiles, known by their numbers. */
export function tilesetReader(files: LinkedFiles, found: Findings): ReadTilesets {
  const byPath = new Map<string, Tileset>();

  function tilesetOf({ content, kept }: Linked<TiledTileset>, source: string): Tileset {
    const { name, tiles, properties, wangsets, terrains } = content;
    if (name !== TILESET_NAME && tiles.some((tile) => tile.properties.length > 0))
      found.tally(t('Tilesets whose properties serve only to guess the terrain, or to pass to objects'));
    if (properties.length + wangsets.length + terrains.length > 0)
      found.tally(t('Tilesets whose own properties or terrain sets are not imported'));
    if (tiles.some(({ animation, objectgroup }) => animation ?? objectgroup))
      found.tally(t('Tilesets whose animations or collision shapes are not imported'));
    const called = (name || stemOf(source) || 'tile').slice(0, LONGEST_NAME);
    return { content, kept, name: called, tiles: new Map(tiles.map((tile) => [tile.id, tile])) };
  }

  return async (raws, folder = '') => {
    if (raws.length > MOST_TILESETS)
      throw new BadInput(phrase('it is past the limit of {most} tilesets', { most: MOST_TILESETS }));
    const numbering = [];
    for (const [index, raw] of raws.entries()) {
      const listed = parseTileset(raw, ['tilesets', index]);
      const path = listed.source ? folder + listed.source : '';
      let tileset = byPath.get(path);
      if (!tileset) {
        const loss = t('The tiles of {name} go by their numbers', { name: quote(baseName(path)) });
        const linked = path ? await files.read(path, (file) => parseTileset(file, []), loss) : undefined;
        tileset = tilesetOf(linked ?? { content: listed, kept: new Set() }, path);
        if (path) byPath.set(path, tileset);
      }
      numbering.push({ first: listed.firstgid, tileset });
    }
    return numbering.toSorted((a, b) => b.first - a.first);
  };
}

/** `number` is without its flag bits. */
export function lookUp(
  numbering: Numbering,
  number: number,
): { tileset: Tileset | undefined; id: number; listed: ListedTile | undefined } {
  const { first = 0, tileset } = numbering.find((each) => each.first <= number) ?? {};
  return { tileset, id: number - first, listed: tileset?.tiles.get(number - first) };
}

/** `number` is without its flag bits. */
export type DescribeTile = (number: number) => Tile;

export function describer(numbering: Numbering, layout: Layout, ours: boolean): DescribeTile {
  const hints = hintsOf(numbering);
  const known = new Map<ListedTile | undefined, Omit<Tile, 'hint'>>();
  return (number) => {
    const { tileset, id, listed } = lookUp(numbering, number);
    if (!known.has(listed)) known.set(listed, tileOf(listed, layout, ours));
    const { name, guess, sides, realm } = known.get(listed)!;
    tileset?.kept.add(name || tileset.name).add(guess.terrain);
    return {
      name: name || `${tileset?.name ?? 'tile'} ${id}`,
      guess,
      hint: hints.get(tileset) ?? {},
      sides,
      realm,
    };
  };
}

/**
 * A tileset's name speaks for its tiles if it has only one, or if the map has a tileset for each meaning. A lone
 * "Forest Kingdom" holds all sorts.
 */
function hintsOf(numbering: Numbering): Map<Tileset | undefined, Meaning> {
  const namesOf = ({ name, content }: Tileset): string[] => [
    name,
    stemOf(content.image ?? '').slice(0, LONGEST_NAME),
  ];
  const firstOf = (meanings: Meaning[]): Meaning => meanings.find((each) => !isBlank(each)) ?? {};
  const sole = numbering.map(({ tileset }) => firstOf(namesOf(tileset).map(soleMeaningOf)));
  const isSorted =
    new Set(sole.filter((each) => !isBlank(each)).map((each) => JSON.stringify(each))).size > 1;
  return new Map(
    numbering.map(({ first, tileset }, index) => {
      const count = tileset.content.tilecount ?? (numbering[index - 1]?.first ?? Infinity) - first;
      if (count === 1) return [tileset, firstOf(namesOf(tileset).map(guessFrom))];
      return [tileset, isSorted ? sole[index]! : firstOf(namesOf(tileset).map(hintOfGroup))];
    }),
  );
}

/** A layer or a tileset called just "Water" says something of each tile in it. "Land" and "Land and water" do not. */
export function hintOfGroup(name: string): Meaning {
  const words = wordsOf(name).filter((word) => !/^(terrain|tile(set)?|hex|layer|sheet)(e?s)?$/.test(word));
  const hint = words.length === 1 ? guessFrom(words[0]!) : {};
  return hint.terrain === 'plain' ? {} : hint;
}

function tileOf(listed: ListedTile | undefined, layout: Layout, ours: boolean): Omit<Tile, 'hint'> {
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
  return { name, guess: guesses.find((guess) => !isBlank(guess)) ?? {}, sides, realm: stated.get('realm') };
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
