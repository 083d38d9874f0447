// A Tiled map, from TMJ or from TMX in TMJ's shape.
import * as z from 'zod/mini';
import { BadInput, quote } from '../../../core/bad-input.ts';
import {
  type Bounds,
  boundsOfSize,
  contains,
  type Direction,
  type Hex,
  hexKey,
  hexOfKey,
  type Layout,
  layoutFromTopLeft,
  sideOf,
  sizeOf,
  turn,
} from '../../../kits/hex/index.ts';
import { checkMapSize } from '../../document/meta.ts';
import { DETAILS, type Details } from '../common/details.ts';
import { Findings, type ForeignMap } from '../common/foreign-map.ts';
import { COMMON_TERRAINS } from '../common/guess.ts';
import { hexAtPixel } from './geometry.ts';
import { type Block, readLayers } from './layers.ts';
import { placeObjects } from './objects.ts';
import { PACKED, unpackProperties } from './properties.ts';
import { parseMap, type TiledMap } from './schema.ts';
import { describer, type DescribeTile, type OpenFile, readTilesets, type Tile } from './tilesets.ts';

/** The top four bits of a cell's number. A tile is mirrored first, and then turned clockwise. */
const [LEFT_RIGHT, TOP_BOTTOM, BY_60, BY_120] = [0x8000_0000, 0x4000_0000, 0x2000_0000, 0x1000_0000];
const TILE_BITS = 0x0fff_ffff;

export async function readTiled(raw: unknown, title: string, openFile: OpenFile): Promise<ForeignMap> {
  const map = parseMap(raw);
  const found = new Findings();
  const details = ourDetails(map, found);
  const ours = details !== undefined;
  const { blocks, objects } = readLayers(map, found);
  const box = map.infinite ? boxOfTiles(blocks) : boundsOfSize(map.width, map.height);
  const { columns, rows } = sizeOf(box);
  checkMapSize(columns, rows);
  const theirs: Layout = {
    orientation: map.staggeraxis === 'x' ? 'flat' : 'pointy',
    parity: map.staggerindex,
  };
  const layout = layoutFromTopLeft(theirs, box);
  const tilesets = await readTilesets(map.tilesets, openFile, found);
  placeTiles(blocks, box, layout, ours, found, describer(tilesets, layout, ours));
  const placed = objects.flatMap(({ object, pixel }) => {
    const hex = hexAtPixel(theirs, map, pixel);
    if (contains(box, hex)) return [[{ x: hex.x - box.left, y: hex.y - box.top }, object] as const];
    found.tally('Objects outside the map');
    return [];
  });
  placeObjects(placed, ours, found);
  const bounds = boundsOfSize(columns, rows);
  return {
    format: 'Tiled',
    ours,
    title,
    terrains: COMMON_TERRAINS,
    ...details,
    layout,
    bounds,
    ...found.result(),
  };
}

/** Undefined unless we exported the map. */
function ourDetails({ properties }: TiledMap, found: Findings): Details | undefined {
  const marked = properties.some(([name]) => name === PACKED);
  const details = marked
    ? z.object(DETAILS).safeParse(Object.fromEntries(unpackProperties(properties))).data
    : undefined;
  for (const [name] of properties) {
    if (!details || (name !== PACKED && !Object.hasOwn(DETAILS, name)))
      found.skip(`The map's property ${quote(name)} is not imported`);
  }
  return details;
}

function eachTile({ x, y, width, cells }: Block, visit: (hex: Hex, number: number) => void): void {
  for (let at = 0; at < cells.length; at++) {
    if (cells[at]! & TILE_BITS) visit({ x: x + (at % width), y: y + Math.floor(at / width) }, cells[at]!);
  }
}

/** The size that an infinite map states means nothing. */
function boxOfTiles(blocks: readonly Block[]): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const block of blocks) {
    eachTile(block, ({ x, y }) => {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    });
  }
  if (left === Infinity) throw new BadInput('it is an infinite map with no tiles, so it has no size');
  return { left, top, right, bottom };
}

/** A hidden layer's tile counts only where no visible layer has one. */
function placeTiles(
  blocks: readonly Block[],
  box: Bounds,
  layout: Layout,
  ours: boolean,
  found: Findings,
  describe: DescribeTile,
): void {
  const layers = new Map<string, Map<number, Tile & { index?: number }>>();
  const [shown, hidden] = [new Map<number, number[]>(), new Map<number, number[]>()];
  for (const block of blocks.toSorted((a, b) => (ours ? 0 : Number(b.visible) - Number(a.visible)))) {
    const tiles = layers.get(block.layer) ?? new Map<number, Tile & { index?: number }>();
    layers.set(block.layer, tiles);
    const stacks = block.visible || ours ? shown : hidden;
    eachTile(block, (place, cell) => {
      if (!contains(box, place)) return found.tally('Tiles outside the map');
      const hex = { x: place.x - box.left, y: place.y - box.top };
      const [key, number] = [hexKey(hex), cell & TILE_BITS];
      if (stacks === hidden && shown.has(key))
        return found.tally('Tiles of hidden layers, on hexes with visible tiles');
      if (!tiles.has(number)) tiles.set(number, describe(number, block.layer));
      const tile = tiles.get(number)!;
      for (const [feature, direction] of tile.sides)
        found.side(sideOf(layout, hex, transformed(layout, direction, cell)), feature);
      if (tile.sides.length > 0) return;
      if (number !== cell) found.tally('Tiles that lose their mirroring or turning');
      if (!stacks.has(key)) stacks.set(key, []);
      stacks.get(key)!.push((tile.index ??= found.tile(tile.name, tile.guess)));
    });
  }
  for (const [key, stack] of [...shown, ...hidden]) found.cells.push([hexOfKey(key), stack]);
}

function transformed({ orientation }: Layout, direction: Direction, cell: number): Direction {
  // Mirroring left to right swaps two directions that add up to this.
  const sum = orientation === 'flat' ? 6 : 5;
  let result = direction;
  if (cell & LEFT_RIGHT) result = turn(0, sum - result);
  if (cell & TOP_BOTTOM) result = turn(3, sum - result);
  return turn(result, (cell & BY_60 ? 1 : 0) + (cell & BY_120 ? 2 : 0));
}
