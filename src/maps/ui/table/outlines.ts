import {
  centreOf,
  type Direction,
  DIRECTIONS,
  type Hex,
  hexKey,
  type Layout,
  neighbour,
  OUTLINE,
  type Point,
  turn,
} from '../../../kits/hex/index.ts';

/** The borders of a set of hexes, as closed loops. It costs far less to paint than the hexes one by one. */
export function regionOf(layout: Layout, hexes: readonly Hex[]): Path2D {
  const inside = new Set(hexes.map(hexKey));
  const isBorder = (hex: Hex, side: Direction): boolean => !inside.has(hexKey(neighbour(layout, hex, side)));
  const traced = new Set<number>();
  const path = new Path2D();

  function trace(hex: Hex, side: Direction): void {
    for (let first = true; !traced.has(6 * hexKey(hex) + side); first = false) {
      traced.add(6 * hexKey(hex) + side);
      const [centre, corner] = [centreOf(layout, hex), OUTLINE[layout.orientation][side]!];
      path[first ? 'moveTo' : 'lineTo'](centre.x + corner.x, centre.y + corner.y);
      const next = turn(side, 1);
      if (isBorder(hex, next)) side = next;
      else [hex, side] = [neighbour(layout, hex, next), turn(side, 5)];
    }
    path.closePath();
  }

  for (const hex of hexes) {
    for (const side of DIRECTIONS)
      if (isBorder(hex, side) && !traced.has(6 * hexKey(hex) + side)) trace(hex, side);
  }
  return path;
}

export function hexagon(layout: Layout, { x, y }: Point, size = 1): Path2D {
  const path = new Path2D();
  for (const corner of OUTLINE[layout.orientation]) path.lineTo(x + size * corner.x, y + size * corner.y);
  path.closePath();
  return path;
}
