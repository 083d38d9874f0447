import { FIELD, type FieldObject } from '../../rules/objects.ts';
import { paintBeach } from './beach.ts';
import { paintObject } from './objects.ts';
import { frame, isDark } from '../../../../ui/canvas/pen.ts';

export function paintPreview(
  canvas: HTMLCanvasElement,
  objects: readonly FieldObject[],
  width: number,
): void {
  const scale = width / FIELD.width;
  Object.assign(canvas, { width, height: Math.round(FIELD.height * scale) });
  const pen = canvas.getContext('2d')!;
  frame(pen, { x: 0, y: 0, scale });
  paintBeach(pen, isDark(canvas));
  for (const object of objects) paintObject(pen, object);
}
