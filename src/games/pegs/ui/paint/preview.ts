import { frame, isDark } from '../../../../ui/canvas/pen.ts';
import { FIELD } from '../../rules/objects.ts';
import type { Design, Scenery } from '../../rules/setup.ts';
import { paintObject } from './objects.ts';
import { LOOKS, paintBackdrop } from './scenery/index.ts';

/** A list has dozens of levels, and few sceneries. */
const backdrops = new Map<string, HTMLCanvasElement>();

export function paintPreview(
  canvas: HTMLCanvasElement,
  { objects, scenery = 'beach' }: Pick<Design, 'objects' | 'scenery'>,
  width: number,
): void {
  const framing = { x: 0, y: 0, scale: width / FIELD.width };
  const size = { width, height: Math.round(FIELD.height * framing.scale) };
  const dark = isDark(canvas);
  const key = `${scenery} ${dark} ${width}`;
  if (!backdrops.has(key)) {
    const behind = Object.assign(document.createElement('canvas'), size).getContext('2d')!;
    frame(behind, framing);
    paintBackdrop(behind, scenery, dark);
    backdrops.set(key, behind.canvas);
  }
  const pen = Object.assign(canvas, size).getContext('2d')!;
  pen.drawImage(backdrops.get(key)!, 0, 0);
  frame(pen, framing);
  for (const object of objects) paintObject(pen, object, scenery);
}

/** A scenery alone, over the whole of a canvas. A narrow one shows its right side, since its middle is left plain for the pegs. */
export function paintPanorama(canvas: HTMLCanvasElement, scenery: Scenery): void {
  const scale = Math.max(canvas.height / 1040, canvas.width / 2400);
  const wide = canvas.width / scale;
  const left = wide > 1300 ? (FIELD.width - wide) / 2 : 1270 - wide;
  const pen = canvas.getContext('2d')!;
  frame(pen, { x: -left * scale, y: canvas.height - 1030 * scale, scale });
  LOOKS[scenery].paint(pen, isDark(canvas));
}
