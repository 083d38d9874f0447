import { disc, frame, isDark } from '../../../../ui/canvas/pen.ts';
import { colourOf, FIELD } from '../../rules/objects.ts';
import type { Design, Scenery } from '../../rules/setup.ts';
import { paintObject, TINTS } from './objects.ts';
import { LOOKS, paintBackdrop } from './scenery/index.ts';
import { wash } from './scenery/land.ts';

/** A list has dozens of levels, and few sceneries. */
const backdrops = new Map<string, HTMLCanvasElement>();

export function paintPreview(
  canvas: HTMLCanvasElement,
  { objects, scenery = 'beach' }: Design,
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

/** At the size of a thumb, pegs are specks behind the dark glass. So they are fat, flat dots on a pale ground. */
export function paintMedallion(
  canvas: HTMLCanvasElement,
  { objects, scenery = 'beach' }: Design,
  width: number,
): void {
  const middle = (axis: 'x' | 'y'): number => {
    const places = objects.map((object) => object[axis]);
    return (Math.min(...places) + Math.max(...places)) / 2;
  };
  const [x, y] = [middle('x'), middle('y')];
  const reaches = objects.map((object) => Math.hypot(object.x - x, object.y - y)).toSorted((a, b) => a - b);
  // The rim may cut off a few strays, so that the picture fills it.
  const scale = width / 2 / (reaches[Math.floor(reaches.length * 0.9)]! + 50);
  const pen = Object.assign(canvas, { width, height: width }).getContext('2d')!;
  wash(pen, LOOKS[scenery].stuff[0]);
  wash(pen, '#ffffffa0');
  frame(pen, { x: width / 2 - x * scale, y: width / 2 - y * scale, scale });
  for (const object of objects) {
    const colour = 'size' in object ? colourOf(object) : undefined;
    if (colour) disc(pen, object.x, object.y, 21, TINTS[colour][colour === 'blue' ? 2 : 1]);
    else paintObject(pen, object, scenery);
  }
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
