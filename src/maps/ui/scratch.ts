import { Sprites } from '../drawing/canvas-pen.ts';

export type Scratch = OffscreenCanvasRenderingContext2D;

/** A canvas in memory. It works in a worker too. */
export function scratch(width: number, height: number): Scratch {
  // Many small curves are drawn sooner by the processor than they are sent to a graphics card.
  return new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
}

const recent = new Map<number, Sprites>();

/** Those of the last few scales are kept, since zooming comes back to them. */
export function spritesAt(scale: number): Sprites {
  const sprites = recent.get(scale) ?? new Sprites(scale, scratch);
  recent.delete(scale);
  recent.set(scale, sprites);
  if (recent.size > 8) recent.delete(recent.keys().next().value!);
  return sprites;
}

/** For when the font has come, since figures may have been drawn without it. */
export function forgetSprites(): void {
  recent.clear();
}
