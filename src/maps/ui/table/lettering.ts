import type { Point } from '../../../kits/hex/index.ts';
import { inkOn } from '../../counters/inks.ts';
import { type Pen, slab } from '../../../ui/canvas/pen.ts';
import { sprite, stamp } from '../../../ui/canvas/sprite.ts';
import type { Framing } from '../../../ui/viewport/camera.ts';

export const FONT = '800 100px "Nunito Variable", system-ui, sans-serif';

/** Browsers hint and space letters badly at sizes below a pixel, so they are set large and scaled down. */
export function paintText(
  pen: Pen,
  text: string,
  { x, y }: Point,
  size: number,
  ink: string,
  most?: number,
): void {
  const unit = size / 100;
  pen.save();
  pen.translate(x, y);
  pen.scale(unit, unit);
  Object.assign(pen, { font: FONT, textAlign: 'center', textBaseline: 'alphabetic', fillStyle: ink });
  pen.fillText(text, 0, 35, most === undefined ? undefined : most / unit);
  pen.restore();
}

const tags = new Map<string, ImageBitmap>();
const MOST_TAGS = 400;

/** A few characters on a rounded label. `size` is their height. */
export function paintTag(
  pen: Pen,
  text: string,
  at: Point,
  size: number,
  ground: string,
  framing: Framing,
): void {
  const pixels = Math.round(size * framing.scale);
  const key = `${pixels} ${ground} ${text}`;
  let image = tags.get(key);
  if (!image) {
    if (tags.size >= MOST_TAGS) tags.clear();
    tags.set(key, (image = tagSprite(text, ground, pixels)));
  }
  stamp(pen, framing, image, at);
}

/** Its letters are 1 high. */
function tagSprite(text: string, ground: string, pixels: number): ImageBitmap {
  const [height, ink] = [1.3, inkOn(ground)];
  // A Chinese character is as wide as two letters, and a mark of direction takes no room.
  const letters = text.replaceAll(/\p{Script=Han}/gu, '__').replaceAll(/\p{Cf}/gu, '').length;
  const width = Math.max(height, 0.6 + 0.53 * letters);
  return sprite(width + 0.2, height + 0.2, pixels, (pen) => {
    slab(pen, -width / 2, -height / 2, width, height, height / 2, ground);
    Object.assign(pen, { strokeStyle: ink, lineWidth: 0.11 });
    pen.stroke();
    // A canvas writes from the left, unless the text is set apart to go by its own first letter.
    paintText(pen, `\u2068${text}\u2069`, { x: 0, y: 0 }, 1, ink, width - 0.33);
  });
}
