// Strokes that the sceneries and the pieces share. Colours are written as #rrggbb, so that an alpha can follow.
import type { Pen } from '../../../../ui/canvas/pen.ts';

export type Ink = string | CanvasGradient;
/** Gives a number between two. */
export type Dice = (from: number, to: number) => number;

/** The outline of whatever stands in the field. */
export const INK = '#1a1030';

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

function stops(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

export function down(pen: Pen, top: number, bottom: number, colours: readonly string[]): CanvasGradient {
  return stops(pen.createLinearGradient(0, top, 0, bottom), colours);
}

export function across(pen: Pen, left: number, right: number, colours: readonly string[]): CanvasGradient {
  return stops(pen.createLinearGradient(left, 0, right, 0), colours);
}

/** The shading of a ball that is lit from the upper left. The colours go from light to dark. */
export function rounded(pen: Pen, x: number, y: number, radius: number, colours: readonly string[]): Ink {
  const [lightX, lightY] = [x - radius * 0.35, y - radius * 0.42];
  return stops(pen.createRadialGradient(lightX, lightY, radius * 0.05, x, y, radius * 1.05), colours);
}

/** Fills all that lies below a height. */
export function wash(pen: Pen, ink: Ink, top = -FAR): void {
  pen.fillStyle = ink;
  pen.fillRect(-FAR, top, 2 * FAR, 2 * FAR);
}

export function glow(pen: Pen, x: number, y: number, radius: number, colour: string, strength = 1): void {
  const fading = [1, 0.5, 0.2, 0.06, 0].map((share) => faint(colour, share * strength));
  pen.fillStyle = stops(pen.createRadialGradient(x, y, 0, x, y, radius), fading);
  pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

export function faint(colour: string, alpha: number): string {
  const hex = Math.round(255 * Math.min(1, Math.max(0, alpha))).toString(16);
  return colour + hex.padStart(2, '0');
}

export function oval(pen: Pen, x: number, y: number, wide: number, high: number, ink: Ink, turn = 0): void {
  pen.fillStyle = ink;
  pen.beginPath();
  pen.ellipse(x, y, wide, high, turn, 0, 2 * Math.PI);
  pen.fill();
}

/** `path` is written as in SVG. */
export function shape(pen: Pen, path: string, ink: Ink): void {
  pen.fillStyle = ink;
  pen.fill(new Path2D(path));
}

export function line(pen: Pen, path: string, width: number, ink: Ink): void {
  Object.assign(pen, { strokeStyle: ink, lineWidth: width });
  pen.stroke(new Path2D(path));
}

/** Paints about a point. A negative size is a mirror image. */
export function at(pen: Pen, x: number, y: number, size: number, turn: number, paint: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size, Math.abs(size));
  pen.rotate(turn);
  paint();
  pen.restore();
}

/** Paints a thing and its mirror image. */
export function twice(pen: Pen, paint: () => void): void {
  for (const side of [1, -1]) at(pen, 0, 0, side, 0, paint);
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

/** A glint with four points. */
export function sparkle(pen: Pen, x: number, y: number, size: number, colour: string): void {
  at(pen, x, y, size, 0, () => shape(pen, 'M0-1Q.1-.1 1 0Q.1.1 0 1Q-.1.1-1 0Q-.1-.1 0-1z', colour));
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
