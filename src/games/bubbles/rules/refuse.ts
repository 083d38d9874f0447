import type { Seat } from '../../../core/contract.ts';
import { CANNON_Y, cannonX } from './flight.ts';
import { DIAMETER } from './grid.ts';
import type { Scene } from './scene.ts';

/** Why a cannon cannot fire now, if it cannot. A scene and a board both fit. */
export function refuseFiring(
  { cannons, shots, ticks }: Pick<Scene, 'cannons' | 'shots' | 'ticks'>,
  seat: Seat,
): 'reloading' | 'blocked' | undefined {
  if (ticks < cannons[seat]!.readyAt) return 'reloading';
  const x = cannonX(cannons.length, seat);
  const overlaps = shots.some(
    (shot) => (shot.x - x) * (shot.x - x) + (shot.y - CANNON_Y) * (shot.y - CANNON_Y) < DIAMETER * DIAMETER,
  );
  return overlaps ? 'blocked' : undefined;
}
