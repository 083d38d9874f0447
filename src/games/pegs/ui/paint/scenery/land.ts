// What the sceneries share. All is in field units.
import { faint, glow, oval, sparkle } from '../../../../../ui/canvas/brush.ts';
import type { Ink, Pen } from '../../../../../ui/canvas/pen.ts';

/** Gives a number between two. */
export type Dice = (from: number, to: number) => number;

/** Scenery has detail this far round the field, which is beyond the edges of any usual window. */
export const WORLD = { left: -1300, right: 2100, top: -500, bottom: 1500 } as const;
/** Plain colour goes on to here. */
const FAR = 9000;

/** The same scatter at every painting, so that nothing jumps when the window changes. */
export function dice(seed: number): Dice {
  let state = seed * 7919 + 13;
  return (from, to) => {
    state = (state * 48_271) % 2_147_483_647;
    return from + ((to - from) * state) / 2_147_483_647;
  };
}

/** Fills all that lies below a height. */
export function wash(pen: Pen, ink: Ink, top = -FAR): void {
  pen.fillStyle = ink;
  pen.fillRect(-FAR, top, 2 * FAR, 2 * FAR);
}

/** Fills all that lies below a skyline. */
export function land(pen: Pen, height: (x: number) => number, ink: Ink): void {
  pen.fillStyle = ink;
  pen.beginPath();
  pen.moveTo(-FAR, FAR);
  for (let x = -FAR; x <= FAR; x += x < WORLD.left || x > WORLD.right ? 100 : 10) pen.lineTo(x, height(x));
  pen.lineTo(FAR, FAR);
  pen.fill();
}

/** A rolling skyline about a height. */
export function rolling(y: number, rise: number, length: number, seed: number): (x: number) => number {
  return (x) => {
    const along = x / length + seed;
    return y + rise * (Math.sin(along) + 0.45 * Math.sin(along * 2.3 + seed) + 0.15 * Math.sin(along * 5.1));
  };
}

export function stars(pen: Pen, count: number, lowest: number): void {
  const roll = dice(5);
  for (let star = 0; star < count; star++) {
    const [x, y, size] = [roll(WORLD.left, WORLD.right), roll(WORLD.top, lowest), roll(0.7, 2.1)];
    const colour = ['#ffffff', '#cfe0ff', '#ffe9c9'][star % 3]!;
    oval(pen, x, y, size, size, faint(colour, roll(0.3, 0.95)));
    if (star % 24 > 0) continue;
    glow(pen, x, y, size * 14, colour, 0.4);
    sparkle(pen, x, y, size * 6, colour);
  }
}
