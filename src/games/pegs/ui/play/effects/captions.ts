import { clamp } from '../../../../../core/maths.ts';
import { lettering } from '../../../../../ui/canvas/lettering.ts';
import type { Particles } from '../../../../../ui/canvas/particles.ts';
import { motionWanted } from '../../../../../ui/motion.ts';
import type { Point } from '../../../../../ui/viewport/camera.ts';
import { FIELD } from '../../../rules/objects.ts';

const MIDDLE = FIELD.width / 2;

/** Words over the field that tell of something, such as a power or a trick shot. */
export class Captions {
  readonly #particles: Particles;
  /** When each line of large words is free again. */
  readonly #lines = [0, 0, 0];

  constructor(particles: Particles) {
    this.#particles = particles;
  }

  /** Large words under the cannon, on the line that has been free for longest. */
  shout(text: string, colour: string): void {
    const now = performance.now();
    const free = this.#lines.findIndex((until) => until < now);
    const row = free >= 0 ? free : this.#lines.indexOf(Math.min(...this.#lines));
    const delay = Math.max(0, this.#lines[row]! - now);
    this.#lines[row] = now + delay + 1300;
    this.say(
      { x: MIDDLE, y: 215 + 62 * row },
      text,
      colour,
      Math.min(50, Math.floor(1150 / text.length)),
      1500,
      delay,
    );
  }

  /** With less motion they still come, but stand still. */
  say(at: Point, text: string, colour: string, size: number, ms: number, delay = 0): void {
    if (motionWanted()) return this.#particles.words(at, text, colour, size, ms, delay);
    const picture = lettering(text, colour, size);
    const x = clamp(
      at.x,
      Math.min(MIDDLE, picture.width / 2),
      Math.max(MIDDLE, FIELD.width - picture.width / 2),
    );
    this.#particles.add(delay, ms, (on) => on.put(picture, x, at.y));
  }
}
