import type { Pen } from '../../../../ui/canvas/pen.ts';
import { framingOf, sprite, stamp } from '../../../../ui/canvas/sprite.ts';
import type { Framing } from '../../../../ui/viewport/camera.ts';
import type { Bubble } from '../../rules/bubbles.ts';
import { BUBBLE } from './bubbles.ts';

/** For a still picture of a board. Each kind of bubble is painted once at a pen's scale, and then copied. */
export class Stamps {
  readonly #pen: Pen;
  readonly #framing: Framing;
  readonly #images = new Map<Bubble, ImageBitmap>();

  /** The pen must be framed already. */
  constructor(pen: Pen) {
    this.#pen = pen;
    this.#framing = framingOf(pen);
  }

  put(bubble: Bubble, x: number, y: number): void {
    const { width, height, paint } = BUBBLE(bubble);
    if (!this.#images.has(bubble))
      this.#images.set(bubble, sprite(width, height, this.#framing.scale, paint));
    stamp(this.#pen, this.#framing, this.#images.get(bubble)!, { x, y });
  }
}
