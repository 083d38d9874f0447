import { easeOut } from '../../../../../ui/canvas/easing.ts';
import { GLOW } from '../../../../../ui/canvas/particles.ts';
import type { Surface } from '../../../../../ui/canvas/picture.ts';
import type { Point } from '../../../../../ui/viewport/camera.ts';
import type { Bubble } from '../../../rules/bubbles.ts';
import { FIELD, type Grid, RADIUS } from '../../../rules/grid.ts';
import { BUBBLE, DROPLET, LOOKS, SKIN } from '../../paint/bubbles.ts';

export const POP_MS = 380;
/** From the top row to the floor. */
export const FALL_MS = 1100;
/** In field units and milliseconds. */
const GRAVITY = 0.0026;
const FLOOR = FIELD.height - RADIUS;
/** The share of a pop for which the bubble swells. */
const SWELLS = 0.2;
/** With more than so many going at once, each has fewer droplets. */
const CROWD = 30;

/** It flies with `speed` for `flight` milliseconds, which may be none, and then pops. */
type RemovedBubble = Point & { bubble: Bubble; from: number; speed: Point; flight: number; turn: number };

/** Bubbles that the rules have removed, and that are still seen to wait their turn, and then to pop or fall. */
export class RemovedBubbles {
  readonly #walls: Pick<Grid, 'left' | 'right'>;
  #removedBubbles: RemovedBubble[] = [];

  constructor(walls: Pick<Grid, 'left' | 'right'>) {
    this.#walls = walls;
  }

  get busy(): boolean {
    return this.#removedBubbles.length > 0;
  }

  clear(): void {
    this.#removedBubbles = [];
  }

  pop(bubble: Bubble, at: Point, delay: number): void {
    this.#add(bubble, at, delay, { x: 0, y: 0 }, 0);
  }

  /** Returns when it reaches the floor, in milliseconds from now. */
  drop(bubble: Bubble, at: Point, delay: number): number {
    const speed = { x: (Math.random() - 0.5) * 0.3, y: -Math.random() * 0.35 };
    const flight = (Math.sqrt(speed.y * speed.y + 2 * GRAVITY * (FLOOR - at.y)) - speed.y) / GRAVITY;
    this.#add(bubble, at, delay, speed, flight);
    return delay + flight;
  }

  paint(on: Surface, now: number): void {
    this.#removedBubbles = this.#removedBubbles.filter(({ from, flight }) => now < from + flight + POP_MS);
    const droplets = this.#removedBubbles.length > CROWD ? 3 : 7;
    for (const removed of this.#removedBubbles) {
      const { bubble, from, speed, flight } = removed;
      const age = now - from;
      const flown = Math.max(0, Math.min(age, flight));
      const x = this.#bounced(removed.x + speed.x * flown);
      const y = removed.y + speed.y * flown + (GRAVITY * flown * flown) / 2;
      if (age < 0) on.put(BUBBLE(bubble), x + 1.5 * Math.sin(now / 18 + y + x), y);
      else if (age < flight) on.put(BUBBLE(bubble), x, y, { turn: (speed.x * age) / 30 });
      else paintPop(on, removed, x, y, (age - flight) / POP_MS, droplets);
    }
  }

  #add(bubble: Bubble, { x, y }: Point, delay: number, speed: Point, flight: number): void {
    this.#removedBubbles.push({
      bubble,
      x,
      y,
      from: performance.now() + delay,
      speed,
      flight,
      turn: 6 * Math.random(),
    });
  }

  #bounced(x: number): number {
    const [least, most] = [this.#walls.left + RADIUS, this.#walls.right - RADIUS];
    return x < least ? 2 * least - x : x > most ? 2 * most - x : x;
  }
}

function paintPop(
  on: Surface,
  { bubble, flight, turn }: RemovedBubble,
  x: number,
  y: number,
  share: number,
  droplets: number,
): void {
  if (share < SWELLS) {
    const swell = (0.3 * share) / SWELLS;
    // One that has fallen is squashed by the floor.
    if (flight > 0)
      return on.put(BUBBLE(bubble), x, y + RADIUS * swell, { across: 1 + swell, down: 1 - swell });
    on.put(BUBBLE(bubble), x, y, { size: 1 + swell });
    return on.put(GLOW(LOOKS[bubble].light), x, y, { alpha: share / SWELLS });
  }
  const burst = (share - SWELLS) / (1 - SWELLS);
  on.put(SKIN(bubble), x, y, { size: 1 + 0.6 * easeOut(burst), alpha: 1 - 1.6 * burst });
  for (let droplet = 0; droplet < droplets; droplet++) {
    const angle =
      flight > 0 ? -Math.PI * ((droplet + 0.5) / droplets) : turn + (2 * Math.PI * droplet) / droplets;
    const far = RADIUS * (0.8 + (droplet % 2 ? 2.2 : 1.5) * easeOut(burst));
    on.put(DROPLET(bubble), x + far * Math.cos(angle), y + far * Math.sin(angle) + 30 * burst * burst, {
      size: 1.15 * (1 - burst * burst),
      turn: angle,
    });
  }
}
