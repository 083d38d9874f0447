import { clamp } from '../../../../core/maths.ts';
import type { Camera, Framing } from '../../../../ui/viewport/camera.ts';
import type { Size } from '../../rules/grid.ts';
import type { Area } from './changes.ts';

/** Gives a canvas a pixel for each device pixel. Returns whether that changed it, which wipes it. */
export function fitToWindow(canvas: HTMLCanvasElement, { window }: Camera): boolean {
  const width = Math.round(window.width * devicePixelRatio);
  const height = Math.round(window.height * devicePixelRatio);
  if (width === canvas.width && height === canvas.height) return false;
  Object.assign(canvas, { width, height });
  return true;
}

export function sightOf(camera: Camera, { width, height }: Size): Area {
  const near = camera.toBoard({ x: 0, y: 0 });
  const far = camera.toBoard({ x: camera.window.width, y: camera.window.height });
  return {
    left: clamp(Math.floor(near.x), 0, width),
    top: clamp(Math.floor(near.y), 0, height),
    right: clamp(Math.ceil(far.x), 0, width),
    bottom: clamp(Math.ceil(far.y), 0, height),
  };
}

/** The framing in device pixels, with the board's corner on a whole one. */
export function inDevicePixels({ framing: { x, y, scale } }: Camera): Framing {
  const density = devicePixelRatio;
  return { x: Math.round(x * density), y: Math.round(y * density), scale: scale * density };
}
