// Forest, marsh, desert and ice.
import { centreOf } from '../../../kits/hex/index.ts';
import type { Cover } from '../../document/fields.ts';
import type { Extract } from '../atlas/extract.ts';
import type { Frame } from '../globe.ts';
import { noiseOf } from '../noise.ts';
import type { Part } from './parts.ts';
import type { Shores } from './shores.ts';

/**
 * Desert and ice become the terrain, and the rest is returned by hex. Where the atlas has only a share of forest,
 * noise breaks it into woods. The noise is fixed to the hexes, so it does not change when a map is grown.
 */
export function coverGround(
  { layout, geography: { km } }: Frame,
  { ground, places }: Shores,
  extract: Extract,
  wants: (part: Part) => boolean,
): Map<number, Cover> {
  const noise = noiseOf('cover', 2, 0.7);
  const covers = new Map<number, Cover>();
  for (const [index, place] of places.entries()) {
    const terrain = ground.terrain[index];
    if (!ground.isLand(index) || terrain === 'mountain') continue;
    const share = (part: Part & ('forest' | 'marsh' | 'desert' | 'ice')): number =>
      wants(part) ? extract.mean(part, place!, km) : 0;
    if (share('ice') > 0.5) ground.terrain[index] = 'ice';
    else if (terrain === 'plain' && share('desert') > 0.5) ground.terrain[index] = 'desert';
    else {
      const { x, y } = centreOf(layout, ground.hexes[index]!);
      const chance = Math.max(0.1, Math.min(0.9, 0.48 + 0.8 * noise(x / 2.6, y / 2.6)));
      if (terrain === 'plain' && share('marsh') > 0.25 + 0.4 * chance) covers.set(index, 'marsh');
      else if (share('forest') > chance) covers.set(index, 'forest');
    }
  }
  return covers;
}
