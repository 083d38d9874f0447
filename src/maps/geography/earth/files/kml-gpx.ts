// The library passes over a position that it cannot read, which would bend a shape. So each is checked here first.
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { gpxGen, kmlGen } from '@tmcw/togeojson';
import { type Document, DOMParser, type Element, ParseError } from '@xmldom/xmldom';
import { about, BadInput, quote } from '../../../../core/bad-input.ts';
import { decodeText, refuseGarbled } from '../../../../core/files/text.ts';
import { cutOff, withoutLateProlog } from '../../../formats/common/xml.ts';
import { checkPosition, type GeoShape, shapesOf } from '../geojson.ts';
import { type Reading, tallied } from './reading.ts';

/** Google Earth and others use these prefixes without always declaring them. */
const NAMESPACES = {
  gx: 'http://www.google.com/kml/ext/2.2',
  atom: 'http://www.w3.org/2005/Atom',
  xsi: 'http://www.w3.org/2001/XMLSchema-instance',
};
/** Each takes about three kilobytes of memory while it is read. */
const MOST_ELEMENTS = 200_000;
/** The library searches all that is inside each element, so its time grows with the depth. */
const DEEPEST = 64;

export function readKmlOrGpx(given: Uint8Array, kind: 'KML' | 'GPX'): Reading {
  const bytes = inUtf8(given);
  const document = parse(decodeText(bytes));
  const { features, warnings, expected } = kind === 'KML' ? kmlOf(document) : gpxOf(document);
  const shapes: GeoShape[] = [];
  let empty = expected - features.length;
  for (const feature of features) for (const shape of shapesOf(feature, () => empty++)) shapes.push(shape);
  const what =
    kind === 'KML' ? 'Placemarks with no point, line or polygon' : 'Tracks and routes of under two points';
  return {
    shapes,
    warnings: [...warnings, ...tallied(`${what} skipped`, empty)],
    refuseGarbled: (names) => refuseGarbled(bytes, names),
  };
}

/** From the encoding that the file declares. One that can be read so is not UTF-16, whatever it says. */
function inUtf8(bytes: Uint8Array): Uint8Array {
  const label = /^\s*<\?xml[^<>]*encoding\s*=\s*["']([\w-]+)/.exec(
    legacyHookDecode(bytes.subarray(0, 200)),
  )?.[1];
  const encoding = label && !/ascii/i.test(label) && normalizeEncoding(label);
  if (!encoding || /^utf|^replacement/.test(encoding)) return bytes;
  return new TextEncoder().encode(legacyHookDecode(bytes, encoding));
}

function parse(text: string): Document {
  if (!/<\/(?:\w+:)?(?:kml|gpx)\s*>|<(?:kml|gpx)\s[^<>]*\/>/.test(text)) throw cutOff(text);
  let elements = 0;
  for (const _ of text.matchAll(/<[^/]/g)) {
    if (++elements > MOST_ELEMENTS)
      throw new BadInput('it is past the limit of 200,000 elements. Simplify it, or save it as GeoJSON');
  }
  let cause = '';
  const parser = new DOMParser({
    xmlns: NAMESPACES,
    onError(level, message) {
      if (level === 'warning') return;
      cause ||= message;
      throw new BadInput(message);
    },
  });
  // The library knows elements only by their bare names.
  const bare = withoutLateProlog(text).replaceAll(/(<\/?)(?:kml|gpx):/g, '$1');
  try {
    const document = parser.parseFromString(bare, 'text/xml');
    checkDepth(document.documentElement!, 1);
    return document;
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const line = Math.max(1, Number(error.locator?.lineNumber) || 1);
    throw new BadInput(`line ${line}: it is damaged (${cause.slice(0, 80).replaceAll(/\p{C}/gu, ' ')})`);
  }
}

function checkDepth(element: Pick<Element, 'firstChild'>, depth: number): void {
  if (depth > DEEPEST) throw new BadInput('its elements are nested too deeply');
  for (let child = element.firstChild; child; child = child.nextSibling) checkDepth(child, depth + 1);
}

type Converted = { features: readonly unknown[]; expected: number; warnings: string[] };

function kmlOf(document: Document): Converted {
  for (const element of named(document, 'coordinates')) {
    // People put spaces after the commas, and Google Earth lets them.
    const text = (element.textContent ?? '').trim().split(/\s+/).join(' ').replaceAll(/ ?, ?/g, ',');
    for (const position of text.match(/\S+/g) ?? []) check(element, position.replace(/,$/, '').split(','));
    if (element.parentNode?.nodeName === 'Point' && text.includes(' '))
      throw new BadInput(`line ${element.lineNumber}: a point should have one position, such as 12.5,41.9`);
    element.textContent = text;
  }
  for (const element of named(document, 'gx:coord')) {
    const parts = (element.textContent ?? '').trim().split(/\s+/);
    // A track may have a time with no position.
    if (parts[0] === '') element.parentNode?.removeChild(element);
    else check(element, parts);
    element.textContent = parts.join(' ');
  }
  // The library would give the boxes round these as polygons.
  const [overlays, links] = ['GroundOverlay', 'NetworkLink'].map((name) => named(document, name));
  const features = [...kmlGen(document)].filter(({ properties }) => !properties?.['@geometry-type']);
  return {
    features,
    expected: features.length,
    warnings: [
      ...tallied('Pictures laid over the ground skipped', overlays!.length),
      ...tallied('Links to other files, which are never opened, skipped', links!.length),
    ],
  };
}

function gpxOf(document: Document): Converted {
  for (const point of ['wpt', 'rtept', 'trkpt'].flatMap((name) => named(document, name)))
    check(point, [point.getAttribute('lon') ?? '', point.getAttribute('lat') ?? '']);
  const expected = ['wpt', 'rte', 'trk'].flatMap((name) => named(document, name)).length;
  return { features: [...gpxGen(document)], expected, warnings: [] };
}

function named(document: Document, name: string): Element[] {
  return Array.from(document.getElementsByTagName(name));
}

function check(element: Element, parts: readonly string[]): void {
  try {
    const numbers = parts.map((part) => (Number(part) === Number.parseFloat(part) ? Number(part) : NaN));
    if (parts.length < 2 || parts.length > 3 || !numbers.every(Number.isFinite))
      throw new BadInput(`${quote(parts.join(','))} is not a longitude and a latitude, such as 12.5,41.9`);
    checkPosition(numbers);
  } catch (error) {
    throw about(`line ${element.lineNumber}`, [], error);
  }
}
