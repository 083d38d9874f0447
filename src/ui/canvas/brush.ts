// Strokes for pictures that are drawn in code. A colour that is to fade is written as #rrggbb, so that an alpha can follow.
import { clamp } from '../../core/maths.ts';
import { disc, type Ink, type Pen } from './pen.ts';

/** The outline of all that is solid. */
export const EDGE = '#2a1640';

/** Fills a path that is written as in SVG, and perhaps outlines it. */
export function shape(pen: Pen, path: string, ink: Ink, edge = 0, edgeInk: Ink = EDGE): void {
  pen.fillStyle = ink;
  pen.fill(new Path2D(path));
  if (edge > 0) line(pen, path, edge, edgeInk);
}

export function line(pen: Pen, path: string, width: number, ink: Ink): void {
  Object.assign(pen, { strokeStyle: ink, lineWidth: width });
  pen.stroke(new Path2D(path));
}

export function oval(pen: Pen, x: number, y: number, wide: number, high: number, ink: Ink, turn = 0): void {
  pen.fillStyle = ink;
  pen.beginPath();
  pen.ellipse(x, y, wide, high, turn, 0, 2 * Math.PI);
  pen.fill();
}

/** An oval as part of a path. */
export function loop(x: number, y: number, wide: number, high = wide): string {
  return `M${x - wide} ${y}a${wide} ${high} 0 1 0 ${2 * wide} 0a${wide} ${high} 0 1 0 ${-2 * wide} 0`;
}

/** A glint with four points. */
export function sparkle(pen: Pen, x: number, y: number, size: number, colour: string): void {
  placed(pen, x, y, size, 0, () => shape(pen, 'M0-1Q.1-.1 1 0Q.1.1 0 1Q-.1.1-1 0Q-.1-.1 0-1z', colour));
}

export function glow(pen: Pen, x: number, y: number, radius: number, colour: string, strength = 1): void {
  const fading = [1, 0.5, 0.2, 0.06, 0].map((share) => faint(colour, share * strength));
  disc(pen, x, y, radius, spread(pen.createRadialGradient(x, y, 0, x, y, radius), fading));
}

export function faint(colour: string, alpha: number): string {
  const hex = Math.round(255 * clamp(alpha, 0, 1)).toString(16);
  return colour + hex.padStart(2, '0');
}

/** Gives a gradient its colours, evenly spaced. */
export function spread(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

export function downwards(pen: Pen, top: number, foot: number, colours: readonly string[]): CanvasGradient {
  return spread(pen.createLinearGradient(0, top, 0, foot), colours);
}

export function sideways(pen: Pen, left: number, right: number, colours: readonly string[]): CanvasGradient {
  return spread(pen.createLinearGradient(left, 0, right, 0), colours);
}

/** The shading of a ball that is lit from the upper left. The colours go from light to dark. */
export function rounded(pen: Pen, x: number, y: number, radius: number, colours: readonly string[]): Ink {
  const [lightX, lightY] = [x - 0.35 * radius, y - 0.42 * radius];
  const [middleX, middleY] = [x - 0.05 * radius, y - 0.06 * radius];
  return spread(pen.createRadialGradient(lightX, lightY, 0, middleX, middleY, 1.1 * radius), colours);
}

/** Paints something that is drawn about its own origin. A negative size is a mirror image. */
export function placed(pen: Pen, x: number, y: number, size: number, turn: number, paint: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(size, Math.abs(size));
  pen.rotate(turn);
  paint();
  pen.restore();
}

/** Paints a thing and its mirror image. */
export function twice(pen: Pen, paint: () => void): void {
  for (const side of [1, -1]) placed(pen, 0, 0, side, 0, paint);
}
