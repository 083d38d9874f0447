// What our exports say about a map as a whole, and how hexsides are written in them.
import * as z from 'zod/mini';
import { about, BadInput, type Path, phraseOf, quote } from '../../../core/bad-input.ts';
import { phrase, type Phrase } from '../../../core/language.ts';
import { boundedList, matching } from '../../../core/parser.ts';
import {
  centreOf,
  COMPASS,
  type Direction,
  DIRECTIONS,
  type Hex,
  type Layout,
  layoutFromTopLeft,
  sideOf,
} from '../../../kits/hex/index.ts';
import {
  BASE,
  type Feature,
  type Fields,
  type FieldValue,
  homeOfField,
  isFieldValue,
  notAValue,
} from '../../document/fields.ts';
import { type Geography, type MapStyle, STYLES } from '../../document/meta.ts';
import {
  type OwnPicture,
  PICTURE_ID,
  PICTURE_LIMITS,
  pictureOfPixels,
  pixelsOf,
} from '../../document/own-pictures.ts';
import { setField } from '../../document/patch.ts';
import type { Realm } from '../../document/realms.ts';
import type { Sheet } from '../../document/sheet.ts';
import { SYMBOLS, type TerrainKind } from '../../document/terrain.ts';
import { readPng } from './read-png.ts';

export type Details = {
  readonly title: string;
  readonly variant?: string;
  readonly terrains: readonly TerrainKind[];
  readonly geography?: Geography;
  readonly style?: MapStyle;
  readonly caption?: string;
  readonly realms?: readonly Realm[];
  readonly pictures?: readonly OwnPicture[];
};

const colour = z.string().check(z.regex(/^#[\da-f]{6}$/i));

export const DETAILS = {
  title: z.prefault(z.string(), ''),
  variant: z.optional(z.string()),
  terrains: z.array(
    z.object({
      id: z.string().check(z.minLength(1)),
      name: z.string(),
      colour,
      symbol: z.catch(z.enum(SYMBOLS), 'none'),
      water: z.boolean(),
    }),
  ),
  geography: z.optional(
    z.object({
      centre: z.tuple([z.number(), z.number()]),
      km: z.number(),
      anchor: z.object({ x: z.number(), y: z.number() }),
    }),
  ),
  style: z.optional(z.enum(STYLES)),
  caption: z.optional(z.string()),
  realms: z.optional(z.array(z.object({ name: z.string().check(z.minLength(1)), colour }))),
  // Two full maps may have merged.
  pictures: z.optional(
    boundedList(
      z.object({
        id: matching(PICTURE_ID, phrase('"picture:" and 16 digits of hexadecimal')),
        name: z.string(),
        png: z.string(),
      }),
      0,
      2 * PICTURE_LIMITS.count,
    ),
  ),
};

/** A picture that is not as we write them is written afresh, and keeps its id. */
export function withSoundPictures<T extends Details>(details: T): T {
  const pictures = details.pictures?.map((picture, index) =>
    pixelsOf(picture) ? picture : { ...pictureOfPng(picture, index), id: picture.id },
  );
  return { ...details, pictures };
}

/** `index` is its place in a list called `pictures`. */
export function pictureOfPng({ name, png }: Omit<OwnPicture, 'id'>, index: number): OwnPicture {
  try {
    return pictureOfPixels(name, readPng(png));
  } catch (error) {
    throw about(phrase('the picture {name}', { name: quote(name) }), ['pictures', index], error);
  }
}

/** Exports count from the top left hex, so the anchor moves with it. */
export function detailsOf(sheet: Sheet): Details {
  const { title, variant, terrains, geography, layout, bounds, style, caption, realms } = sheet;
  const pictures = sheet.pictures.filter(pixelsOf);
  const from = centreOf(layout, { x: bounds.left, y: bounds.top });
  const to = centreOf(layoutFromTopLeft(layout, bounds), { x: 0, y: 0 });
  const moved = geography && {
    ...geography,
    anchor: { x: geography.anchor.x + (to.x - from.x), y: geography.anchor.y + (to.y - from.y) },
  };
  return {
    title,
    variant,
    terrains,
    geography: moved,
    ...(style !== STYLES[0] && { style }),
    caption,
    ...(realms.length > 0 && { realms }),
    ...(pictures.length > 0 && { pictures }),
  };
}

export function directionsWith(sheet: Sheet, hex: Hex, feature: Feature): Direction[] {
  return DIRECTIONS.filter((direction) => sheet.side(sideOf(sheet.layout, hex, direction))[feature]);
}

/** As `map set` takes them: `N,SE`. */
export function compassPoints({ orientation }: Layout, directions: readonly Direction[]): string {
  return directions.map((direction) => COMPASS[orientation][direction]).join(',');
}

/** Undefined unless every point is one of this layout's. */
export function parseCompassPoints({ orientation }: Layout, text: string): Direction[] | undefined {
  const points = text.toUpperCase().split(',');
  const directions = points.flatMap((point) =>
    DIRECTIONS.filter((each) => COMPASS[orientation][each] === point.trim()),
  );
  return directions.length === points.length ? directions : undefined;
}

/** Checks fields as the document will, while it is still known where in the file they are. It makes no copy. */
export function parseFields(raw: unknown, path: Path): Fields {
  if (typeof raw !== 'object' || raw === null || Array.isArray(raw))
    throw new BadInput(phrase('a hex’s fields should be an object'), path);
  const fields: Record<string, FieldValue | undefined> = Object(raw);
  for (const [field, value] of Object.entries(raw)) {
    const fault = value !== null && faultOf(field, value);
    if (fault) throw new BadInput(fault, [...path, field]);
    if (value === null) fields[field] = undefined;
  }
  return fields;
}

/** Why no map could hold this. Undefined if one can. */
export function faultOf(field: string, value: unknown): string | Phrase | undefined {
  if (!isFieldValue(value)) return notAValue(field);
  try {
    setField(homeOfField(field) === 'variant' ? 'variant' : BASE, { x: 0, y: 0 }, field, value);
    return undefined;
  } catch (error) {
    if (error instanceof BadInput) return phraseOf(error);
    throw error;
  }
}
