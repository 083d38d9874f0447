import type { Seat } from '../../../../core/contract.ts';
import type { Forces } from '../board/forces.ts';
import type { Ground } from '../board/ground.ts';

export function eachSeenFrom(
  ground: Ground,
  post: number,
  sight: number,
  visit: (hex: number) => void,
): void {
  ground.eachWithin(post, sight, (hex) => {
    if (!ground.hides[hex] || ground.distance(hex, post) <= 1) visit(hex);
  });
}

/** By hex: 1 where the side would see an enemy. */
export function sightOf({ ground, pieces }: Forces, side: Seat): Uint8Array {
  const seen = new Uint8Array(ground.size);
  for (const piece of pieces.values())
    if (piece.side === side) eachSeenFrom(ground, piece.hex, piece.kind.sight, (hex) => void (seen[hex] = 1));
  return seen;
}
