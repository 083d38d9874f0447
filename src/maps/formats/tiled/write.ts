// TMX and TMJ. Cells are plain numbers in both, which every reader of Tiled's files knows.
import { toBase64 } from '../../../core/base64.ts';
import type { Sheet } from '../../document/sheet.ts';
import { encodePng } from '../../document/pixels/png.ts';
import { describe, type Marker } from './describe.ts';
import { type Property, TILESET_NAME } from './properties.ts';
import { paint, TILE_SIZES } from './tile-art.ts';

const TILESET = { firstgid: 1, name: TILESET_NAME };

/** TMJ cannot hold a picture, so the tiles are a file of their own, one under another. */
export function writeTmj(sheet: Sheet, pictureName: string): { text: string; picture: Uint8Array } {
  const { layout, head, properties, tiles, tileLayers, objectLayers } = describe(sheet);
  const { tilewidth, tileheight } = TILE_SIZES[layout.orientation];
  const pixels = new Uint8Array(tiles.length * tilewidth * tileheight * 4);
  for (const [index, { art }] of tiles.entries())
    pixels.set(paint(layout, art), index * tilewidth * tileheight * 4);
  const tileset = {
    ...TILESET,
    tilewidth,
    tileheight,
    tilecount: tiles.length,
    columns: 1,
    margin: 0,
    spacing: 0,
    // Tiled would take a name with a colon for an address.
    image: pictureName.includes(':') ? `./${pictureName}` : pictureName,
    imagewidth: tilewidth,
    imageheight: tileheight * tiles.length,
    tiles: tiles.map((tile, id) => ({ id, type: tile.type, properties: tile.properties })),
  };
  let objectId = 0;
  const objectOf = (marker: Marker): object => ({
    id: ++objectId,
    name: '',
    rotation: 0,
    visible: true,
    ...marker,
    ...(!marker.text && { point: true }),
  });
  const layers = [
    ...tileLayers.map((layer) => ({
      type: 'tilelayer',
      visible: true,
      width: head.width,
      height: head.height,
      ...layer,
    })),
    ...objectLayers.map((layer) => ({
      type: 'objectgroup',
      draworder: 'topdown',
      ...layer,
      objects: layer.objects.map(objectOf),
    })),
  ].map((layer, index) => ({ id: index + 1, x: 0, y: 0, opacity: 1, ...layer }));
  return {
    text: `${JSON.stringify({ type: 'map', ...head, properties, tilesets: [tileset], layers })}\n`,
    picture: encodePng(tileset.imagewidth, tileset.imageheight, pixels),
  };
}

/** Each tile holds its own picture, which is the one form that Tiled keeps when it saves the file again. */
export function writeTmx(sheet: Sheet): string {
  const { layout, head, properties, tiles, tileLayers, objectLayers } = describe(sheet);
  const { tilewidth, tileheight } = TILE_SIZES[layout.orientation];
  const tileset = tiles.map(({ type, art, properties: own }, id) => {
    const png = toBase64(encodePng(tilewidth, tileheight, paint(layout, art)));
    const data = element('data', { encoding: 'base64' }, png);
    const image = element('image', { format: 'png', width: tilewidth, height: tileheight }, data);
    return element('tile', { id, type }, propertiesOf(own) + image);
  });
  let [layerId, objectId] = [0, 0];
  const { width, height } = head;
  const map = [
    propertiesOf(properties),
    element(
      'tileset',
      { ...TILESET, tilewidth, tileheight, tilecount: tiles.length, columns: 0 },
      lines(tileset),
    ),
    ...tileLayers.map(({ name, data }) => {
      const rows = Array.from({ length: height }, (_, row) =>
        data.slice(row * width, (row + 1) * width).join(','),
      );
      return element(
        'layer',
        { id: ++layerId, name, width, height },
        element('data', { encoding: 'csv' }, `\n${rows.join(',\n')}\n`),
      );
    }),
    ...objectLayers.map(({ name, visible, objects }) =>
      element(
        'objectgroup',
        { id: ++layerId, name, visible },
        lines(objects.map((marker) => objectElement(++objectId, marker))),
      ),
    ),
  ];
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('map', head, lines(map))}\n`;
}

function objectElement(id: number, { name, type, x, y, width, height, text, properties }: Marker): string {
  if (!text)
    return element(
      'object',
      { id, ...(name && { name }), type, x, y },
      `${propertiesOf(properties)}<point/>`,
    );
  const { text: words, ...style } = text;
  return element(
    'object',
    { id, type, x, y, width, height },
    propertiesOf(properties) + element('text', style, escaped(words)),
  );
}

function propertiesOf(properties: readonly Property[]): string {
  const elements = properties.map(({ name, type, value }) =>
    element('property', { name, ...(type !== 'string' && { type }), value: String(value) }),
  );
  return elements.length > 0 ? element('properties', {}, elements.join('')) : '';
}

/** `content` is markup already. */
function element(
  name: string,
  attributes: Readonly<Record<string, string | number | boolean>>,
  content = '',
): string {
  const pairs = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'string' ? escaped(value) : Number(value)}"`,
  );
  return `<${name}${pairs.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

function lines(elements: readonly string[]): string {
  return `\n${elements.join('\n')}\n`;
}

const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\n': '&#10;',
};

function escaped(text: string): string {
  return text.replaceAll(/[&<>"\n]/g, (character) => ENTITIES[character]!);
}
