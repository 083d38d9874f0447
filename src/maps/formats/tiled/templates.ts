// An object has whatever its template and its tile have, unless it says otherwise.
import { BadInput, quote } from '../../../core/bad-input.ts';
import { phrase, t } from '../../../core/language.ts';
import type { Point } from '../../../kits/hex/index.ts';
import type { Settlement } from '../../document/fields.ts';
import { baseName } from '../common/foreign-map.ts';
import type { Linked, LinkedFiles } from './linked-files.ts';
import { isObject, parseTemplate, type TiledObject } from './schema.ts';
import {
  type DescribeTile,
  lookUp,
  type Numbering,
  type ReadTilesets,
  TILE_BITS,
  type Tileset,
} from './tilesets.ts';

const MOST_TEMPLATES = 1000;
/** A small file could otherwise hand one long text to each of many objects. */
const MOST_INHERITED = 32_000_000;

export type WholeObject = TiledObject & {
  /** Only for an object that shows a tile. */
  readonly tile?: {
    /** What the tile's name suggests. */
    readonly settlement: Settlement | undefined;
    /** From the object's position to the middle of its picture, before it is turned. */
    readonly middle: Point;
  };
};

type Tiles = { readonly numbering: Numbering; readonly describe: DescribeTile };
type Template = Linked<{ object: TiledObject }> & { readonly tiles: Tiles };
type Sources = {
  readonly files: LinkedFiles;
  readonly readTilesets: ReadTilesets;
  readonly describer: (numbering: Numbering) => DescribeTile;
};

/** `numbering` is the map's. */
export function objectCompleter(
  numbering: Numbering,
  { files, readTilesets, describer }: Sources,
): (object: TiledObject) => Promise<WholeObject> {
  const ofMap = { numbering, describe: describer(numbering) };
  const templates = new Map<string, Template | undefined>();
  const sizes = new Map<object, number>();
  let inherited = 0;

  async function templateAt(path: string): Promise<Template | undefined> {
    if (templates.has(path)) return templates.get(path);
    if (templates.size === MOST_TEMPLATES)
      throw new BadInput(phrase('it is past the limit of {most} templates', { most: MOST_TEMPLATES }));
    const loss = t('Objects lack what the template {name} gives them', { name: quote(baseName(path)) });
    const linked = await files.read(path, parseTemplate, loss);
    const tileset = linked?.content.tileset;
    const own = await readTilesets(tileset ? [tileset] : [], path.slice(0, -baseName(path).length));
    templates.set(path, linked && { ...linked, tiles: { numbering: own, describe: describer(own) } });
    return templates.get(path);
  }

  function inherit(from: object): void {
    if (!sizes.has(from)) sizes.set(from, lengthOf(from));
    if ((inherited += sizes.get(from)!) > MOST_INHERITED)
      throw new BadInput(
        phrase('what its objects have from templates and tiles is past the limit of {most} characters', {
          most: MOST_INHERITED,
        }),
      );
  }

  function withTile(object: TiledObject, tiles: Tiles): WholeObject {
    const number = (object.gid ?? 0) & TILE_BITS;
    if (number === 0) return object;
    const { tileset, listed } = lookUp(tiles.numbering, number);
    const { guess, hint } = tiles.describe(number);
    const { properties = [], imagewidth, imageheight } = listed ?? {};
    if (listed) inherit(listed);
    tileset?.kept.add(properties);
    const size = {
      x: imagewidth ?? tileset?.content.tilewidth ?? 0,
      y: imageheight ?? tileset?.content.tileheight ?? 0,
    };
    return {
      ...object,
      type: object.type || listed?.type || listed?.class,
      properties: [...properties, ...object.properties],
      tile: {
        settlement: object.type ? undefined : (guess.settlement ?? hint.settlement),
        middle: middleOfTile(object, size, tileset),
      },
    };
  }

  return async (object) => {
    const template = object.template ? await templateAt(object.template) : undefined;
    if (!template) return withTile(object, ofMap);
    const model = template.content.object;
    inherit(model);
    const stated = Object.entries(object).filter(([, value]) => value !== undefined);
    const merged: TiledObject = {
      ...model,
      ...Object.fromEntries(stated),
      type: object.type || model.type,
      properties: [...model.properties, ...object.properties],
    };
    template.kept
      .add(model.properties)
      .add(model.type)
      .add(merged.text ?? merged.name);
    return withTile(merged, object.gid === undefined ? template.tiles : ofMap);
  };
}

/** Roughly its length as JSON. It may be nested too deeply to be written as that. */
function lengthOf(whole: object): number {
  const values: unknown[] = [whole];
  let length = 0;
  for (const value of values) {
    length += typeof value === 'string' ? value.length + 1 : 1;
    if (isObject(value)) for (const [key, part] of Object.entries(value)) values.push(key, part);
  }
  return length;
}

/** On a hexagonal map a picture stands on its bottom left corner, unless its tileset names another point. */
function middleOfTile(object: TiledObject, size: Point, tileset: Tileset | undefined): Point {
  const [width, height] = [object.width || size.x, object.height || size.y];
  const { objectalignment = 'unspecified', tileoffset = { x: 0, y: 0 } } = tileset?.content ?? {};
  const anchor = objectalignment === 'unspecified' ? 'bottomleft' : objectalignment;
  const across = Number(anchor.endsWith('left')) - Number(anchor.endsWith('right'));
  const down = Number(anchor.startsWith('top')) - Number(anchor.startsWith('bottom'));
  // The offset is stretched with the picture.
  return {
    x: (across * width) / 2 + tileoffset.x * (size.x ? width / size.x : 1),
    y: (down * height) / 2 + tileoffset.y * (size.y ? height / size.y : 1),
  };
}
