import type { Cell, Size } from '../../rules/grid.ts';
import { Face, isOpen, type Scene, UNOPENED_NUMBERS } from '../../rules/scene.ts';
import type { Palette } from './palette.ts';

/** The whole board at one pixel a cell, for when cells are too small to read and too many to draw. */
export function drawOverview(scene: Scene, palette: Palette): HTMLCanvasElement {
  const faces = scene.rows.join('');
  const colours = new Map<string, string>();
  return drawPixels(scene, (cell) => {
    const face = faces.charAt(cell);
    let colour = colours.get(face);
    if (colour === undefined) colours.set(face, (colour = colourOf(face, palette)));
    return colour;
  });
}

/** A cell with no colour stays clear. */
export function drawPixels(
  { width, height }: Size,
  colourAt: (cell: Cell) => string | undefined,
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d')!;
  const image = pen.createImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);

  const known = new Map<string, number>();
  for (let cell = 0; cell < pixels.length; cell++) {
    const colour = colourAt(cell);
    if (colour === undefined) continue;
    let pixel = known.get(colour);
    if (pixel === undefined) known.set(colour, (pixel = pixelOf(colour, pen)));
    pixels[cell] = pixel;
  }
  pen.putImageData(image, 0, 0);
  return canvas;
}

function colourOf(face: string, { colour }: Palette): string {
  if (isOpen(face)) return colour(face === '0' ? 'ground' : 'pressed');
  if (UNOPENED_NUMBERS.includes(face)) return colour('unopened');
  if (face === Face.flag || face === Face.wrongFlag) return colour('flag');
  if (face === Face.fatalMine) return colour('blast');
  return colour(face === Face.mine ? 'mine' : 'cover');
}

/** A colour as the four bytes of a pixel, in the machine's own order. A canvas reads any colour back as #rrggbb. */
function pixelOf(colour: string, pen: CanvasRenderingContext2D): number {
  pen.fillStyle = colour;
  const hex = pen.fillStyle;
  const bytes = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  return new Uint32Array(Uint8Array.of(...bytes, 255).buffer)[0]!;
}
