// Between Tiled's pixels and hexes. Its hexes need not be regular.
import { centreOf, type Hex, HEX_PITCH, hexAt, type Layout, type Point } from '../../../kits/hex/index.ts';

export type TileSize = {
  readonly tilewidth: number;
  readonly tileheight: number;
  readonly hexsidelength: number;
};

/** The pixels to a unit of the hexes' plane, and the pixel at its origin. Tiled rounds odd sizes down. */
function frameOf({ orientation }: Layout, size: TileSize): { scale: Point; origin: Point } {
  const [width, height] = [size.tilewidth & ~1, size.tileheight & ~1];
  const pitch = (length: number): number =>
    Math.max(1, Math.trunc((length - size.hexsidelength) / 2) + size.hexsidelength) / HEX_PITCH;
  return {
    scale: orientation === 'flat' ? { x: pitch(width), y: height } : { x: width, y: pitch(height) },
    origin: { x: width / 2, y: height / 2 },
  };
}

export function hexAtPixel(layout: Layout, size: TileSize, { x, y }: Point): Hex {
  const { scale, origin } = frameOf(layout, size);
  return hexAt(layout, { x: (x - origin.x) / scale.x, y: (y - origin.y) / scale.y });
}

export function centrePixel(layout: Layout, size: TileSize, hex: Hex): Point {
  const { scale, origin } = frameOf(layout, size);
  const { x, y } = centreOf(layout, hex);
  return { x: Math.round(origin.x + x * scale.x), y: Math.round(origin.y + y * scale.y) };
}
