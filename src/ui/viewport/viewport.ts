import { clamp } from '../../core/maths.ts';
import { addElement, claimDrags } from '../element.ts';
import { motionWanted } from '../motion.ts';
import { Camera, type Extent, type Point } from './camera.ts';
import './viewport.css';

export interface ViewportContent {
  /** The chance to aim the camera when the window's size is first known, and when it changes. */
  resized(first: boolean): void;
  /** Draws one frame, and returns whether it needs another. */
  draw(now: number, cameraMoving: boolean): boolean;
}

const PIXELS_PER_WHEEL_LINE = 32;
/** A stalled frame must not throw a fling across the board. */
const LONGEST_FRAME_MS = 50;

/** A window on a board that pans and zooms. It draws at most once a frame, and only when asked. */
export class Viewport {
  readonly element: HTMLElement;
  readonly camera: Camera;
  readonly #board: Extent;
  readonly #picture: ViewportContent;
  readonly #bars: readonly [HTMLElement, HTMLElement];
  #corner: Point = { x: 0, y: 0 };
  #frame: number | undefined;
  #lastFrameAt: number | undefined;
  #barsShow: unknown;

  constructor(host: HTMLElement, board: Extent, picture: ViewportContent, signal: AbortSignal) {
    this.element = addElement(host, 'div', { class: 'viewport' });
    this.camera = new Camera(board);
    this.#board = board;
    this.#picture = picture;
    this.#bars = [
      addElement(this.element, 'div', { class: 'viewport-bar across' }),
      addElement(this.element, 'div', { class: 'viewport-bar down' }),
    ];

    const observer = new ResizeObserver(() => this.#measure());
    observer.observe(this.element);
    this.#watchDensity(signal);
    claimDrags(this.element, signal);
    this.element.addEventListener('wheel', (event) => this.#wheel(event), { passive: false, signal });
    signal.addEventListener('abort', () => {
      observer.disconnect();
      if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
      this.element.remove();
    });
  }

  /** Where an event happened, in pixels from the window's corner. */
  pointOf({ clientX, clientY }: MouseEvent): Point {
    if (this.#frame === undefined) this.#corner = this.element.getBoundingClientRect();
    return { x: clientX - this.#corner.x, y: clientY - this.#corner.y };
  }

  /** Moves the camera at once, as a finger does. */
  move(change: (camera: Camera) => void): void {
    change(this.camera);
    this.camera.settle();
    this.redraw();
  }

  /** Moves the camera smoothly, so that the eye can follow. */
  glide(change: (camera: Camera) => void): void {
    if (this.camera.flung) this.camera.settle();
    change(this.camera);
    if (!motionWanted()) this.camera.settle();
    this.redraw();
  }

  redraw(): void {
    this.#frame ??= requestAnimationFrame((now) => {
      this.#frame = undefined;
      this.#draw(now);
    });
  }

  #draw(now: number): void {
    if (this.camera.window.width === 0) return;
    const elapsed = clamp(now - (this.#lastFrameAt ?? now - 16), 0, LONGEST_FRAME_MS);
    const moving = this.camera.step(elapsed);
    this.#placeBars();
    const more = this.#picture.draw(now, moving) || moving;
    this.#lastFrameAt = more ? now : undefined;
    if (more) this.redraw();
  }

  #measure(): void {
    const { x, y, width, height } = this.element.getBoundingClientRect();
    if (width === 0 || height === 0) return;
    const first = this.camera.window.width === 0;
    this.#corner = { x, y };
    this.#barsShow = undefined;
    this.camera.resize({ width, height }, devicePixelRatio);
    this.#picture.resized(first);
    if (first || !motionWanted()) this.camera.settle();
    // Observers run after the frame's callbacks, so waiting for the next frame would show a stretched one.
    this.#draw(performance.now());
  }

  /** Moving to another screen changes the density and not the size. */
  #watchDensity(signal: AbortSignal): void {
    const changed = (): void => {
      this.#measure();
      this.#watchDensity(signal);
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, {
      once: true,
      signal,
    });
  }

  /** A trackpad's pinch arrives as a wheel with Ctrl held. */
  #wheel(event: WheelEvent): void {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE;
    const [x, y] = [-event.deltaX * unit, -event.deltaY * unit];
    if (event.ctrlKey || event.metaKey) {
      this.move((camera) => camera.zoomBy(Math.exp(clamp(y, -25, 25) / 100), this.pointOf(event)));
    } else {
      this.move((camera) => camera.panBy(event.shiftKey && x === 0 ? { x: y, y: 0 } : { x, y }));
    }
  }

  /** The bars show that there is more board, and where. */
  #placeBars(): void {
    const { framing, window } = this.camera;
    if (framing === this.#barsShow) return;
    this.#barsShow = framing;
    const place = (bar: HTMLElement, offset: number, board: number, length: number): void => {
      const share = Math.min(1, length / (board * framing.scale));
      bar.hidden = share === 1;
      bar.style.setProperty('--share', String(share));
      bar.style.setProperty('--at', `${clamp(-offset * share, 0, length * (1 - share))}px`);
    };
    place(this.#bars[0], framing.x, this.#board.width, window.width);
    place(this.#bars[1], framing.y, this.#board.height, window.height);
  }
}
