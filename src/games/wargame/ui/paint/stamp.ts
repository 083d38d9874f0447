import type { Pen } from '../../../../ui/canvas/pen.ts';
import type { Framing, Point } from '../../../../ui/viewport/camera.ts';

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
