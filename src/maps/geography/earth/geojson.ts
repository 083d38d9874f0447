// GeoJSON (RFC 7946), flattened to single shapes.
import { BadInput, type Path, quote } from '../../../core/bad-input.ts';
import { isRecord } from '../../../core/json.ts';
import { phrase, type Phrase } from '../../../core/language.ts';
import type { LonLat } from '../globe.ts';

export const LARGEST_GEO_FILE = 32 * 1024 * 1024;

export const GEO_LAYERS = ['land', 'lakes', 'rivers', 'mountains', 'places'] as const;
export type GeoLayer = (typeof GEO_LAYERS)[number];

export type GeoPath = readonly LonLat[];
/** Those that hold text or a number, by their names in small letters. */
type Properties = ReadonlyMap<string, string | number>;

/** An area's paths are closed rings, filled by the even-odd rule. A line has one path, and a point one path of one place. */
export type GeoShape = {
  readonly kind: 'area' | 'line' | 'point';
  readonly paths: readonly GeoPath[];
  readonly properties: Properties;
};

/** All that is needed to put a coast or a river on hexes. */
export type Outline = Pick<GeoShape, 'paths'>;

/** A maker's own file for one layer. Its warnings are whole sentences. */
export type GeoFile = { readonly shapes: readonly GeoShape[]; readonly warnings: readonly string[] };

export const USABLE: Record<GeoLayer, readonly GeoShape['kind'][]> = {
  land: ['area'],
  lakes: ['area'],
  rivers: ['line'],
  mountains: ['area', 'line', 'point'],
  places: ['point'],
};
export const KIND_NAMES = { area: phrase('polygons'), line: phrase('lines'), point: phrase('points') };
export const LAYER_NAMES = {
  land: phrase('land'),
  lakes: phrase('lakes'),
  rivers: phrase('rivers'),
  mountains: phrase('mountains'),
  places: phrase('places'),
  heights: phrase('heights'),
};

const GEOMETRIES = new Map<unknown, GeoShape['kind']>([
  ['Point', 'point'],
  ['LineString', 'line'],
  ['Polygon', 'area'],
]);
/** The names that GeoJSON before RFC 7946 gives to systems in degrees, all within some hundred metres of WGS 84. */
const IN_DEGREES = /CRS:?(?:84|83|27)|WGS ?84$|\D(?:4[1-7]\d\d|4937|4979|6318|6668|7844)$/i;
const DEEPEST_PATH = 24;
/** Every part of a feature gets its name, so a long one would be copied many times. */
const LONGEST_TEXT = 200;

/** `onEmpty` hears of each feature or geometry that has no positions. */
export function shapesOf(raw: unknown, onEmpty: () => void = () => {}): GeoShape[] {
  const shapes: GeoShape[] = [];
  const take = (value: unknown, path: Path, properties: Properties): void => {
    if (!isRecord(value) || typeof value.type !== 'string') throw new BadInput(whyNotGeoJson(value), path);
    checkSystem(value.crs, path);
    if (path.length > DEEPEST_PATH) throw new BadInput(phrase('its collections are nested too deeply'), path);
    const { type } = value;
    if (type === 'FeatureCollection' || type === 'GeometryCollection') {
      const key = type === 'FeatureCollection' ? 'features' : 'geometries';
      for (const [at, part] of listOf(value[key], [...path, key], `"${key}"`).entries())
        take(part, [...path, key, at], properties);
    } else if (type === 'Feature') {
      if (value.geometry === null) return onEmpty();
      take(value.geometry, [...path, 'geometry'], propertiesOf(value.properties));
    } else {
      const kind = GEOMETRIES.get(type.replace(/^Multi/, ''));
      if (type === 'Topology')
        throw new BadInput(phrase('it is TopoJSON. Convert it to GeoJSON first'), path);
      if (!kind)
        throw new BadInput(phrase('{type} is not a GeoJSON type', { type: quote(type) }), [...path, 'type']);
      const where = [...path, 'coordinates'];
      const coordinates = listOf(value.coordinates, where, '"coordinates"');
      const multiple = type.startsWith('Multi');
      if (multiple && coordinates.length === 0) onEmpty();
      for (const [at, part] of (multiple ? coordinates : [coordinates]).entries()) {
        const paths = pathsOf(kind, part, multiple ? [...where, at] : where);
        if (paths.length > 0) shapes.push({ kind, paths, properties });
        else onEmpty();
      }
    }
  };
  // Some programs write a bare list of features.
  if (Array.isArray(raw)) for (const [at, part] of raw.entries()) take(part, [at], new Map());
  else take(raw, [], new Map());
  return shapes;
}

function whyNotGeoJson(value: unknown): Phrase {
  if (isRecord(value) && 'geometryType' in value)
    return phrase('it is Esri’s JSON. Export it as GeoJSON instead');
  if (isRecord(value) && 'osm3s' in value)
    return phrase('it is Overpass’s raw JSON. Export it as GeoJSON instead');
  return phrase('it is not GeoJSON: an object with a "type" was expected');
}

/** Projected positions near their origin would pass for degrees. */
function checkSystem(crs: unknown, path: Path): void {
  const { name, code } = isRecord(crs) && isRecord(crs.properties) ? crs.properties : {};
  const system = typeof code === 'number' ? `EPSG:${code}` : name;
  if (typeof system === 'string' && !IN_DEGREES.test(system))
    throw new BadInput(
      phrase('its positions are in {system}. Save it as WGS 84 (EPSG:4326)', { system: quote(system) }),
      [...path, 'crs'],
    );
}

/** The first of these properties that the shape has. */
export function propertyOf({ properties }: GeoShape, ...names: readonly string[]): string | undefined {
  return names.map((name) => properties.get(name)?.toString()).find(Boolean);
}

function propertiesOf(raw: unknown): Properties {
  const properties = new Map<string, string | number>();
  // Some exports of OpenStreetMap keep what it says of a feature under "tags".
  for (const holder of isRecord(raw) ? [raw, raw.tags] : []) {
    for (const [name, value] of isRecord(holder) ? Object.entries(holder) : []) {
      const key = name.trim().toLowerCase();
      const kept = typeof value === 'string' ? tidied(value) : value;
      if (properties.has(key) || kept === '') continue;
      if (typeof kept === 'string' || typeof kept === 'number') properties.set(key, kept);
    }
  }
  return properties;
}

/** Tables with fields of a fixed width pad them with spaces or NULs. */
function tidied(text: string): string {
  return text
    .trim()
    .slice(0, LONGEST_TEXT)
    .replaceAll(/\p{Cc}|\p{Cs}/gu, ' ')
    .trim()
    .normalize();
}

function pathsOf(kind: GeoShape['kind'], raw: unknown, path: Path): GeoPath[] {
  const list = listOf(raw, path, phrase('a geometry’s coordinates'));
  if (list.length === 0) return [];
  if (kind === 'point') return [[isLonLat(list) ? list : refusePosition(list, path)]];
  if (kind === 'line') return [unwrapped(lineOf(list, path))];
  const rings = list.map((ring, at) => ringOf(ring, [...path, at]));
  if (rings.length === 1) return rings;
  // Unwrapping may leave a hole a whole turn away from its polygon.
  const west = rings[0]!.reduce((least, [longitude]) => Math.min(least, longitude), Infinity);
  return rings.map((ring) => {
    const turns = Math.floor((ring[0]![0] - west + 1e-6) / 360);
    return turns === 0 || ring === rings[0] ? ring : ring.map(([x, y]) => [x - 360 * turns, y]);
  });
}

function ringOf(raw: unknown, path: Path): GeoPath {
  const places = lineOf(raw, path);
  if (places.length < 3) throw new BadInput(phrase('a polygon’s ring needs at least three positions'), path);
  const ring = unwrapped([...places, places[0]!]);
  const [first, last] = [ring[0]!, ring.at(-1)!];
  if (Math.abs(first[0] - last[0]) < 180) return ring;
  // It goes right round the Earth, so it encloses the nearer pole.
  const pole = ring.reduce((sum, [, latitude]) => sum + latitude, 0) > 0 ? 90 : -90;
  return [...ring, [last[0], pole], [first[0], pole], first];
}

/**
 * The standard cuts shapes at the date line, but data made for a globe steps across it. Its longitudes are made to
 * run on past ±180. A level edge does not show such data, since a box round the world has those.
 */
function unwrapped(line: GeoPath): GeoPath {
  const stepsAcross = line.some((place, at) => {
    const step = at === 0 ? 0 : Math.abs(place[0] - line[at - 1]![0]);
    return step > 350 && step < 359.9999 && place[1] !== line[at - 1]![1];
  });
  if (!stepsAcross) return line;
  let last = line[0]![0];
  return line.map(([x, y]) => [(last = x - 360 * Math.round((x - last) / 360)), y]);
}

function lineOf(raw: unknown, path: Path): GeoPath {
  const places = listOf(raw, path, phrase('a line or ring'));
  if (places.every(isLonLat)) return places;
  const fault = places.findIndex((place) => !isLonLat(place));
  return refusePosition(places[fault], [...path, fault]);
}

function isPosition(value: unknown): value is LonLat {
  return Array.isArray(value) && typeof value[0] === 'number' && typeof value[1] === 'number';
}

/** Exports often overshoot a pole by a rounding error. */
function isLonLat(value: unknown): value is LonLat {
  return isPosition(value) && Math.abs(value[0]) <= 360.001 && Math.abs(value[1]) <= 90.001;
}

export function checkPosition(value: unknown): void {
  if (!isLonLat(value)) refusePosition(value, []);
}

function refusePosition(value: unknown, path: Path): never {
  throw new BadInput(
    isPosition(value) && Number.isFinite(value[0] + value[1])
      ? phrase(
          '{east}, {north} is not a longitude and then a latitude in degrees. Save it as WGS 84 (EPSG:4326)',
          { east: value[0], north: value[1] },
        )
      : phrase('a position should be two numbers, such as [12.5, 41.9]'),
    path,
  );
}

function listOf(value: unknown, path: Path, what: string | Phrase): readonly unknown[] {
  if (!Array.isArray(value)) throw new BadInput(phrase('{what} should be a list', { what }), path);
  return value;
}
