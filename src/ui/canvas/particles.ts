import type { Extent, Point } from '../viewport/camera.ts';
import { easeOut, overshoot } from './easing.ts';
import { lettering } from './lettering.ts';
import { disc, ring } from './pen.ts';
import { pictures, type Surface } from './picture.ts';

type Particle = {
  readonly from: number;
  readonly ms: number;
  readonly paint: (on: Surface, share: number) => void;
};

/** A chain of blasts can set off hundreds at once, and nobody would see the difference. */
const MOST_PARTICLES = 160;
/** The radii at which these are painted. They are stretched from there. */
const RADIUS = { ring: 60, glow: 40, spark: 10 };

// Colours are given as #rrggbb.
const RING = pictures<string>('ring', 2 * RADIUS.ring, 2 * RADIUS.ring, (pen, colour) => {
  ring(pen, 0, 0, RADIUS.ring - 8, 14, `${colour}66`);
  ring(pen, 0, 0, RADIUS.ring - 5, 7, colour);
  ring(pen, 0, 0, RADIUS.ring - 4, 2.5, '#fff');
});
/** 80 units across. */
export const GLOW = pictures<string>('glow', 2 * RADIUS.glow, 2 * RADIUS.glow, (pen, colour) => {
  const light = pen.createRadialGradient(0, 0, 0, 0, 0, RADIUS.glow);
  light.addColorStop(0, '#fff');
  light.addColorStop(0.3, `${colour}dd`);
  light.addColorStop(1, `${colour}00`);
  disc(pen, 0, 0, RADIUS.glow, light);
});
/** 20 units across. */
export const SPARK = pictures<string>('spark', 2 * RADIUS.spark, 2 * RADIUS.spark, (pen, colour) => {
  disc(pen, 0, 0, RADIUS.spark, `${colour}44`);
  disc(pen, 0, 0, 6.5, colour);
  disc(pen, -1, -1, 3.2, '#fff');
});
/** 40 units across. */
export const TWINKLE = pictures<string>('twinkle', 40, 40, (pen, colour) => {
  const rays = new Path2D('M0-19Q2-2 19 0Q2 2 0 19Q-2 2-19 0Q-2-2 0-19z');
  Object.assign(pen, { strokeStyle: colour, fillStyle: '#fff', lineWidth: 2.5 });
  pen.stroke(rays);
  pen.fill(rays);
});

/** Whatever flashes, floats and fades over the field. None of it is part of the game. Times are in milliseconds. */
export class Particles {
  readonly #field: Extent;
  #particles: Particle[] = [];

  constructor(field: Extent) {
    this.#field = field;
  }

  get busy(): boolean {
    return this.#particles.length > 0;
  }

  clear(): void {
    this.#particles = [];
  }

  paint(on: Surface, now: number): void {
    this.#particles = this.#particles.filter(({ from, ms }) => now < from + ms);
    for (const { from, ms, paint } of this.#particles) if (now >= from) paint(on, (now - from) / ms);
  }

  /** `paint` is told how far the effect has got, from 0 to 1. */
  add(delay: number, ms: number, paint: Particle['paint']): void {
    if (this.#particles.push({ from: performance.now() + delay, ms, paint }) > MOST_PARTICLES)
      this.#particles.shift();
  }

  ripple({ x, y }: Point, from: number, to: number, colour: string, ms = 320, delay = 0): void {
    this.add(delay, ms, (on, share) =>
      on.put(RING(colour), x, y, {
        size: (from + (to - from) * easeOut(share)) / RADIUS.ring,
        alpha: 1 - share,
      }),
    );
  }

  flash({ x, y }: Point, radius: number, colour: string, ms = 260, delay = 0): void {
    this.add(delay, ms, (on, share) =>
      on.put(GLOW(colour), x, y, {
        size: (radius / RADIUS.glow) * (0.6 + 0.4 * easeOut(share)),
        alpha: 1 - share,
      }),
    );
  }

  /** They spring up, rise and fade. `size` is the height of the letters, in field units. */
  words({ x, y }: Point, text: string, colour: string, size: number, ms = 750, delay = 0): void {
    const picture = lettering(text, colour, size);
    const margin = Math.min(this.#field.width, 0.85 * picture.width) / 2;
    const across = Math.min(Math.max(x, margin), this.#field.width - margin);
    this.add(delay, ms, (on, share) =>
      on.put(picture, across, y - 34 * easeOut(share), {
        size: overshoot(Math.min(1, (share * ms) / 200)),
        alpha: 4 * (1 - share),
      }),
    );
  }

  burst({ x, y }: Point, colour: string, sparks: number, reach: number, ms: number, delay = 0): void {
    const turn = Math.random() * Math.PI;
    this.add(delay, ms, (on, share) => {
      const size = Math.min(1, reach / 60) * (1 - share * share);
      for (let spark = 0; spark < sparks; spark++) {
        const angle = turn + (2 * Math.PI * spark) / sparks;
        const distance = reach * easeOut(share) * (spark % 2 ? 1 : 0.65);
        on.put(
          (spark % 3 ? SPARK : TWINKLE)(colour),
          x + distance * Math.cos(angle),
          y + distance * Math.sin(angle) + reach * 0.35 * share * share,
          { size },
        );
      }
    });
  }
}
