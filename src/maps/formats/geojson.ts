// A map of a real place as GeoJSON, for a GIS: a polygon for each hex, and a line for each side of a river, road or border.
import * as z from 'zod/mini';
import { BadInput } from '../../core/bad-input.ts';
import { isRecord } from '../../core/json.ts';
import { phrase, t } from '../../core/language.ts';
import { parser } from '../../core/parser.ts';
import {
  centreOf,
  contains,
  cornerPoint,
  type Direction,
  endsOf,
  hexesBeside,
  hexesIn,
  hexId,
  layoutFromTopLeft,
  OUTLINE,
  type Point,
  sizeOf,
  turn,
} from '../../kits/hex/index.ts';
import { FEATURES, runsAlong } from '../document/fields.ts';
import type { Sheet } from '../document/sheet.ts';
import { projectionOf } from '../geography/globe.ts';
import { compassPoints, detailsOf } from './common/details.ts';
import type { ForeignMap } from './common/foreign-map.ts';
import { readPlainJson } from './plain-json.ts';

/** The member that holds what GeoJSON has no word for. It comes after `type`, which GDAL looks for at a file's start. */
const OURS = 'pastimery';

export function writeGeoJson(sheet: Sheet): string {
  const { layout, bounds, geography } = sheet;
  if (!geography)
    throw new BadInput(phrase('only a map of a real place can be GeoJSON. Export this one as JSON'));
  const { toEarth } = projectionOf(geography);
  /** A shape that crosses the date line runs past 180°, and so stays in one piece. */
  const shape = (type: 'Polygon' | 'LineString', points: readonly Point[]): object | null => {
    const places = points.flatMap((point) => [toEarth(point) ?? []]);
    if (places.some(({ length }) => length === 0)) return null;
    const line = places.map(([longitude = 0, latitude = 0]) =>
      [longitude + 360 * Math.round((places[0]![0] - longitude) / 360), latitude].map((degrees) =>
        Number(degrees.toFixed(5)),
      ),
    );
    return { type, coordinates: type === 'Polygon' ? [line] : line };
  };
  const feature = (properties: object, geometry: object | null): string =>
    JSON.stringify({ type: 'Feature', properties, geometry });
  // GeoJSON's rings run against the clock.
  const ring = [0, 5, 4, 3, 2, 1, 0].map((corner) => OUTLINE[layout.orientation][corner]!);

  const hexes = [...hexesIn(bounds)].flatMap((hex) => {
    const fields = Object.entries(sheet.hex(hex)).map(([field, value]) => [escaped(field), value]);
    if (fields.length === 0) return [];
    const { x, y } = centreOf(layout, hex);
    return feature(
      Object.fromEntries([['hex', hexId(bounds, hex)], ...fields]),
      shape(
        'Polygon',
        ring.map((corner) => ({ x: x + corner.x, y: y + corner.y })),
      ),
    );
  });
  const lines = FEATURES.flatMap((line) =>
    sheet.sides(line).map((side) => {
      const [owner, other] = hexesBeside(layout, side);
      const [hex, direction]: [typeof owner, Direction] = contains(bounds, owner)
        ? [owner, side.direction]
        : [other, turn(side.direction, 3)];
      const ends = runsAlong(line)
        ? endsOf(layout, side).map((corner) => cornerPoint(layout, corner))
        : [centreOf(layout, owner), centreOf(layout, other)];
      return feature(
        { hex: hexId(bounds, hex), line, side: compassPoints(layout, [direction]) },
        shape('LineString', ends),
      );
    }),
  );
  const head = { format: 1, ...detailsOf(sheet), ...sizeOf(bounds), ...layoutFromTopLeft(layout, bounds) };
  const features = [...hexes, ...lines].join(',\n');
  return `{"type": "FeatureCollection",\n"${OURS}": ${JSON.stringify(head)},\n"features": [\n${features}\n]}\n`;
}

/** A field that has the name of one of our own properties gains an underscore. */
function escaped(field: string): string {
  return /^_*(hex|line|side)$/.test(field) ? `_${field}` : field;
}

export function mayBeOurGeoJson(text: string): boolean {
  return /"pastimery"\s*:\s*\{/.test(text);
}

export function isOurGeoJson(raw: unknown): boolean {
  return isRecord(raw) && OURS in raw && 'features' in raw;
}

const parseFile = parser(
  z.object({
    [OURS]: z.custom<object>(isRecord),
    features: z.array(
      z.object({
        properties: z.custom<Record<string, unknown> | null>((value) => value === null || isRecord(value)),
      }),
    ),
  }),
);

/** The properties say where each thing is, so the shapes are not read. */
export function readOurGeoJson(raw: unknown): ForeignMap {
  const { [OURS]: head, features } = parseFile(raw);
  const hexes = new Map<string, object>();
  const sides = new Map<string, Map<string, string>>();
  let strangers = 0;
  for (const [index, { properties }] of features.entries()) {
    const { hex, line, side } = properties ?? {};
    if (typeof hex !== 'string') strangers++;
    else if (typeof line === 'string') {
      if (typeof side !== 'string')
        throw new BadInput(phrase('a line needs the property "side", such as "NE"'), ['features', index]);
      const held = sides.get(hex) ?? new Map<string, string>();
      sides.set(hex, held.set(line, [held.get(line) ?? [], side].flat().join(',')));
    } else {
      const fields = Object.entries(properties!).filter(
        ([field]) => escaped(field) === field || field.startsWith('_'),
      );
      hexes.set(
        hex,
        Object.fromEntries(
          fields.map(([field, value]) => [escaped(field) === field ? field : field.slice(1), value]),
        ),
      );
    }
  }
  const map = readPlainJson({
    ...head,
    hexes: Object.fromEntries(hexes),
    sides: Object.fromEntries(Array.from(sides, ([hex, held]) => [hex, Object.fromEntries(held)])),
  });
  const lost =
    strangers > 0
      ? [t('Features with no property "hex", which are not imported: {count}', { count: strangers })]
      : [];
  return { ...map, skipped: [...map.skipped, ...lost] };
}
