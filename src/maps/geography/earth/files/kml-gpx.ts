// The libraries for these two need the whole document as a tree, so only the XML is left to one.
import { BadInput, quote } from '../../../../core/bad-input.ts';
import { decodeText, refuseGarbled } from '../../../../core/files/text.ts';
import { phrase, t } from '../../../../core/language.ts';
import type { LonLat } from '../../globe.ts';
import { checkPosition, type GeoFile, type GeoShape, shapesOf } from '../geojson.ts';
import { type Reading, tallied } from './reading.ts';
import { inUtf8, streamXml } from './xml-stream.ts';

const MOST_SHAPES = 200_000;
const KML_PROPERTIES = new Set(['name', 'address', 'description']);
const GPX_PROPERTIES = new Set(['name', 'cmt', 'desc', 'type']);
const NUMBER_TYPE = /^(?:u?int|u?short|float|double)$/;

type Geometry =
  | { readonly type: 'Point'; readonly coordinates: LonLat }
  | { readonly type: 'LineString'; readonly coordinates: readonly LonLat[] }
  | { readonly type: 'Polygon'; readonly coordinates: readonly (readonly LonLat[])[] };

export function readKmlOrGpx(given: Uint8Array, kind: 'KML' | 'GPX'): Reading {
  const bytes = inUtf8(given);
  const file = (kind === 'KML' ? readKml : readGpx)(decodeText(bytes));
  return { ...file, refuseGarbled: (names) => refuseGarbled(bytes, names) };
}

/** Gathers one feature at a time. */
class Features {
  properties = new Map<string, string | number>();
  /** Features with no shape at all. */
  empty = 0;
  #geometries: Geometry[] = [];
  #count = 0;

  add(geometry: Geometry): void {
    if (++this.#count > MOST_SHAPES)
      throw new BadInput(
        phrase('it is past the limit of 200,000 points, lines and polygons. Take a smaller area'),
      );
    this.#geometries.push(geometry);
  }

  finish(into: GeoShape[]): void {
    if (this.#geometries.length === 0) this.empty++;
    const geometry = { type: 'GeometryCollection', geometries: this.#geometries };
    const properties = Object.fromEntries(this.properties);
    for (const shape of shapesOf({ type: 'Feature', properties, geometry })) into.push(shape);
    [this.#geometries, this.properties] = [[], new Map()];
  }
}

function readKml(file: string): GeoFile {
  const features = new Features();
  const shapes: GeoShape[] = [];
  const numeric = new Set<string | undefined>();
  const skipped = { pictures: 0, links: 0, parts: 0 };
  let inPlacemark = false;
  let [rings, track]: [LonLat[][], LonLat[]] = [[], []];

  function takeCoordinates(owner: string | undefined, side: string | undefined, places: LonLat[]): void {
    if (owner === 'Point' && places.length > 1)
      throw new BadInput(phrase('a point should have one position, such as 12.5,41.9'));
    if (places.length === 0) return;
    if (owner === 'Point') features.add({ type: 'Point', coordinates: places[0]! });
    else if (side?.endsWith('BoundaryIs') || side === 'Polygon') {
      if (places.length < 3) skipped.parts++;
      else if (side === 'outerBoundaryIs') rings.unshift(places);
      else rings.push(places);
    } else if (places.length < 2) skipped.parts++;
    else features.add({ type: 'LineString', coordinates: places });
  }

  streamXml(file, {
    open({ name, attributes }) {
      if (name === 'Placemark') inPlacemark = true;
      else if (/^(?:Ground|Photo|Screen)Overlay$/.test(name)) skipped.pictures++;
      else if (name === 'NetworkLink') skipped.links++;
      else if (name === 'SimpleField' && NUMBER_TYPE.test(attributes.type ?? ''))
        numeric.add(attributes.name);
    },
    close({ name, attributes, parent }, text) {
      if (!inPlacemark) return;
      switch (name) {
        case 'Placemark':
          inPlacemark = false;
          return features.finish(shapes);
        case 'coordinates':
          return takeCoordinates(parent?.name, parent?.parent?.name, positionsIn(text));
        case 'Polygon':
          if (rings.length > 0) features.add({ type: 'Polygon', coordinates: rings });
          rings = [];
          return;
        case 'coord':
          // A track may have a time with no position.
          if (text.trim()) track.push(positionOf(text.trim().split(/\s+/, 4)));
          return;
        case 'Track':
          takeCoordinates(track.length === 1 ? 'Point' : name, undefined, track);
          track = [];
          return;
        case 'value':
          if (parent?.name === 'Data') features.properties.set(parent.attributes.name ?? '', text);
          return;
        case 'SimpleData':
          features.properties.set(
            attributes.name ?? '',
            numeric.has(attributes.name) && text.trim() ? Number(text) : text,
          );
          return;
        default:
          // A description in HTML is no name.
          if (
            parent?.name === 'Placemark' &&
            KML_PROPERTIES.has(name) &&
            !(name === 'description' && text.includes('<'))
          )
            features.properties.set(name, text);
      }
    },
  });
  const warnings = [
    ...tallied(t('Pictures laid over the ground skipped'), skipped.pictures),
    ...tallied(t('Links to other files, which are never opened, skipped'), skipped.links),
    ...tallied(t('Placemarks with no point, line or polygon skipped'), features.empty),
    ...tallied(t('Lines and rings with too few positions skipped'), skipped.parts),
  ];
  return { shapes, warnings };
}

function readGpx(file: string): GeoFile {
  const features = new Features();
  const shapes = new Map<string | undefined, GeoShape[]>(['trk', 'rte', 'wpt'].map((name) => [name, []]));
  let line: LonLat[] = [];
  let strays = 0;
  streamXml(file, {
    open({ name, attributes: { lon = '', lat = '' } }) {
      if (name === 'wpt') features.add({ type: 'Point', coordinates: positionOf([lon, lat]) });
      else if (name === 'trkpt' || name === 'rtept') line.push(positionOf([lon, lat]));
    },
    close({ name, parent }, text) {
      if (name === 'trkseg' || name === 'rte' || name === 'trk') {
        if (line.length > 1) features.add({ type: 'LineString', coordinates: line });
        else if (name === 'trkseg') strays += line.length;
        line = [];
      }
      const kind = shapes.get(name);
      if (kind) features.finish(kind);
      else if (GPX_PROPERTIES.has(name) && shapes.has(parent?.name)) features.properties.set(name, text);
    },
  });
  const warnings = [
    ...tallied(t('Tracks and routes of under two points skipped'), features.empty),
    ...tallied(t('Stretches of track with only one point skipped'), strays),
  ];
  return { shapes: [...shapes.values()].flat(), warnings };
}

function positionsIn(text: string): LonLat[] {
  // People put spaces round the commas, and Google Earth lets them.
  return Array.from(text.matchAll(/\S[^\s,]*(?:\s*,\s*[^\s,]*){0,4}/g), ([position]) =>
    positionOf(position.trimEnd().replace(/,$/, '').split(',')),
  );
}

/** One that cannot be read is refused, since passing over it would bend a shape. */
function positionOf(parts: readonly string[]): LonLat {
  const numbers = parts.map((part) => (Number(part) === Number.parseFloat(part) ? Number(part) : NaN));
  if (parts.length < 2 || parts.length > 3 || !numbers.every(Number.isFinite))
    throw new BadInput(
      phrase('{parts} is not a longitude and a latitude, such as 12.5,41.9', {
        parts: quote(parts.join(',')),
      }),
    );
  const position: LonLat = [numbers[0]!, numbers[1]!];
  checkPosition(position);
  return position;
}
