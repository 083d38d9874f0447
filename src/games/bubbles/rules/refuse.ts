import type { Seat } from '../../../core/contract.ts';
import { CANNON_Y, cannonX, RELOAD_TICKS, TICKS_PER_SECOND } from './flight.ts';
import { DIAMETER } from './grid.ts';
import type { Scene } from './scene.ts';

const HURRY_TICKS = 10.5 * TICKS_PER_SECOND;

/** Until a cannon fires by itself, along its last shot's aim. A view fires just before, along the present one. */
export function ticksUntilHurried(
  { design, cannons, ticks }: Pick<Scene, 'design' | 'cannons' | 'ticks'>,
  seat: Seat,
): number {
  const { fired, readyAt } = cannons[seat]!;
  return design.hurry ? (fired > 0 ? readyAt - RELOAD_TICKS : 0) + HURRY_TICKS - ticks : Infinity;
}

/** Why a cannon cannot fire now, if it cannot. A scene and a board both fit. */
export function refuseFiring(
  { design, cannons, shots, ticks }: Pick<Scene, 'design' | 'cannons' | 'shots' | 'ticks'>,
  seat: Seat,
): 'reloading' | 'blocked' | undefined {
  if (ticks < cannons[seat]!.readyAt) return 'reloading';
  if (design.hurry && shots.some((shot) => shot.seat === seat)) return 'reloading';
  const x = cannonX(cannons.length, seat);
  const overlaps = shots.some(
    (shot) => (shot.x - x) * (shot.x - x) + (shot.y - CANNON_Y) * (shot.y - CANNON_Y) < DIAMETER * DIAMETER,
  );
  return overlaps ? 'blocked' : undefined;
}
