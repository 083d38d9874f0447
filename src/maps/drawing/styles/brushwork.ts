// The marks of a brush and the grain of paper: faint light and dark, laid over the painted style's colours.
import type { Rect } from '../../../kits/hex/index.ts';
import { encodePng } from '../../document/pixels/png.ts';
import type { MapPen } from '../pen.ts';
import type { Raster } from '../raster.ts';
import { wobble } from '../wobble.ts';

/** In hexes. Patches fade into each other where they overlap, so no seam can show. */
const PATCH = { step: 7, side: 8 };
/** Along a patch's side. */
const PIXELS = 256;
const VARIETIES = 3;
/** Pixels from one hump to the next, across and down, and the strength. The long ones are strokes of the brush. */
const LAYERS = [
  [70, 56, 0.3],
  [30, 15, 0.3],
  [13, 5, 0.24],
  [2, 2, 0.16],
] as const;
const STRONGEST = 52;
const [LIGHT, DARK] = [
  [255, 246, 200],
  [20, 40, 36],
];

const patches: Raster[] = [];

/** It spills over the box, so the caller clips. */
export function drawBrushwork(pen: MapPen, { x, y, width, height }: Rect): void {
  const { step, side } = PATCH;
  for (let row = Math.floor((y - side) / step) + 1; row * step < y + height; row++) {
    for (let column = Math.floor((x - side) / step) + 1; column * step < x + width; column++) {
      const variety = Math.floor(((wobble(column, row, 11) + 1) / 2) * VARIETIES);
      pen.picture((patches[variety] ??= patchOf(variety)), {
        x: column * step,
        y: row * step,
        width: side,
        height: side,
      });
    }
  }
}

function patchOf(variety: number): Raster {
  const pixels = new Uint8Array(4 * PIXELS * PIXELS);
  const overlap = PIXELS * (1 - PATCH.step / PATCH.side);
  const fade = (at: number): number => Math.min(1, (at + 0.5) / overlap, (PIXELS - at - 0.5) / overlap);
  for (let y = 0; y < PIXELS; y++) {
    for (let x = 0; x < PIXELS; x++) {
      let light = 0;
      for (const [across, down, strength] of LAYERS)
        light += strength * swell(x / across, (y + 0.4 * x) / down, 20 + across + variety);
      const at = 4 * (y * PIXELS + x);
      pixels.set(light > 0 ? LIGHT : DARK, at);
      pixels[at + 3] = Math.abs(light) * STRONGEST * fade(x) * fade(y);
    }
  }
  let bytes: Uint8Array | undefined;
  return {
    type: 'image/png',
    width: PIXELS,
    height: PIXELS,
    pixels,
    // A screen never asks.
    get bytes() {
      return (bytes ??= encodePng(PIXELS, PIXELS, pixels));
    },
  };
}

/** From -1 to 1, smoothly. */
function swell(x: number, y: number, salt: number): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const across = eased(x - left);
  const upper = wobble(left, top, salt) * (1 - across) + wobble(left + 1, top, salt) * across;
  const lower = wobble(left, top + 1, salt) * (1 - across) + wobble(left + 1, top + 1, salt) * across;
  return upper + (lower - upper) * eased(y - top);
}

function eased(share: number): number {
  return share * share * (3 - 2 * share);
}
