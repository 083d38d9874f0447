import type { XmlElement } from '@rgrove/parse-xml';
import {
  type Bounds,
  contains,
  type Hex,
  HEX_PITCH,
  hexAt,
  type Layout,
  type Point,
} from '../../../kits/hex/index.ts';
import type { Layers } from './layers.ts';

/** A Worldographer file, parsed. */
export type World = {
  readonly text: string;
  readonly root: XmlElement;
  /** The grid that is read. A file may have others, at finer levels. */
  readonly tiles: XmlElement;
  readonly layout: Layout;
  readonly bounds: Bounds;
  readonly layers: Layers;
};

/** Positions are in units that make every hex this wide and this high, whatever size it is drawn. */
export const HEX_SIZE = 300;

/** Undefined beyond the map. */
export function hexUnder(world: World, position: Point): Hex | undefined {
  const point = onPlane(world, position);
  const hex = point && hexAt(world.layout, point);
  return hex && contains(world.bounds, hex) ? hex : undefined;
}

/** Where a position is on the hexes' plane. Undefined if it is no number, or far from any map. */
export function onPlane({ layout }: World, position: Point): Point | undefined {
  const [x, y] = [position.x / HEX_SIZE - 0.5, position.y / HEX_SIZE - 0.5];
  const stretch = HEX_PITCH / 0.75;
  if (!(Math.abs(x) + Math.abs(y) < 2000)) return undefined;
  return layout.orientation === 'flat' ? { x: x * stretch, y } : { x, y: y * stretch };
}
