import { clamp } from '../../../../core/clamp.ts';
import type { Point } from '../../../../ui/viewport/camera.ts';
import { CANNON } from '../../rules/field.ts';
import { WIDEST_AIM } from '../../rules/scene.ts';

export function withinReach(aim: number): number {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  return clamp(Math.round(aim), -WIDEST_AIM, WIDEST_AIM) + 0;
}

/** Straight at a point, with no allowance for gravity. A point above the cannon gives the nearer limit. */
export function aimAt({ x, y }: Point): number {
  return withinReach((Math.atan2(x - CANNON.x, y - CANNON.y) * 1800) / Math.PI);
}

/** A key or button moves the aim by one step at first, and by more the longer it is held. */
export function sweep(repeats: number): number {
  return Math.min(20, 1 + Math.floor(repeats / 2));
}
