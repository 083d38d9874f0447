// What is true of the whole map: how it is read from the `meta` records, and the patches that change it.
import * as z from 'zod/mini';
import { BadInput, quote } from '../../core/bad-input.ts';
import type { Json } from '../../core/json.ts';
import { phrase } from '../../core/language.ts';
import { clamp } from '../../core/maths.ts';
import {
  type Bounds,
  DEFAULT_LAYOUT,
  FARTHEST,
  type Layout,
  type Point,
  sizeOf,
} from '../../kits/hex/index.ts';
import { type OwnPicture, readPictures } from './own-pictures.ts';
import type { MapEdit, Write } from './patch.ts';
import { parseRealmKey, readRealms, type Realm } from './realms.ts';
import { FOG, type Fog, FOGS, SECRET_GUIDE } from './secrets.ts';
import { STANDARD_TERRAINS, SYMBOLS, type TerrainKind } from './terrain.ts';

export const META = 'meta';
/** Begins the key of the name of whoever edited as a Yjs client. */
export const AUTHOR = 'author:';
/** The most columns, and the most rows. */
export const LONGEST_SIDE = 320;

/** How a map is drawn. The first is the default. */
export const STYLES = ['classic', 'ink', 'painted'] as const;
export type MapStyle = (typeof STYLES)[number];

/** Where the map lies on Earth, in the azimuthal equidistant projection with north up. */
export type Geography = {
  readonly centre: readonly [longitude: number, latitude: number];
  /** Between neighbouring hex centres. */
  readonly km: number;
  /** Where `centre` is on the hexes' plane. It starts in the middle, and stays put when the map is resized. */
  readonly anchor: Point;
};

export type GuideImage = {
  /** The hash under which `HexMap.images` has its bytes. */
  readonly image: string;
  /** The image's middle and width on the hexes' plane, and its clockwise turn. */
  readonly place: Point & { readonly width: number; readonly degrees: number };
  /** From 0 to 1. */
  readonly opacity: number;
  /** Over the hexes, or under them. */
  readonly over: boolean;
};

export type Meta = {
  /** Shared by all copies of one map, and by nothing else. */
  readonly origin: string;
  readonly title: string;
  readonly layout: Layout;
  readonly bounds: Bounds;
  /** The standard kinds, then the map's own. */
  readonly terrains: readonly TerrainKind[];
  readonly geography: Geography | undefined;
  readonly guide: GuideImage | undefined;
  readonly fog: Fog | undefined;
  readonly isGuideSecret: boolean;
  readonly style: MapStyle;
  readonly pictures: readonly OwnPicture[];
  /** Both by variant, deleted ones included. */
  readonly realms: ReadonlyMap<string, readonly Realm[]>;
  readonly captions: ReadonlyMap<string, string>;
};

const between = (least: number, most: number): z.ZodMiniNumber => z.number().check(z.gte(least), z.lte(most));
const positive = z.number().check(z.positive());
const point = { x: z.number(), y: z.number() };
const text = z.string();
const edge = z.int().check(z.gte(-FARTHEST), z.lte(FARTHEST));
const layout = z.object({ orientation: z.enum(['flat', 'pointy']), parity: z.enum(['odd', 'even']) });
const place = z.object({ ...point, width: positive, degrees: z.number() });
const geography = z.object({
  centre: z.tuple([between(-360, 360), between(-90, 90)]),
  km: positive,
  anchor: z.object(point),
});
const terrain = z.object({
  name: text,
  colour: z.string().check(z.regex(/^#[\da-f]{6}$/i)),
  symbol: z.catch(z.enum(SYMBOLS), 'none'),
  water: z.catch(z.boolean(), false),
});

export const EDGES = ['left', 'top', 'right', 'bottom'] as const;
/** Begins the key of a terrain kind. */
export const TERRAIN = 'terrain:';
/** Begins the key of a variant's caption. */
export const CAPTION = 'caption:';

/** A record that is missing or makes no sense reads as its default. */
export function readMeta(records: ReadonlyMap<string, unknown>): Meta {
  const read = <T>(key: string, schema: z.ZodMiniType<T>): T | undefined =>
    schema.safeParse(records.get(key)).data;
  const [left = 0, top = 0, right = left, bottom = top] = EDGES.map((name) => read(name, edge));
  const image = read('guide:image', text);
  const terrains = new Map(STANDARD_TERRAINS.map((kind) => [kind.id, kind]));
  // Sorted, because copies hold their records in different orders.
  for (const key of [...records.keys()].filter((name) => name.startsWith(TERRAIN)).toSorted()) {
    const kind = readTerrainKind(key, records.get(key));
    if (kind) terrains.set(kind.id, kind);
  }
  return {
    origin: read('origin', text) ?? '',
    title: read('title', text) ?? '',
    layout: read('layout', layout) ?? DEFAULT_LAYOUT,
    bounds: { left, top, right: farEdge(left, right), bottom: farEdge(top, bottom) },
    terrains: [...terrains.values()],
    geography: read('geography', geography),
    guide: image
      ? {
          image,
          place: read('guide:place', place) ?? { x: 0, y: 0, width: 1, degrees: 0 },
          opacity: read('guide:opacity', between(0, 1)) ?? 0.5,
          over: read('guide:over', z.boolean()) ?? true,
        }
      : undefined,
    fog: read(FOG, z.enum(FOGS)),
    isGuideSecret: records.get(SECRET_GUIDE) === true,
    style: read('style', z.enum(STYLES)) ?? STYLES[0],
    pictures: readPictures(records),
    realms: readRealms(records),
    captions: new Map(
      [...records].flatMap(([key, value]) =>
        key.startsWith(CAPTION) && typeof value === 'string' && value
          ? [[key.slice(CAPTION.length), value]]
          : [],
      ),
    ),
  };
}

/** The variant that a tint or a caption belongs to. */
export function variantOfKey(key: string): string | undefined {
  return key.startsWith(CAPTION) ? key.slice(CAPTION.length) : parseRealmKey(key)?.variant;
}

export function readTerrainKind(key: string, value: unknown): TerrainKind | undefined {
  const [id, kind] = [key.slice(TERRAIN.length), terrain.safeParse(value).data];
  return kind && id ? { id, ...kind } : undefined;
}

/** Two resizes that are each fine may merge into a map too large, or inside out. */
function farEdge(near: number, far: number): number {
  return clamp(far, near, near + LONGEST_SIDE - 1);
}

export function setTitle(title: string): MapEdit {
  return [write('title', title)];
}

export function setStyle(style: MapStyle): MapEdit {
  return [write('style', style)];
}

/** Empty text takes it away. */
export function setCaption(variant: string, caption: string): MapEdit {
  return [write(CAPTION + variant, caption || null)];
}

/** Cropping only hides hexes. `apply` skips an edge that has not moved, so two people's resizes merge. */
export function setBounds(bounds: Bounds): MapEdit {
  const { columns, rows } = sizeOf(bounds);
  checkMapSize(columns, rows);
  if (!EDGES.every((name) => edge.safeParse(bounds[name]).success))
    throw new BadInput(
      phrase("a map's columns and rows must be whole numbers from -{farthest} to {farthest}", {
        farthest: FARTHEST,
      }),
    );
  return EDGES.map((name) => write(name, bounds[name]));
}

/** Call this as soon as a size is known. */
export function checkMapSize(columns: number, rows: number): void {
  if (!(columns >= 1 && rows >= 1)) throw new BadInput(phrase('a map needs at least one column and one row'));
  if (columns > LONGEST_SIDE || rows > LONGEST_SIDE)
    throw new BadInput(
      phrase('{columns}×{rows} hexes is past the limit of {longestSide}×{longestSide}', {
        columns,
        rows,
        longestSide: LONGEST_SIDE,
      }),
    );
}

export function setTerrainKind({ id, ...kind }: TerrainKind): MapEdit {
  if (id === '' || !terrain.safeParse(kind).success)
    throw new BadInput(
      phrase('the terrain kind {id} needs an id, a name and a colour such as #a0b0c0', { id: quote(id) }),
    );
  return [write(TERRAIN + id, kind)];
}

export function removeTerrainKind(id: string): MapEdit {
  return [write(TERRAIN + id, null)];
}

/** Changes the parts that are given. null takes the guide away. */
export function setGuide(guide: Partial<GuideImage> | null): MapEdit {
  return Object.entries(guide ?? { image: null }).map(([name, value]) => write(`guide:${name}`, value));
}

export function setGeography(where: Geography): MapEdit {
  if (!geography.safeParse(where).success)
    throw new BadInput(
      phrase('a map on Earth needs a longitude, a latitude from -90 to 90, and a scale above 0 km'),
    );
  return [write('geography', where)];
}

function write(key: string, value: Json): Write {
  return { part: META, key, value };
}
