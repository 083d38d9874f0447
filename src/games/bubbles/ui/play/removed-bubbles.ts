import type { Bubble } from '../../rules/bubbles.ts';
import { FIELD, RADIUS } from '../../rules/grid.ts';
import type { Stamps } from '../paint/stamps.ts';

export const POP_MS = 260;
/** From the top row to out of sight. */
export const FALL_MS = 1100;
/** In field units and milliseconds. */
const GRAVITY = 0.0026;

type RemovedBubble = {
  bubble: Bubble;
  x: number;
  y: number;
  from: number;
  fling: { x: number; y: number } | undefined;
};

/** Bubbles that the rules have removed, and that are still seen to wait their turn, and then to pop or fall. */
export class RemovedBubbles {
  #removedBubbles: RemovedBubble[] = [];

  get busy(): boolean {
    return this.#removedBubbles.length > 0;
  }

  clear(): void {
    this.#removedBubbles = [];
  }

  add(bubble: Bubble, x: number, y: number, how: 'pop' | 'fall', delay: number): void {
    const fling = how === 'fall' ? { x: (Math.random() - 0.5) * 0.22, y: -Math.random() * 0.3 } : undefined;
    this.#removedBubbles.push({ bubble, x, y, from: performance.now() + delay, fling });
  }

  paint(stamps: Stamps, now: number): void {
    this.#removedBubbles = this.#removedBubbles.filter(
      ({ from, fling }) => now < from + (fling ? FALL_MS : POP_MS),
    );
    for (const { bubble, x, y, from, fling } of this.#removedBubbles) {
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
