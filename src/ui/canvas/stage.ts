import { onEnd } from '../cleanup.ts';
import { addElement } from '../element.ts';
import type { Extent, Framing, Point } from '../viewport/camera.ts';
import { type Animated, Frames } from './frames.ts';
import { type Painter, painterFor } from './painter.ts';
import { frame, type Pen } from './pen.ts';
import type { Picture, Pose, Surface } from './picture.ts';
import { PLACING } from './repaint.ts';
import { sprite } from './sprite.ts';
import './stage.css';

/** In field units. */
export type Margin = { side: number; head: number; foot: number };

/** Frames that the painter may owe. Beyond that it is given only the latest. */
const MOST_OWED = 2;
/** Past this many, such as scores that were shown once, the pictures that are not in the frame are let go. */
const MOST_PICTURES = 900;
const AT_REST: Pose = {};

/**
 * A field with a backdrop, and over it one canvas as large as the host. For each frame, `put` all that is to be seen and
 * call `show`. Only what differs from the last frame is painted, and not on the page's thread. The host's styles are
 * given `--unit`, which is one of the field's, and `--field-top`.
 */
export class Stage implements Surface {
  readonly element: HTMLElement;
  /** For what stands still. It reaches beyond the field, to the edges of the host. */
  readonly backdrop: Pen;
  /** In the host's pixels. */
  framing: Framing = { x: 0, y: 0, scale: 1 };
  readonly #host: HTMLElement;
  readonly #frames: Frames;
  #canvas!: HTMLCanvasElement;
  #painter!: Painter;
  #size = { width: 1, height: 1, density: 1 };
  /** By scale, and then by key. */
  #numbers = new Map<number, Map<string, number>>();
  #lastNumber = 0;
  #added: [number, ImageBitmap][] = [];
  #dropped: number[] = [];
  /** Room for the frame that is being listed, and how much of it is filled. */
  #placings = new Float32Array(256 * PLACING);
  #filled = 0;
  #shown: Float32Array | undefined;
  #owed = 0;
  #isWaiting = false;

  constructor(host: HTMLElement, animated: Animated, ended: AbortSignal) {
    this.#host = host;
    this.#frames = new Frames(animated, ended);
    this.element = addElement(host, 'div', { class: 'layers' });
    this.backdrop = addElement(this.element, 'canvas', { 'aria-hidden': 'true' }).getContext('2d')!;
    this.#open();
    onEnd(ended, () => this.#painter.stop());
    // Words that were painted before their font came are in another.
    document.fonts.addEventListener('loadingdone', () => this.#startAfresh(), { signal: ended });
  }

  /** Asks for a frame. */
  readonly redraw = (): void => this.#frames.redraw();

  /** Centres the field above a strip of so many pixels, and wipes the backdrop. */
  fit(field: Extent, { side, head, foot }: Margin, strip = 0): void {
    const { clientWidth: width, clientHeight: height } = this.#host;
    const [wide, tall] = [field.width + 2 * side, head + field.height + foot];
    const scale = Math.max(0.01, Math.min(width / wide, (height - strip) / tall));
    const x = (width - field.width * scale) / 2;
    const y = (height - strip - tall * scale) / 2 + head * scale;
    this.framing = { x, y, scale };
    this.#host.style.setProperty('--unit', `${scale}px`);
    this.#host.style.setProperty('--field-top', `${y}px`);

    const [density, { canvas }] = [devicePixelRatio, this.backdrop];
    const size = { width: Math.ceil(width * density) || 1, height: Math.ceil(height * density) || 1 };
    this.#size = { ...size, density };
    Object.assign(canvas, size);
    canvas.style.cssText = `width: ${size.width / density}px; height: ${size.height / density}px`;
    this.#canvas.style.cssText = canvas.style.cssText;
    frame(this.backdrop, { x: x * density, y: y * density, scale: scale * density });
    this.#startAfresh();
  }

  /** How much of the plane the host shows, in field units. */
  get seen(): Point & Extent {
    const { x, y, scale } = this.framing;
    const { width, height } = this.backdrop.canvas;
    const unit = scale * devicePixelRatio;
    return { x: -x / scale, y: -y / scale, width: width / unit, height: height / unit };
  }

  toField({ clientX, clientY }: MouseEvent): Point {
    const corner = this.#host.getBoundingClientRect();
    const { x, y, scale } = this.framing;
    return { x: (clientX - corner.x - x) / scale, y: (clientY - corner.y - y) / scale };
  }

  put(picture: Picture, x: number, y: number, pose = AT_REST): void {
    this.#put(picture, x, y, 1, pose);
  }

  /** A part of the field with units of its own, such as a rival's board. */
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
    const placings = this.#placings.slice(0, this.#filled);
    this.#filled = 0;
    if (this.#shown && areAlike(placings, this.#shown)) return;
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
    this.#painter.paint({ width, height, placings: shown, added, dropped });
  }

  #put(picture: Picture, x: number, y: number, scale: number, pose: Pose): void {
    const { size = 1, across = 1, down = 1, turn = 0, alpha = 1 } = pose;
    if (alpha <= 0 || size <= 0) return;
    const [{ density }, framing] = [this.#size, this.framing];
    if (this.#filled === this.#placings.length) {
      const roomier = new Float32Array(2 * this.#filled);
      roomier.set(this.#placings);
      this.#placings = roomier;
    }
    const [placings, at] = [this.#placings, this.#filled];
    placings[at] = this.#numberOf(picture, scale);
    placings[at + 1] = (framing.x + x * framing.scale) * density;
    placings[at + 2] = (framing.y + y * framing.scale) * density;
    placings[at + 3] = size * across;
    placings[at + 4] = size * down;
    placings[at + 5] = turn;
    placings[at + 6] = Math.min(1, alpha);
    this.#filled += PLACING;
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
    this.redraw();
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

  #open(): void {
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
      this.#open();
    });
  }
}

/** From the front, where what moves is. */
function areAlike(a: Float32Array, b: Float32Array): boolean {
  if (a.length !== b.length) return false;
  for (let at = a.length - 1; at >= 0; at--) if (a[at] !== b[at]) return false;
  return true;
}
