// A pixel has red in its lowest byte and alpha in its highest, by which the others are already multiplied.
import { channelsOf, opacityOf } from '../../drawing/colours.ts';
import type { Colour } from '../../drawing/pen.ts';

/** From 0 to 256, whichever way the ring runs. */
export function shareOf(sum: number): number {
  return (256 * Math.min(Math.abs(sum), 1) + 0.5) | 0;
}

export function packed(colour: Colour): number {
  const [red, green, blue] = channelsOf(colour);
  return faded(red | (green << 8) | (blue << 16) | (255 << 24), Math.round(256 * opacityOf(colour)));
}

/** By a share out of 256. Two channels are multiplied at once. */
export function faded(pixel: number, share: number): number {
  return (
    ((Math.imul(pixel & 0xff00ff, share) >>> 8) & 0xff00ff) |
    (Math.imul((pixel >>> 8) & 0xff00ff, share) & ~0xff00ff)
  );
}

export function over(below: number, above: number): number {
  return (above + faded(below, 256 - (above >>> 24))) | 0;
}
