import type { Framing, Point } from '../viewport/camera.ts';
import { frame, type Pen } from './pen.ts';

/**
 * Paints something once, about its middle, so that frames need only copy it. `width` and `height` are in field
 * units, and `scale` is pixels to the unit.
 */
export function sprite(width: number, height: number, scale: number, paint: (pen: Pen) => void): ImageBitmap {
  const [across, down] = [width, height].map((length) => Math.max(1, Math.ceil(length * scale)));
  const canvas = new OffscreenCanvas(across!, down!);
  const pen = canvas.getContext('2d')!;
  // It would take the page's, and in Arabic 5·1·3 would be drawn as 3·1·5.
  pen.direction = 'ltr';
  frame(pen, { x: canvas.width / 2, y: canvas.height / 2, scale });
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- it lacks only the parts that belong to a page.
  paint(pen as unknown as Pen);
  return canvas.transferToImageBitmap();
}

/** In the canvas's own pixels. Asking is slow, so ask once for many stamps. */
export function framingOf(pen: Pen): Framing {
  const { a, e, f } = pen.getTransform();
  return { x: e, y: f, scale: a };
}

/** Copies a sprite about a point, on whole pixels, where it is sharp and much quicker. It may be stretched. */
export function stamp(
  pen: Pen,
  { x, y, scale }: Framing,
  image: ImageBitmap,
  at: Point,
  across = 1,
  down = 1,
): void {
  const [width, height] = [across * image.width, down * image.height];
  const left = Math.round(x + at.x * scale - width / 2);
  const top = Math.round(y + at.y * scale - height / 2);
  pen.drawImage(image, (left - x) / scale, (top - y) / scale, width / scale, height / scale);
}
