import { Face, isOpen, type Scene, UNOPENED_NUMBERS } from '../../rules/scene.ts';
import type { Palette } from './palette.ts';

/** The whole board at one pixel a cell, for when cells are too small to read and too many to draw. */
export function drawOverview(scene: Scene, palette: Palette): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = scene.width;
  canvas.height = scene.height;
  const pen = canvas.getContext('2d')!;
  const image = pen.createImageData(scene.width, scene.height);
  const pixels = new Uint32Array(image.data.buffer);

  const colours = new Map<string, number>();
  scene.rows.forEach((faces, row) => {
    for (let column = 0; column < faces.length; column++) {
      const face = faces.charAt(column);
      let pixel = colours.get(face);
      if (pixel === undefined) colours.set(face, (pixel = pixelOf(colourOf(face, palette), pen)));
      pixels[row * scene.width + column] = pixel;
    }
  });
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
