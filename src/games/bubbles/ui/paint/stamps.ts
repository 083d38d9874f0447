import { frame, type Pen } from '../../../../ui/canvas/pen.ts';
import type { Bubble, Load } from '../../rules/bubbles.ts';
import { DIAMETER } from '../../rules/grid.ts';
import { paintBubble } from './bubbles.ts';

/** Each kind of bubble is painted once at a pen's scale, and then copied. */
export class Stamps {
  readonly #pen: Pen;
  readonly #transform: DOMMatrix;
  /** In the canvas's own pixels. */
  readonly #side: number;
  readonly #pictures = new Map<string, HTMLCanvasElement>();

  /** The pen must be framed already. */
  constructor(pen: Pen) {
    this.#pen = pen;
    this.#transform = pen.getTransform();
    this.#side = Math.max(1, Math.ceil(DIAMETER * this.#transform.a));
  }

  /** At its usual size it falls on whole pixels, which is both sharp and quick. */
  put(bubble: Bubble | Load, x: number, y: number, size = 1): void {
    const { a: scale, e, f } = this.#transform;
    const side = (this.#side * size) / scale;
    const snap = (at: number, origin: number): number =>
      size === 1 ? (Math.round(at * scale + origin) - origin) / scale : at;
    this.#pen.drawImage(this.#picture(bubble), snap(x - side / 2, e), snap(y - side / 2, f), side, side);
  }

  #picture(bubble: Bubble | Load): HTMLCanvasElement {
    let canvas = this.#pictures.get(bubble);
    if (!canvas) {
      canvas = Object.assign(document.createElement('canvas'), { width: this.#side, height: this.#side });
      const pen = canvas.getContext('2d')!;
      frame(pen, { x: this.#side / 2, y: this.#side / 2, scale: this.#transform.a });
      paintBubble(pen, bubble);
      this.#pictures.set(bubble, canvas);
    }
    return canvas;
  }
}
