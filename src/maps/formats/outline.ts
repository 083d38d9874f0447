import { layoutFromTopLeft, sizeOf } from '../../kits/hex/index.ts';
import { clashesOf } from '../copies/clashes.ts';
import type { HexMap } from '../document/hex-map.ts';
import { detailsOf } from './common/details.ts';

/** What a script may want to know of a map before it asks for the hexes. */
export function writeOutline(map: HexMap): string {
  const { origin, layout, bounds, guide } = map.meta;
  return JSON.stringify({
    ...detailsOf(map.sheet()),
    ...sizeOf(bounds),
    ...layoutFromTopLeft(layout, bounds),
    origin,
    variants: map.variants.map(({ name }) => name),
    guide: guide?.image ?? null,
    clashes: clashesOf(map).length,
  });
}
