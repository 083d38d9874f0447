import { frame, type Pen } from './pen.ts';

/**
 * Paints something once, about its middle, so that frames need only copy it. `width` and `height` are in field
 * units, and `scale` is pixels to the unit.
 */
export function sprite(width: number, height: number, scale: number, paint: (pen: Pen) => void): ImageBitmap {
  const [across, down] = [width, height].map((length) => Math.max(1, Math.ceil(length * scale)));
  const canvas = new OffscreenCanvas(across!, down!);
  const pen = canvas.getContext('2d')!;
  frame(pen, { x: canvas.width / 2, y: canvas.height / 2, scale });
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- it lacks only the parts that belong to a page.
  paint(pen as unknown as Pen);
  return canvas.transferToImageBitmap();
}
