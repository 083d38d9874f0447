import { easeOut } from '../../../../ui/canvas/easing.ts';
import type { Surface } from '../../../../ui/canvas/picture.ts';
import { type Load, ROCKET } from '../../rules/bubbles.ts';
import type { Scenery } from '../../rules/design.ts';
import { CANNON_Y } from '../../rules/flight.ts';
import { FIELD } from '../../rules/grid.ts';
import type { Cannon } from '../../rules/scene.ts';
import { BUBBLE } from '../paint/bubbles.ts';
import { BOWL, CRADLE, CRADLE_AT, EYES, EYES_AT, FISH, type Mood, PAWS, rabbit } from '../paint/cannon.ts';

/** From the cannon: where the rabbit stands, and where it holds the next bubble, and how large. */
const RABBIT = { x: 132, y: -10 };
const HELD = { x: 100, y: 24, size: 0.75 };

export type Stance = {
  readonly x: number;
  readonly seat: number;
  readonly scenery: Scenery;
  readonly aim: number;
  readonly mood: Mood;
  /** From 0, at the shot, to 1. */
  readonly reloaded: number;
  /** How far the rabbit is off the ground. */
  readonly hop: number;
};

/** A cannon, its loads, and the rabbit that serves it. */
export function paintGunner(on: Surface, { loaded, next, nextUnknown }: Cannon, stance: Stance): void {
  const { x, seat, scenery, aim, mood, reloaded, hop } = stance;
  // The rabbit is on the outer side, so that two cannons mirror each other.
  const way = x > FIELD.width / 2 ? 1 : -1;
  const [turn, recoil, rolled] = [((900 - aim) * Math.PI) / 1800, (1 - reloaded) ** 2, easeOut(reloaded)];
  const [across, down] = [1 + 0.16 * recoil, 1 - 0.24 * recoil];
  on.put(CRADLE(seat), x, CANNON_Y + CRADLE_AT);
  on.put(FISH(seat), x, CANNON_Y, { turn, across, down });
  const eyes = EYES_AT * down;
  on.put(
    EYES(mood === 'calm' && recoil > 0.2 ? 'blinking' : mood),
    x + eyes * Math.sin(turn),
    CANNON_Y - eyes * Math.cos(turn),
    { turn, across },
  );
  on.put(rabbit(scenery, seat, mood), x + way * RABBIT.x, CANNON_Y + RABBIT.y - hop, { across: -way });

  // What was next is tossed into the porthole, and a new one swells in its place.
  const held = { x: x + way * HELD.x, y: CANNON_Y + HELD.y - hop };
  on.put(BOWL, held.x, held.y);
  if (!nextUnknown) on.put(BUBBLE(next), held.x, held.y, { size: HELD.size * rolled });
  on.put(PAWS, held.x + way * 12, held.y + 10, { across: -way });
  const y = held.y + (CANNON_Y - held.y) * rolled - 160 * rolled * (1 - rolled);
  paintLoad(on, loaded, held.x + (x - held.x) * rolled, y, turn, HELD.size + (1 - HELD.size) * rolled);
}

/** A rocket points where it is going. `turn` is clockwise from straight up. */
export function paintLoad(on: Surface, load: Load, x: number, y: number, turn: number, size = 1): void {
  on.put(BUBBLE(load), x, y, { size, turn: load === ROCKET ? turn : 0 });
}
