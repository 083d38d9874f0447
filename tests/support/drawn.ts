// Draws maps on a canvas, and compares their pixels.
import { readFileSync } from 'node:fs';
import { boundsOfSize, hexesIn } from '../../src/kits/hex/index.ts';
import { canvasesWith } from '../../src/terminal/canvas.ts';
import { createMap } from '../../src/maps/document/plan.ts';
import { CanvasPen, Sprites } from '../../src/maps/drawing/canvas-pen.ts';
import { drawMap } from '../../src/maps/drawing/draw.ts';
import { PackedSheet } from '../../src/maps/drawing/packed-sheet.ts';
import { PenPath } from '../../src/maps/drawing/pen.ts';

const font = (face) => readFileSync(`node_modules/@expo-google-fonts/literata/${face}/Literata_${face}.ttf`);
export const FONTS = { upright: font('600SemiBold'), italic: font('500Medium_Italic') };
export const newSurface = canvasesWith(FONTS);
export const LAYOUTS = ['flat', 'pointy'].flatMap((orientation) =>
  ['odd', 'even'].map((parity) => ({ orientation, parity })),
);
export const SCALE = 32;

export const packedSheetOf = (map) => new PackedSheet(map.sheet(map.variants[0].id));

/** A square of pixels, counted from the plane's 0,0. Each is the mean of `fine` × `fine` on the canvas. `only` is a smaller box to draw. */
export function picture(packed, left, top, side, { scale = SCALE, names = [], fine = 1, only } = {}) {
  const width = side * fine;
  const surface = newSurface(width, width);
  const pen = new CanvasPen(surface, new Sprites(scale * fine, newSurface), -left * fine, -top * fine);
  const box = { x: left / scale, y: top / scale, width: side / scale, height: side / scale };
  pen.wipe(new PenPath().box(box.x - 1, box.y - 1, box.width + 2, box.height + 2), packed.theme.paper);
  drawMap(pen, packed, only ?? box, { scale, numbers: false, names });
  const bytes = surface.getImageData(0, 0, width, width).data;
  return (x, y) =>
    [0, 1, 2].map((channel) => {
      let sum = 0;
      for (let row = (y - top) * fine; row < (y - top + 1) * fine; row++) {
        for (let column = (x - left) * fine; column < (x - left + 1) * fine; column++)
          sum += bytes[4 * (row * width + column) + channel];
      }
      return sum / fine ** 2;
    });
}

export const colourAt = (pixels, { x, y }) =>
  `#${Buffer.from(pixels(Math.floor(x * SCALE), Math.floor(y * SCALE))).toString('hex')}`;

/** The pixels of a square that differ by more than rounding. */
export function differing(a, b, left, top, side) {
  const found = [];
  for (let y = top; y < top + side; y++) {
    for (let x = left; x < left + side; x++) {
      const other = b(x, y);
      if (a(x, y).some((value, channel) => Math.abs(value - other[channel]) > 12)) found.push({ x, y });
    }
  }
  return found;
}

export function plain(layout, more = {}) {
  const bounds = boundsOfSize(7, 7);
  return createMap({
    title: '',
    bounds,
    layout,
    base: { hexes: [...hexesIn(bounds)].map((hex) => [hex, { terrain: 'plain' }]) },
    ...more,
  });
}
