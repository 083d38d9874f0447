import type { Point } from '../../../../kits/hex/index.ts';
import type { Pen } from '../../../../ui/canvas/pen.ts';
import { inkOn } from './symbols.ts';

export const FONT = '800 100px "Nunito Variable", system-ui, sans-serif';

/** Browsers hint and space letters badly at sizes below a pixel, so they are set large and scaled down. */
export function paintText(
  pen: Pen,
  text: string,
  { x, y }: Point,
  size: number,
  ink: string,
  most?: number,
): void {
  const unit = size / 100;
  pen.save();
  pen.translate(x, y);
  pen.scale(unit, unit);
  Object.assign(pen, { font: FONT, textAlign: 'center', textBaseline: 'alphabetic', fillStyle: ink });
  pen.fillText(text, 0, 35, most === undefined ? undefined : most / unit);
  pen.restore();
}

/** A few characters on a rounded label. `size` is their height. */
export function paintTag(
  pen: Pen,
  text: string,
  at: Point,
  size: number,
  ground: string,
  ink = inkOn(ground),
): void {
  const height = 1.3 * size;
  const width = Math.max(height, size * (0.6 + 0.53 * text.length));
  pen.beginPath();
  pen.roundRect(at.x - width / 2, at.y - height / 2, width, height, height / 2);
  Object.assign(pen, { fillStyle: ground, strokeStyle: ink, lineWidth: size / 9 });
  pen.fill();
  pen.stroke();
  paintText(pen, text, at, size, ink, width - size / 3);
}
