// The parts of Tiled's JSON that are read. A TMX file is put in the same shape first.
import * as z from 'zod/mini';
import { about, BadInput, type Path, quote } from '../../../core/bad-input.ts';
import { phrase, type Phrase } from '../../../core/language.ts';
import { parser, wholeNumber } from '../../../core/parser.ts';
import { checkMapSize } from '../../document/meta.ts';

const text = z.optional(z.string());
const number = z.prefault(z.number(), 0);
const size = z.optional(z.number());
const count = wholeNumber(0, 1e9);
const coordinate = wholeNumber(-1e9, 1e9);
/** Read later, one by one. */
const list = z.prefault(z.array(z.unknown()), []);
const data = z.optional(z.unknown());
/** Before version 1.2 these were an object. */
const properties = z.pipe(
  z.optional(z.unknown()),
  z.transform((raw): [string, unknown][] => {
    if (!isObject(raw)) return [];
    if (!Array.isArray(raw)) return Object.entries(raw);
    return raw
      .filter(isObject)
      .map(({ name, value }) => [typeof name === 'string' ? name : '', listed(value)]);
  }),
);

/** The items of a list each come with their type. */
function listed(value: unknown): unknown {
  return Array.isArray(value) ? value.map((item: unknown) => (isObject(item) ? item.value : item)) : value;
}

export function isObject(raw: unknown): raw is Record<string, unknown> {
  return typeof raw === 'object' && raw !== null;
}

/** A parser for something inside the file, whose errors lead to it. */
function nested<T>(what: Phrase, schema: z.ZodMiniType<T>): (raw: unknown, path: Path) => T {
  const parse = parser(schema);
  return (raw, path) => {
    try {
      return parse(raw);
    } catch (error) {
      throw about(what, path, error);
    }
  };
}

const parseHead = parser(
  z.object({
    width: z.prefault(count, 0),
    height: z.prefault(count, 0),
    infinite: z.prefault(z.boolean(), false),
    tilewidth: wholeNumber(2, 1e6),
    tileheight: wholeNumber(2, 1e6),
    hexsidelength: number,
    staggeraxis: z.prefault(z.enum(['x', 'y']), 'y'),
    staggerindex: z.prefault(z.enum(['odd', 'even']), 'odd'),
    properties,
    tilesets: list,
    layers: z.array(z.unknown()),
  }),
);
export type TiledMap = ReturnType<typeof parseHead>;

const GRIDS = new Map([
  ['orthogonal', phrase('a square grid')],
  ['isometric', phrase('a square grid, seen as diamonds')],
  ['staggered', phrase('a square grid, seen as diamonds')],
]);

export function parseMap(raw: unknown): TiledMap {
  const { type, orientation } = isObject(raw) ? raw : {};
  if (type === 'tileset' || type === 'template')
    throw new BadInput(
      phrase('it is a Tiled {type, select, tileset {tileset} other {template}}, not a map', { type }),
    );
  if (type === 'world') throw new BadInput(phrase('it is a Tiled world. Import its maps one at a time'));
  if (typeof orientation !== 'string')
    throw new BadInput(phrase('it is not a Tiled map: it has no orientation'));
  if (orientation !== 'hexagonal') {
    throw new BadInput(
      phrase('it has {grid} (orientation {orientation}), and only hexagonal maps can be imported', {
        grid: GRIDS.get(orientation) ?? phrase('another grid'),
        orientation: quote(orientation),
      }),
      ['orientation'],
    );
  }
  const map = parseHead(raw);
  if (!map.infinite) checkMapSize(map.width, map.height);
  return map;
}

export const parseLayer = nested(
  phrase('a layer'),
  z.object({
    type: z.string(),
    name: z.prefault(z.string(), ''),
    visible: z.prefault(z.boolean(), true),
    opacity: z.prefault(z.number(), 1),
    // In cells. Only old versions of Tiled could move a layer so.
    x: z.catch(coordinate, 0),
    y: z.catch(coordinate, 0),
    offsetx: number,
    offsety: number,
    width: z.optional(count),
    height: z.optional(count),
    encoding: text,
    compression: text,
    data,
    chunks: list,
    layers: list,
    objects: list,
    properties,
  }),
);
export type TiledLayer = ReturnType<typeof parseLayer>;

export const parseChunk = nested(
  phrase('a chunk'),
  z.object({ x: coordinate, y: coordinate, width: count, height: count, data }),
);

/** What is undefined may come from a template. Tiled 1.9 wrote `class` for `type`. */
const object = z.pipe(
  z.object({
    template: text,
    name: text,
    type: text,
    class: text,
    visible: z.optional(z.boolean()),
    gid: size,
    x: number,
    y: number,
    width: size,
    height: size,
    rotation: size,
    text: z.optional(z.object({ text })),
    polygon: z.optional(z.array(z.object({ x: z.number(), y: z.number() }))),
    polyline: z.optional(z.array(z.object({ x: z.number(), y: z.number() }))),
    properties,
  }),
  z.transform(({ class: category, ...rest }) => ({ ...rest, type: rest.type || category })),
);
export const parseObject = nested(phrase('an object'), object);
export type TiledObject = ReturnType<typeof parseObject>;

export const parseTemplate = parser(
  z.object({ object, tileset: z.optional(z.object({ firstgid: z.optional(count), source: text })) }),
);

const tile = z.object({
  id: count,
  type: text,
  class: text,
  image: text,
  imagewidth: size,
  imageheight: size,
  properties,
  animation: z.optional(z.transform(Boolean)),
  objectgroup: z.optional(z.transform(Boolean)),
});

export const parseTileset = nested(
  phrase('a tileset'),
  z.object({
    firstgid: z.prefault(count, 1),
    source: text,
    name: text,
    image: text,
    tilecount: z.optional(count),
    tilewidth: size,
    tileheight: size,
    objectalignment: text,
    tileoffset: z.optional(z.object({ x: number, y: number })),
    properties,
    wangsets: list,
    terrains: list,
    // Before version 1.2 these were an object, by id.
    tiles: z.pipe(
      z.transform((raw) =>
        isObject(raw) && !Array.isArray(raw)
          ? Object.entries(raw).map(([id, rest]) => ({ ...(isObject(rest) && rest), id: Number(id) }))
          : (raw ?? []),
      ),
      z.array(tile),
    ),
  }),
);
export type TiledTileset = ReturnType<typeof parseTileset>;
