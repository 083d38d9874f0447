// Puts a TMX map, a TSX tileset or a TX template in the shape of Tiled's JSON, so that one reader serves both.
import type { XmlElement } from '@rgrove/parse-xml';
import { about, BadInput, type Path, quote } from '../../../core/bad-input.ts';
import { phrase } from '../../../core/language.ts';
import { childrenOf, cutOff, lineAt, parseElement } from '../common/xml.ts';
import { isObject, parseMap } from './schema.ts';

type Shape = Record<string, unknown>;

const NUMBERS =
  /^(x|y|id|(first)?gid|(tile)?(width|height)|hexsidelength|offset[xy]|rotation|opacity|tilecount)$/;
const FLAGS = new Set(['infinite', 'visible']);
const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);
/** Where in the text a shape's element starts. */
const START = Symbol('start');

/** Hands the file's content to `read`. Any `BadInput` with a path names its line. */
export async function readXmlFile<T>(text: string, read: (raw: unknown) => T | Promise<T>): Promise<T> {
  refuseEarly(text);
  const raw = convert(text);
  try {
    return await read(raw);
  } catch (error) {
    if (!(error instanceof BadInput) || error.path.length === 0) throw error;
    throw about(phrase('line {line}', { line: lineAt(text, startOf(raw, error.path)) }), [], error);
  }
}

/** The first tag and the last can rule out a large file without parsing it. */
function refuseEarly(text: string): void {
  const head = /^\s*(?:<\?xml[^<>]*>\s*)?(<map\s[^<>]*[^<>/])>/.exec(text.slice(0, 4096));
  if (!head) return;
  const shape = convert(`${head[0]}</map>`);
  try {
    parseMap(shape);
  } catch (error) {
    throw about(phrase('line {line}', { line: lineAt(text, head[0].indexOf('<map')) }), [], error);
  }
  if (!/<\/map\s*>/.test(text)) throw cutOff(text);
}

function convert(text: string): Shape {
  const root = parseElement(text);
  try {
    if (root.name === 'tileset') return { ...tilesetOf(root), type: 'tileset' };
    if (root.name === 'template') {
      const [object] = childrenOf(root, 'object').map(objectOf);
      return { type: 'template', object, tileset: childrenOf(root, 'tileset').map(tilesetOf)[0] };
    }
    if (root.name !== 'map')
      throw new BadInput(phrase('it is XML about {name}, not a Tiled map', { name: quote(root.name) }));
    return shapeOf(root, { tilesets: childrenOf(root, 'tileset').map(tilesetOf), layers: layersOf(root) });
  } catch (error) {
    if (error instanceof RangeError) throw new BadInput(phrase('its elements are nested too deeply'));
    throw error;
  }
}

function startOf(shape: unknown, [key, ...rest]: Path): number {
  if (!isObject(shape)) return 0;
  const own = START in shape ? Number(shape[START]) : 0;
  return key === undefined ? own : Math.max(own, startOf(shape[key], rest));
}

function shapeOf(element: XmlElement, more: Shape = {}): Shape {
  const shape: Shape = { [START]: element.start };
  for (const [name, value] of Object.entries(element.attributes)) {
    if (FLAGS.has(name)) shape[name] = value !== '0' && value !== 'false';
    else shape[name] = NUMBERS.test(name) ? numberOrText(value) : value;
  }
  return { ...shape, ...more, properties: Object.fromEntries(propertiesOf(element)) };
}

/** What is no number stays as it was typed, for a message to quote. */
function numberOrText(value: string): number | string {
  return Number.isFinite(Number(value)) ? Number(value) : value;
}

function propertiesOf(element: XmlElement): [string, unknown][] {
  return childrenOf(childrenOf(element, 'properties')[0], 'property').map((property) => [
    property.attributes.name ?? '',
    valueOf(property),
  ]);
}

/** Of a property, or of an item in a list. */
function valueOf(element: XmlElement): unknown {
  const { type, value = element.text } = element.attributes;
  if (type === 'class') return Object.fromEntries(propertiesOf(element));
  if (type === 'list') return childrenOf(element, 'item').map(valueOf);
  if (type === 'int' || type === 'float' || type === 'object') return Number(value);
  return type === 'bool' ? value === 'true' : value;
}

function tilesetOf(element: XmlElement): Shape {
  const tiles = childrenOf(element, 'tile').map((tile) =>
    shapeOf(tile, {
      ...imageOf(tile),
      animation: childrenOf(tile, 'animation')[0],
      objectgroup: childrenOf(tile, 'objectgroup')[0],
    }),
  );
  const [offset] = childrenOf(element, 'tileoffset');
  return shapeOf(element, {
    ...imageOf(element),
    tiles,
    tileoffset: offset && shapeOf(offset),
    wangsets: childrenOf(element, 'wangsets'),
    terrains: childrenOf(element, 'terraintypes'),
  });
}

function imageOf(element: XmlElement): Shape {
  const [image] = childrenOf(element, 'image');
  const shape = image && shapeOf(image);
  return { image: shape?.source, imagewidth: shape?.width, imageheight: shape?.height };
}

function layersOf(parent: XmlElement): Shape[] {
  return childrenOf(parent).flatMap((element): Shape[] => {
    const type = LAYER_TYPES.get(element.name);
    if (!type) return [];
    const [data] = childrenOf(element, 'data');
    const { encoding, compression } = data?.attributes ?? {};
    const cellsOf = (holder: XmlElement): unknown =>
      encoding
        ? holder.text
        : childrenOf(holder, 'tile').map(({ attributes }) => numberOrText(attributes.gid ?? '0'));
    const layer = shapeOf(element, {
      type,
      encoding,
      compression,
      data: data && cellsOf(data),
      chunks: childrenOf(data, 'chunk').map((chunk) => shapeOf(chunk, { data: cellsOf(chunk) })),
      layers: layersOf(element),
      objects: childrenOf(element, 'object').map(objectOf),
    });
    return [layer];
  });
}

function objectOf(element: XmlElement): Shape {
  const [text] = childrenOf(element, 'text');
  const pointsOf = (name: string): unknown =>
    childrenOf(element, name)[0]
      ?.attributes.points?.match(/\S+/g)
      ?.map((pair) => {
        const [x, y] = pair.split(',').map(Number);
        return { x, y };
      });
  return shapeOf(element, {
    text: text && { text: text.text },
    polygon: pointsOf('polygon'),
    polyline: pointsOf('polyline'),
  });
}
