// A sheet as Tiled's tiles, layers and objects, before either format spells it out.
import { type Hex, hexesIn, type Layout, layoutFromTopLeft, sizeOf } from '../../../kits/hex/index.ts';
import { COVERS, type Feature, homeOfField, SETTLEMENTS } from '../../document/fields.ts';
import { symbolsIn } from '../../document/marks.ts';
import { realmName, realmsOn } from '../../document/realms.ts';
import { isFlag } from '../../document/secrets.ts';
import type { Sheet } from '../../document/sheet.ts';
import { terrainKind } from '../../document/terrain.ts';
import { symbolName } from '../../drawing/symbols/search.ts';
import { compassPoints, detailsOf, directionsWith } from '../common/details.ts';
import { centrePixel } from './geometry.ts';
import { packProperties, type Property, xmlSafe } from './properties.ts';
import {
  type Art,
  coverArt,
  INK,
  realmArt,
  settlementArt,
  sideArt,
  terrainArt,
  TILE_SIZES,
} from './tile-art.ts';

type Tile = { readonly type: string; readonly properties: Property[]; readonly art: Art };
type TileLayer = { readonly name: string; readonly data: number[] };
type Text = { readonly text: string } & Readonly<Record<string, string | number | boolean>>;
/** A text in a box, or else a point. */
export type Marker = {
  readonly name?: string;
  readonly type: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly text?: Text;
  readonly properties: Property[];
};
type ObjectLayer = { readonly name: string; readonly visible: boolean; readonly objects: Marker[] };

export type Description = {
  readonly layout: Layout;
  /** The attributes of the map, which both formats name alike. */
  readonly head: Readonly<Record<string, string | number | boolean>> & {
    readonly width: number;
    readonly height: number;
  };
  readonly properties: Property[];
  /** A cell's number is an index into these, plus one. */
  readonly tiles: Tile[];
  readonly tileLayers: TileLayer[];
  readonly objectLayers: ObjectLayer[];
};

/** From the bottom up. */
const SIDE_LAYERS: readonly (readonly [Feature, string])[] = [
  ['cliff', 'Cliffs'],
  ['strait', 'Straits'],
  ['river', 'Rivers'],
  ['canal', 'Canals'],
  ['ferry', 'Ferries'],
  ['trail', 'Trails'],
  ['road', 'Roads'],
  ['railway', 'Railways'],
  ['wall', 'Walls'],
  ['border', 'Borders'],
];
/** Each has a tile. If there are more, they go with the other fields. */
const MOST_REALMS = 250;
const TEXTS = {
  name: { layer: 'Names', drop: 17, style: { pixelsize: 15, bold: true } },
  label: { layer: 'Labels', drop: -15, style: { pixelsize: 16, italic: true } },
} as const;

export function describe(sheet: Sheet): Description {
  const layout = layoutFromTopLeft(sheet.layout, sheet.bounds);
  const { columns, rows } = sizeOf(sheet.bounds);
  const tints = new Map(
    realmsOn(sheet)
      .slice(0, MOST_REALMS)
      .map(({ name, colour }) => [name, colour]),
  );
  const { tiles, tileLayers } = tilesOf(sheet, tints);
  const objectLayers = objectsOf(sheet, layout, tints);
  const head = {
    version: '1.8',
    orientation: 'hexagonal',
    renderorder: 'right-down',
    width: columns,
    height: rows,
    ...TILE_SIZES[layout.orientation],
    infinite: false,
    staggeraxis: layout.orientation === 'flat' ? 'x' : 'y',
    staggerindex: layout.parity,
    nextlayerid: tileLayers.length + objectLayers.length + 1,
    nextobjectid: objectLayers.reduce((sum, { objects }) => sum + objects.length, 1),
  };
  const properties = packProperties(Object.entries(detailsOf(sheet)));
  return { layout, head, properties, tiles, tileLayers, objectLayers };
}

type Tints = ReadonlyMap<string, string>;

function tilesOf(sheet: Sheet, tints: Tints): Pick<Description, 'tiles' | 'tileLayers'> {
  const { layout, terrains } = sheet;
  const tiles: Tile[] = [];
  const numbers = new Map<string, number>();
  const tile = <Value extends string>(
    field: string,
    value: Value | undefined,
    art: (value: Value) => Art,
  ): number => {
    if (!value) return 0;
    const key = `${field} ${value}`;
    if (!numbers.has(key)) {
      const type = homeOfField(field) ? xmlSafe(value) : field;
      numbers.set(key, tiles.push({ type, properties: packProperties([[field, value]]), art: art(value) }));
    }
    return numbers.get(key)!;
  };
  const terrain = (id?: string): number =>
    tile('terrain', id, (each) => terrainArt(layout, terrainKind(terrains, each)));
  const sides = (feature: Feature) => (hex: Hex) => {
    const directions = directionsWith(sheet, hex, feature);
    return tile(feature, compassPoints(layout, directions), () => sideArt(layout, feature, directions));
  };
  const realm = (name = ''): number =>
    tints.has(name) ? tile('realm', name, () => realmArt(tints.get(name)!)) : 0;
  // Even the unused ones, so that there is something to paint with.
  for (const { id } of terrains) terrain(id);
  for (const cover of COVERS) tile('cover', cover, coverArt);
  for (const settlement of SETTLEMENTS) tile('settlement', settlement, settlementArt);
  const hexes = [...hexesIn(sheet.bounds)];
  const layer = (name: string, numberAt: (hex: Hex) => number): TileLayer => ({
    name,
    data: hexes.map(numberAt),
  });
  const layers = [
    layer('Terrain', (hex) => terrain(sheet.hex(hex).terrain)),
    layer('Cover', (hex) => tile('cover', sheet.hex(hex).cover, coverArt)),
    layer('Realms', (hex) => realm(realmName(sheet.hex(hex)))),
    ...SIDE_LAYERS.filter(([feature]) => sheet.sides(feature).length > 0).map(([feature, name]) =>
      layer(name, sides(feature)),
    ),
    layer('Settlements', (hex) => tile('settlement', sheet.hex(hex).settlement, settlementArt)),
  ];
  return { tiles, tileLayers: layers.filter(({ data }, index) => index === 0 || data.some(Boolean)) };
}

function objectsOf(sheet: Sheet, layout: Layout, tints: Tints): ObjectLayer[] {
  const { left, top } = sheet.bounds;
  const markers: Record<'name' | 'label' | 'symbol' | 'fields', Marker[]> = {
    name: [],
    label: [],
    symbol: [],
    fields: [],
  };
  for (const hex of hexesIn(sheet.bounds)) {
    const fields = sheet.hex(hex);
    const { x, y } = centrePixel(layout, TILE_SIZES[layout.orientation], { x: hex.x - left, y: hex.y - top });
    for (const type of ['name', 'label'] as const) {
      const words = fields[type];
      if (words === undefined) continue;
      const { drop, style } = TEXTS[type];
      const text = { text: xmlSafe(words), ...style, color: INK, halign: 'center', valign: 'center' };
      // Tiled cuts a text off at its box.
      const [width, height] = [16 * words.length + 8, 22 * words.split('\n').length];
      const properties = text.text === words ? [] : packProperties([[type, words]]);
      markers[type].push({
        type,
        x: x - width / 2,
        y: y + drop - height / 2,
        width,
        height,
        text,
        properties,
      });
    }
    const symbols = symbolsIn(fields).map((id) => symbolName(sheet.pictures, id));
    if (symbols.length > 0) {
      const properties = packProperties([['symbol', fields.symbol]]);
      markers.symbol.push({
        type: 'symbol',
        name: xmlSafe(symbols.join(', ')),
        x,
        y,
        width: 0,
        height: 0,
        properties,
      });
    }
    const isElsewhere = (field: string): boolean =>
      (field === 'symbol' && symbols.length > 0) || (field === 'realm' && tints.has(realmName(fields) ?? ''));
    const properties = packProperties(
      Object.entries(fields).filter(
        ([field, value]) => isFlag(field, value) || (!homeOfField(field) && !isElsewhere(field)),
      ),
    );
    if (properties.length > 0) markers.fields.push({ type: 'fields', x, y, width: 0, height: 0, properties });
  }
  return [
    { name: TEXTS.name.layer, visible: true, objects: markers.name },
    { name: TEXTS.label.layer, visible: true, objects: markers.label },
    { name: 'Symbols', visible: true, objects: markers.symbol },
    { name: 'Fields', visible: false, objects: markers.fields },
  ].filter(({ objects }) => objects.length > 0);
}
