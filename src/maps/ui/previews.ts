// Small pictures: the whole map for a minimap or a list, and swatches for a palette or a legend.
import { HEX_RADIUS, hexAt, type Layout } from '../../kits/hex/index.ts';
import type { MapStyle } from '../document/meta.ts';
import type { Sheet } from '../document/sheet.ts';
import { CanvasPen, Sprites } from '../drawing/canvas-pen.ts';
import { channelsOf, mix } from '../drawing/colours.ts';
import { VEIL, VEIL_STRENGTH } from '../drawing/layers/fog.ts';
import { drawOverview, scaleToFit } from '../drawing/overview.ts';
import { drawSample, type Sample } from '../drawing/samples.ts';
import { EMPTY, PackedSheet, UNEXPLORED, UNREVEALED } from '../drawing/packed-sheet.ts';
import { tintStrength } from '../drawing/layers/realms.ts';
import { THEMES } from '../drawing/styles/themes.ts';
import { scratch } from './scratch.ts';

/** At a smaller scale, a hex has no room for more than its colour. */
export const FLAT_BELOW = 1.5;

/** The whole of the paper, as large as fits in so many pixels. It has no names. */
export function overview(sheet: Sheet, width: number, height: number): OffscreenCanvas {
  const packed = new PackedSheet(sheet);
  const scale = scaleToFit(packed, width, height);
  return scale < FLAT_BELOW ? flatOverview(packed, scale, true) : drawOverview(packed, scale, scratch).canvas;
}

/** Each pixel has the colour of the hex under it, so the cost depends on the pixels alone. */
export function flatOverview(packed: PackedSheet, scale: number, onPaper: boolean): OffscreenCanvas {
  const { paper, sheet, theme, ground, realm, fog } = packed;
  const [width, height] = [Math.ceil(paper.width * scale), Math.ceil(paper.height * scale)];
  const pixel = (colour: string): number =>
    new Uint32Array(Uint8Array.of(...channelsOf(colour), 255).buffer)[0]!;
  const colours = new Map<number, number>();
  const colourAt = (cell: number): number => {
    if (packed.medium[cell] === EMPTY && fog[cell] !== UNEXPLORED) return onPaper ? pixel(theme.paper) : 0;
    const key = 3 * (realm[cell]! * packed.grounds.length + ground[cell]!) + fog[cell]!;
    if (!colours.has(key)) {
      const tint = theme.coloured && packed.realms[realm[cell]!]?.colour;
      let colour = fog[cell] === UNEXPLORED ? theme.mist : packed.grounds[ground[cell]!]!.colour;
      if (tint) colour = mix(colour, tint, tintStrength(theme, scale));
      colours.set(key, pixel(fog[cell] === UNREVEALED ? mix(colour, VEIL, VEIL_STRENGTH) : colour));
    }
    return colours.get(key)!;
  };
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let row = 0; row < height; row++) {
    const y = paper.y + ((row + 0.5) / height) * paper.height;
    for (let column = 0; column < width; column++) {
      const cell = packed.cellOf(
        hexAt(sheet.layout, { x: paper.x + ((column + 0.5) / width) * paper.width, y }),
      );
      pixels[row * width + column] = colourAt(cell);
    }
  }
  const context = scratch(width, height);
  context.putImageData(image, 0, 0);
  return context.canvas;
}

/** Fills a canvas with one hex that shows a sample. */
export function paintSwatch(
  canvas: HTMLCanvasElement,
  sample: Sample,
  orientation: Layout['orientation'] = 'flat',
  style: MapStyle = 'classic',
): void {
  const { width, height } = canvas;
  const context = scratch(width, height);
  const sprites = new Sprites(Math.min(width, height) / (2 * HEX_RADIUS + 0.04), scratch);
  drawSample(
    new CanvasPen(context, sprites, width / 2, height / 2),
    sample,
    THEMES[style],
    orientation,
    0,
    0,
  );
  const shown = canvas.getContext('2d')!;
  shown.clearRect(0, 0, width, height);
  shown.drawImage(context.canvas, 0, 0);
}
