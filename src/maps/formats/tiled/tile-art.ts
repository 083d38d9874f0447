// The pictures on an export's tiles: a hex of colour, or round-ended strokes on nothing.
import {
  type Direction,
  DIRECTIONS,
  HEX_RADIUS,
  type Layout,
  OUTLINE,
  type Point,
  turn,
} from '../../../kits/hex/index.ts';
import type { Cover, Feature, Settlement } from '../../document/fields.ts';
import type { TerrainKind, TerrainSymbol } from '../../document/terrain.ts';
import type { TileSize } from './geometry.ts';

/** Pixels from the tile's middle: x, y, x, y and so on. One point alone is a dot. */
type Polyline = readonly number[];
type Stroke = { readonly line: Polyline; readonly width: number; readonly colour: string };
export type Art = { readonly fill?: string; readonly strokes: readonly Stroke[] };

export const TILE_SIZES: Readonly<Record<Layout['orientation'], TileSize>> = {
  flat: { tilewidth: 64, tileheight: 56, hexsidelength: 32 },
  pointy: { tilewidth: 56, tileheight: 64, hexsidelength: 32 },
};

export const INK = '#3b3228';
const PAPER = '#fbf6e6';

// prettier-ignore
const SYMBOL_LINES: Readonly<Record<TerrainSymbol, readonly Polyline[]>> = {
  none: [],
  waves: [[-12, -4, -6, -7, 0, -4, 6, -7, 12, -4], [-12, 7, -6, 4, 0, 7, 6, 4, 12, 7]],
  hills: [[-16, 0, -12, -6, -7, -8, -2, -6, 2, 0], [-2, 11, 2, 5, 7, 3, 12, 5, 16, 11]],
  mountains: [[-17, 10, -5, -13, 7, 10], [3, 2, 8, -6, 17, 10]],
  trees: [[0, 12, 0, 5, -8, 5, 0, -12, 8, 5, 0, 5]],
  reeds: [[-10, 6, 10, 6], [-6, -3, -3, 6], [0, -7, 0, 6], [6, -3, 3, 6]],
  grass: [[-11, -6, -8, 0, -5, -6], [5, 2, 8, 8, 11, 2]],
  dunes: [[-14, -2, -5, -8, 2, -2], [-2, 9, 7, 3, 14, 9]],
  dots: [[-8, -7], [8, -7], [0, 0], [-8, 7], [8, 7]],
  ice: [[0, -9, 0, 9], [-8, -4, 8, 4], [-8, 4, 8, -4]],
  crosses: [[-7, 0, 7, 0], [0, -7, 0, 7]],
  hatching: [[-14, 6, -2, -12], [-8, 12, 8, -12], [2, 12, 14, -6]],
};

export function terrainArt({ orientation }: Layout, { colour, symbol }: TerrainKind): Art {
  const outline = [...DIRECTIONS, 0 as const].flatMap((direction) => pair(cornerOf(orientation, direction)));
  const strokes = SYMBOL_LINES[symbol].map((line) => ({ line, width: 1.8, colour: `${INK}90` }));
  return { fill: colour, strokes: [{ line: outline, width: 1.4, colour: `${INK}40` }, ...strokes] };
}

export function coverArt(cover: Cover): Art {
  if (cover === 'marsh')
    return {
      fill: '#7fb5a560',
      strokes: SYMBOL_LINES.reeds.map((line) => ({ line, width: 1.8, colour: '#3f7468' })),
    };
  // prettier-ignore
  const trees = [[0, -11], [-12, -2], [12, -2], [-6, 11], [7, 11]];
  return { fill: '#8fb56f90', strokes: trees.map((line) => ({ line, width: 11, colour: '#5c8a4e' })) };
}

export function realmArt(colour: string): Art {
  return { fill: `${colour}59`, strokes: [] };
}

export function settlementArt(settlement: Settlement): Art {
  const width = { village: 9, town: 13, city: 17, capital: 21 }[settlement];
  const colour = { village: PAPER, town: INK, city: '#b5432f', capital: '#e0a526' }[settlement];
  const line = [0, 0];
  return {
    strokes: [
      { line, width: width + 3, colour: PAPER },
      { line, width, colour: INK },
      { line, width: width - 4, colour },
    ],
  };
}

/** Each hex draws its own half. */
export function sideArt({ orientation }: Layout, feature: Feature, directions: readonly Direction[]): Art {
  const strokes = directions.map((direction): Stroke => {
    const [from, to] = [cornerOf(orientation, direction), cornerOf(orientation, turn(direction, 1))];
    const along = [...pair(from), ...pair(to)];
    const across = [0, 0, (from.x + to.x) / 2, (from.y + to.y) / 2];
    return {
      river: { line: along, width: 5, colour: '#4a8dbd' },
      strait: { line: along, width: 10, colour: '#7db2d1' },
      road: { line: across, width: 5, colour: '#b0683a' },
      railway: { line: across, width: 2.4, colour: '#222222' },
      border: { line: along, width: 4, colour: '#9c2f4e' },
      wall: { line: along, width: 7, colour: '#5b564f' },
      cliff: { line: along, width: 6, colour: '#7a5a36' },
      trail: { line: across, width: 2.4, colour: '#8a5a2e' },
      canal: { line: across, width: 4, colour: '#4a8dbd' },
      ferry: { line: across, width: 2, colour: '#2c5f8a' },
    }[feature];
  });
  return { strokes };
}

function cornerOf(orientation: Layout['orientation'], direction: Direction): Point {
  const { x, y } = OUTLINE[orientation][direction]!;
  // The tiles are a little wider across the flats than a regular hex, to have whole pixels.
  return orientation === 'flat'
    ? { x: (x / HEX_RADIUS) * 32, y: y * 56 }
    : { x: x * 56, y: (y / HEX_RADIUS) * 32 };
}

function pair({ x, y }: Point): Polyline {
  return [x, y];
}

/** Red, green, blue and alpha for each pixel, row by row. */
export function paint({ orientation }: Layout, { fill, strokes }: Art): Uint8Array {
  const { tilewidth, tileheight } = TILE_SIZES[orientation];
  const pixels = new Uint8Array(tilewidth * tileheight * 4);
  const layer = (colour: string, coverage: (x: number, y: number) => number): void => {
    const [red = 0, green = 0, blue = 0, alpha = 255] = colour
      .match(/\w\w/g)!
      .map((hex) => parseInt(hex, 16));
    for (let at = 0; at < pixels.length; at += 4) {
      const x = ((at / 4) % tilewidth) + 0.5 - tilewidth / 2;
      const y = Math.floor(at / 4 / tilewidth) + 0.5 - tileheight / 2;
      const over = (Math.min(1, coverage(x, y)) * alpha) / 255;
      if (over <= 0) continue;
      const under = (pixels[at + 3]! / 255) * (1 - over);
      const mix = (value: number, channel: number): number =>
        Math.round((value * over + pixels[at + channel]! * under) / (over + under));
      pixels.set([mix(red, 0), mix(green, 1), mix(blue, 2), Math.round((over + under) * 255)], at);
    }
  };
  // A hard edge, so that neighbouring tiles leave no seam.
  const inside = (long: number, short: number): number =>
    Number(Math.abs(long) + (Math.abs(short) * 16) / 28 <= 32);
  if (fill) layer(fill, (x, y) => (orientation === 'flat' ? inside(x, y) : inside(y, x)));
  for (const { line, width, colour } of strokes)
    layer(colour, (x, y) => width / 2 + 0.5 - distanceTo(line, x, y));
  return pixels;
}

function distanceTo(line: Polyline, x: number, y: number): number {
  let least = Infinity;
  for (let at = 0; at < line.length; at += 2) {
    const [fromX, fromY] = [x - line[at]!, y - line[at + 1]!];
    const dx = (line[at + 2] ?? line[at]!) - line[at]!;
    const dy = (line[at + 3] ?? line[at + 1]!) - line[at + 1]!;
    const part = Math.max(0, Math.min(1, (fromX * dx + fromY * dy) / (dx * dx + dy * dy || 1)));
    least = Math.min(least, (fromX - part * dx) ** 2 + (fromY - part * dy) ** 2);
  }
  return Math.sqrt(least);
}
