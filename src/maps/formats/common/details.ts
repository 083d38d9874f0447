// What our exports say about a map as a whole, and how hexsides are written in them.
import * as z from 'zod/mini';
import { BadInput, type Path, quote } from '../../../core/bad-input.ts';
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
} from '../../document/fields.ts';
import type { Geography } from '../../document/meta.ts';
import { setField } from '../../document/patch.ts';
import type { Sheet } from '../../document/sheet.ts';
import { SYMBOLS, type TerrainKind } from '../../document/terrain.ts';

export type Details = {
  readonly title: string;
  readonly variant?: string;
  readonly terrains: readonly TerrainKind[];
  readonly geography?: Geography;
};

export const DETAILS = {
  title: z.prefault(z.string(), ''),
  variant: z.optional(z.string()),
  terrains: z.array(
    z.object({
      id: z.string().check(z.minLength(1)),
      name: z.string(),
      colour: z.string().check(z.regex(/^#[\da-f]{6}$/i)),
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
};

/** Exports count from the top left hex, so the anchor moves with it. */
export function detailsOf({ title, variant, terrains, geography, layout, bounds }: Sheet): Details {
  const from = centreOf(layout, { x: bounds.left, y: bounds.top });
  const to = centreOf(layoutFromTopLeft(layout, bounds), { x: 0, y: 0 });
  const moved = geography && {
    ...geography,
    anchor: { x: geography.anchor.x + (to.x - from.x), y: geography.anchor.y + (to.y - from.y) },
  };
  return { title, variant, terrains, geography: moved };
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

/** Checks fields as the document will, while it is still known where in the file they are. */
export function parseFields(raw: unknown, path: Path): Fields {
  if (typeof raw !== 'object' || raw === null || Array.isArray(raw))
    throw new BadInput('a hex’s fields should be an object', path);
  const entries = Object.entries(raw).filter(([, value]) => value !== null);
  return Object.fromEntries(
    entries.map(([field, value]): [string, FieldValue] => {
      const fault = faultOf(field, value);
      if (fault) throw new BadInput(fault, [...path, field]);
      return [field, value];
    }),
  );
}

/** Why no map could hold this. Undefined if one can. */
export function faultOf(field: string, value: unknown): string | undefined {
  if (!isFieldValue(value)) return `${quote(field)} should be text, a number, true, false or a list of those`;
  try {
    setField(homeOfField(field) === 'variant' ? 'variant' : BASE, { x: 0, y: 0 }, field, value);
    return undefined;
  } catch (error) {
    if (error instanceof BadInput) return error.message;
    throw error;
  }
}
