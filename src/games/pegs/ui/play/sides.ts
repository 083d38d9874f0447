import type { Scene, Side } from '../../rules/scene.ts';

/** By seat. A scene leaves them out where there is only one, with nothing to tell. */
export function sidesOf({ sides, score, shotsLeft, nextPower }: Scene): readonly Readonly<Side>[] {
  return sides ?? [{ score, shotsLeft, power: nextPower, fire: 0, guide: 0 }];
}

/** The one that is aiming, or whose ball is in play. */
export function sideInPlay(scene: Scene): Readonly<Side> {
  return sidesOf(scene)[scene.turn ?? 0]!;
}
