import { addElement } from '../element.ts';
import type { Framing } from '../viewport/camera.ts';
import { Layers } from './layers.ts';
import { type Painter, painterFor } from './painter.ts';
import type { Picture, Pose, Surface } from './picture.ts';
import { PLACING } from './repaint.ts';
import { sprite } from './sprite.ts';

/** Frames that the painter may owe. Beyond that it is given only the latest. */
const MOST_OWED = 2;
/** Past this many, such as scores that were shown once, the pictures that are not in the frame are let go. */
const MOST_PICTURES = 900;
const AT_REST: Pose = {};

/**
 * A field with a backdrop, and over it one canvas as large as the host. For each frame, `put` all that is to be seen and
 * call `show`. Only what differs from the last frame is painted, and not on the page's thread.
 */
export class Stage extends Layers implements Surface {
  #canvas!: HTMLCanvasElement;
  #painter!: Painter;
  #size = { width: 1, height: 1, density: 1 };
  /** By scale, and then by key. */
  #numbers = new Map<number, Map<string, number>>();
  #lastNumber = 0;
  #added: [number, ImageBitmap][] = [];
  #dropped: number[] = [];
  #placings: number[] = [];
  #shown: number[] | undefined;
  #owed = 0;
  #isWaiting = false;

  /** `redraw` asks for a frame, should the pictures have to be painted again. */
  constructor(host: HTMLElement, redraw: () => void, ended: AbortSignal) {
    super(host);
    this.#open(redraw);
    ended.addEventListener('abort', () => this.#painter.stop());
    // Words that were painted before their font came are in another.
    const repaint = (): void => {
      this.#startAfresh();
      redraw();
    };
    document.fonts.addEventListener('loadingdone', repaint, { signal: ended });
  }

  override fit(...how: Parameters<Layers['fit']>): void {
    super.fit(...how);
    const { width, height } = this.backdrop.canvas;
    this.#size = { width: Math.max(1, width), height: Math.max(1, height), density: devicePixelRatio };
    this.#canvas.style.cssText = this.backdrop.canvas.style.cssText;
    this.#startAfresh();
  }

  put(picture: Picture, x: number, y: number, pose = AT_REST): void {
    this.#put(picture, x, y, 1, pose);
  }

  /** A part of the field with units of its own, such as a rival's board. The framing may be changed afterwards. */
  inset(framing: Framing): Surface {
    return {
      put: (picture, x, y, pose = AT_REST) =>
        this.#put(picture, framing.x + x * framing.scale, framing.y + y * framing.scale, framing.scale, pose),
    };
  }

  /** Paints pictures before they are needed, so that the frame which first has them is no slower. */
  prepare(pictures: Iterable<Picture>, scale = 1): void {
    for (const picture of pictures) this.#numberOf(picture, scale);
  }

  /** Ends the frame. */
  show(): void {
    const [placings, before] = [this.#placings, this.#shown];
    this.#placings = [];
    if (before?.length === placings.length && placings.every((value, at) => value === before[at])) return;
    this.#shown = placings;
    this.#isWaiting = true;
    this.#send();
  }

  #send(): void {
    if (!this.#isWaiting || !this.#shown || this.#owed >= MOST_OWED) return;
    const [shown, { width, height }] = [this.#shown, this.#size];
    if (this.#added.length > 0 && this.#pictureCount() > MOST_PICTURES) {
      const used = new Set(shown.filter((_, at) => at % PLACING === 0));
      this.#forget((number) => !used.has(number));
    }
    this.#isWaiting = false;
    this.#owed++;
    const [added, dropped] = [this.#added.splice(0), this.#dropped.splice(0)];
    this.#painter.paint({ width, height, placings: new Float32Array(shown), added, dropped });
  }

  #put(picture: Picture, x: number, y: number, scale: number, pose: Pose): void {
    const { size = 1, across = 1, down = 1, turn = 0, alpha = 1 } = pose;
    if (alpha <= 0 || size <= 0) return;
    const [{ density }, framing] = [this.#size, this.framing];
    this.#placings.push(
      this.#numberOf(picture, scale),
      (framing.x + x * framing.scale) * density,
      (framing.y + y * framing.scale) * density,
      size * across,
      size * down,
      turn,
      Math.min(1, alpha),
    );
  }

  #numberOf({ key, width, height, paint }: Picture, scale: number): number {
    let numbers = this.#numbers.get(scale);
    if (!numbers) this.#numbers.set(scale, (numbers = new Map()));
    let number = numbers.get(key);
    if (number === undefined) {
      numbers.set(key, (number = ++this.#lastNumber));
      this.#added.push([
        number,
        sprite(width, height, scale * this.framing.scale * this.#size.density, paint),
      ]);
    }
    return number;
  }

  #pictureCount(): number {
    return [...this.#numbers.values()].reduce((count, { size }) => count + size, 0);
  }

  #startAfresh(): void {
    this.#forget(() => true);
    this.#shown = undefined;
  }

  #forget(isSpent: (number: number) => boolean): void {
    for (const numbers of this.#numbers.values()) {
      for (const [key, number] of numbers) {
        if (!isSpent(number)) continue;
        numbers.delete(key);
        this.#dropped.push(number);
      }
    }
  }

  #open(redraw: () => void): void {
    this.#canvas = addElement(this.element, 'canvas', { class: 'stage', 'aria-hidden': 'true' });
    this.#canvas.style.cssText = this.backdrop.canvas.style.cssText;
    const done = (): void => {
      this.#owed--;
      this.#send();
    };
    this.#painter = painterFor(this.#canvas, done, () => {
      this.#painter.stop();
      this.#canvas.remove();
      this.#startAfresh();
      this.#owed = 0;
      this.#open(redraw);
      redraw();
    });
  }
}
