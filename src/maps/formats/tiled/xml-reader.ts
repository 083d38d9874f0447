// Puts a TMX map or a TSX tileset in the shape of Tiled's JSON, so that one reader serves both.
import { parseXml, XmlElement, XmlError } from '@rgrove/parse-xml';
import { about, BadInput, type Path, quote } from '../../../core/bad-input.ts';
import { isObject, parseMap } from './schema.ts';

type Shape = Record<string, unknown>;

const NUMBERS = /^(x|y|id|(first)?gid|(tile)?(width|height)|hexsidelength|offset[xy]|rotation)$/;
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
    throw about(`line ${lineAt(text, startOf(raw, error.path))}`, [], error);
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
    throw about(`line ${lineAt(text, head[0].indexOf('<map'))}`, [], error);
  }
  if (!/<\/map\s*>/.test(text)) throw cutOff(text);
}

function convert(text: string): Shape {
  // XML allows nothing before its declaration, but an editor may leave a blank line there.
  const tidy = text.replace(/^\s+<\?xml[^<>]*>/, (prolog) => prolog.replaceAll(/\S/g, ' '));
  try {
    const root = parseXml(tidy, { includeOffsets: true }).root!;
    if (root.name === 'tileset') return { ...tilesetOf(root), type: 'tileset' };
    if (root.name !== 'map') throw new BadInput(`it is XML about ${quote(root.name)}, not a Tiled map`);
    return shapeOf(root, { tilesets: childrenOf(root, 'tileset').map(tilesetOf), layers: layersOf(root) });
  } catch (error) {
    if (error instanceof RangeError) throw new BadInput('its elements are nested too deeply');
    if (!(error instanceof XmlError)) throw error;
    if (!text.includes('>', error.pos)) throw cutOff(text);
    const cause = error.message.split(' (line', 1)[0]!.slice(0, 80);
    throw new BadInput(`line ${error.line}: it is damaged at column ${error.column} (${cause})`);
  }
}

function cutOff(text: string): BadInput {
  return new BadInput(`line ${lineAt(text, text.trimEnd().length)}: it is cut off before the end`);
}

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

function startOf(shape: unknown, [key, ...rest]: Path): number {
  if (!isObject(shape)) return 0;
  const own = START in shape ? Number(shape[START]) : 0;
  return key === undefined ? own : Math.max(own, startOf(shape[key], rest));
}

function childrenOf(element: XmlElement | undefined, name?: string): XmlElement[] {
  const elements = element?.children.filter((child) => child instanceof XmlElement) ?? [];
  return name === undefined ? elements : elements.filter((child) => child.name === name);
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
  return childrenOf(childrenOf(element, 'properties')[0], 'property').map((property) => {
    const { name = '', type, value = property.text } = property.attributes;
    if (type === 'class') return [name, Object.fromEntries(propertiesOf(property))];
    if (type === 'int' || type === 'float') return [name, Number(value)];
    return [name, type === 'bool' ? value === 'true' : value];
  });
}

function tilesetOf(element: XmlElement): Shape {
  const tiles = childrenOf(element, 'tile').map((tile) =>
    shapeOf(tile, { image: childrenOf(tile, 'image')[0]?.attributes.source }),
  );
  return shapeOf(element, { tiles });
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
