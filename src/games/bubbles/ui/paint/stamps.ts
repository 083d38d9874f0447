import type { Pen } from '../../../../ui/canvas/pen.ts';
import { sprite } from '../../../../ui/canvas/sprite.ts';
import type { Extent, Point } from '../../../../ui/viewport/camera.ts';
import type { Bubble, Load } from '../../rules/bubbles.ts';
import { DIAMETER } from '../../rules/grid.ts';
import { paintBubble, paintPop, POP_REACH } from './bubbles.ts';

const POP_STAGES = 10;

/** Each kind of bubble, and each stage of its pop, is painted once at a pen's scale, and then copied. */
export class Stamps {
  readonly #pen: Pen;
  readonly #scale: number;
  readonly #pictures = new Map<string, ImageBitmap>();

  /** The pen must be framed already. */
  constructor(pen: Pen) {
    this.#pen = pen;
    this.#scale = pen.getTransform().a;
  }

  /** At its usual size and upright it falls on whole pixels, which is both sharp and quick. */
  put(bubble: Bubble | Load, x: number, y: number, size = 1, upright = true): void {
    const picture = this.#picture(bubble, DIAMETER, (pen) => paintBubble(pen, bubble));
    this.#copy(picture, x, y, size, size !== 1 || !upright);
  }

  /** `share` runs from 0 to 1. */
  pop(bubble: Bubble, x: number, y: number, share: number): void {
    const stage = Math.floor(share * POP_STAGES);
    const picture = this.#picture(bubble + stage, 2 * POP_REACH, (pen) =>
      paintPop(pen, bubble, stage / POP_STAGES),
    );
    this.#copy(picture, x, y, 1, false);
  }

  /** Anything else that stays upright and looks the same from frame to frame. It is painted about its middle. */
  still(key: string, { x, y, width, height }: Point & Extent, paint: (pen: Pen) => void): void {
    this.#copy(this.#picture(key, width, paint, height), x, y, 1, false);
  }

  #copy(picture: ImageBitmap, x: number, y: number, size: number, smooth: boolean): void {
    const [width, height] = [(picture.width * size) / this.#scale, (picture.height * size) / this.#scale];
    this.#pen.imageSmoothingEnabled = smooth;
    this.#pen.drawImage(picture, x - width / 2, y - height / 2, width, height);
  }

  #picture(key: string, width: number, paint: (pen: Pen) => void, height = width): ImageBitmap {
    let picture = this.#pictures.get(key);
    if (!picture) this.#pictures.set(key, (picture = sprite(width, height, this.#scale, paint)));
    return picture;
  }
}
