import { disc, type Pen } from '../../../../ui/canvas/pen.ts';

export type Ink = string | CanvasGradient;
/** The outline of all that is solid. */
export const EDGE = '#2a1640';

/** Fills a path that is written as in SVG, and perhaps outlines it. */
export function shape(pen: Pen, outline: string, ink: Ink, edge = 0, edgeInk: Ink = EDGE): void {
  const path = new Path2D(outline);
  pen.fillStyle = ink;
  pen.fill(path);
  if (edge > 0) line(pen, outline, edgeInk, edge);
}

export function line(pen: Pen, outline: string, ink: Ink, width: number): void {
  Object.assign(pen, { strokeStyle: ink, lineWidth: width });
  pen.stroke(new Path2D(outline));
}

/** As part of a path. */
export function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;
}

function spread(gradient: CanvasGradient, tones: readonly string[]): CanvasGradient {
  tones.forEach((tone, index) => gradient.addColorStop(index / (tones.length - 1), tone));
  return gradient;
}

export function downwards(pen: Pen, top: number, foot: number, ...tones: string[]): CanvasGradient {
  return spread(pen.createLinearGradient(0, top, 0, foot), tones);
}

export function sideways(pen: Pen, left: number, right: number, ...tones: string[]): CanvasGradient {
  return spread(pen.createLinearGradient(left, 0, right, 0), tones);
}

/** For a ball that is lit from the upper left. */
export function rounded(pen: Pen, x: number, y: number, radius: number, ...tones: string[]): CanvasGradient {
  const [lightX, lightY] = [x - 0.35 * radius, y - 0.42 * radius];
  return spread(
    pen.createRadialGradient(lightX, lightY, 0, x - 0.1 * radius, y - 0.12 * radius, 1.15 * radius),
    tones,
  );
}

/** The colour is given as #rrggbb. */
export function glow(pen: Pen, x: number, y: number, radius: number, colour: string, strength = 0.6): void {
  const tones = [1, 0.42, 0.12, 0].map(
    (share) =>
      colour +
      Math.round(255 * strength * share)
        .toString(16)
        .padStart(2, '0'),
  );
  disc(pen, x, y, radius, spread(pen.createRadialGradient(x, y, 0, x, y, radius), tones));
}

/** Paints something that is drawn about its own origin. A negative size mirrors it. */
export function placed(pen: Pen, x: number, y: number, size: number, paint: () => void, turn = 0): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(turn);
  pen.scale(size, Math.abs(size));
  paint();
  pen.restore();
}
