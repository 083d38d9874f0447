import type { Bubble } from '../../rules/bubbles.ts';
import { FIELD, RADIUS } from '../../rules/grid.ts';
import type { Stamps } from '../paint/stamps.ts';

export const POP_MS = 260;
/** From the top row to out of sight. */
export const FALL_MS = 1100;
/** In field units and milliseconds. */
const GRAVITY = 0.0026;

type Leaver = {
  bubble: Bubble;
  x: number;
  y: number;
  from: number;
  fling: { x: number; y: number } | undefined;
};

/** Bubbles that the rules have removed, and that are still seen to wait their turn, and then to pop or fall. */
export class Leavers {
  #leavers: Leaver[] = [];

  get busy(): boolean {
    return this.#leavers.length > 0;
  }

  clear(): void {
    this.#leavers = [];
  }

  add(bubble: Bubble, x: number, y: number, how: 'pop' | 'fall', delay: number): void {
    const fling = how === 'fall' ? { x: (Math.random() - 0.5) * 0.22, y: -Math.random() * 0.3 } : undefined;
    this.#leavers.push({ bubble, x, y, from: performance.now() + delay, fling });
  }

  paint(stamps: Stamps, now: number): void {
    this.#leavers = this.#leavers.filter(({ from, fling }) => now < from + (fling ? FALL_MS : POP_MS));
    for (const { bubble, x, y, from, fling } of this.#leavers) {
      const age = now - from;
      if (age < 0) {
        stamps.put(bubble, x + 1.5 * Math.sin(now / 18 + y + x), y);
      } else if (fling) {
        const down = y + fling.y * age + (GRAVITY * age * age) / 2;
        if (down < FIELD.height + 4 * RADIUS) stamps.put(bubble, x + fling.x * age, down);
      } else {
        stamps.pop(bubble, x, y, age / POP_MS);
      }
    }
  }
}
