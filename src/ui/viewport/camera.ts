import { clamp } from '../../core/maths.ts';

export type Point = { readonly x: number; readonly y: number };
export type Extent = { readonly width: number; readonly height: number };

/** Where the board's top left corner lies in the window, in pixels, and the pixels to one unit of the board. */
export type Framing = Point & { readonly scale: number };

/** Pixels of table left round the board. */
const MARGIN = 12;
/** Below this a unit is too small for uneven pixels to show, and whole pixels would be coarse steps. */
const SMALLEST_SNAPPED = 8;
/** The time in which a glide covers, and a fling loses, about two thirds of what is left. */
const GLIDE_MS = 55;
const FLING_MS = 325;

/** Which part of a board is in the window. Only geometry: it is told the gestures and the passing time. */
export class Camera {
  /** A board that would fit at a larger scale is shown at this one. A change takes effect with `resize`. */
  largestFit = 64;
  largestScale = 96;
  readonly #board: Extent;
  #window: Extent = { width: 0, height: 0 };
  #density = 1;
  #shown: Framing = { x: 0, y: 0, scale: 1 };
  #goal: Framing = this.#shown;
  /** The scale asked for, before snapping, so that many small steps add up. 0 keeps the whole board in sight. */
  #zoom = 0;
  /** Pixels a millisecond. */
  #velocity: Point | undefined;

  constructor(board: Extent) {
    this.#board = board;
  }

  get framing(): Framing {
    return this.#shown;
  }

  /** The scale at which a glide will come to rest. */
  get scale(): number {
    return this.#goal.scale;
  }

  get window(): Extent {
    return this.#window;
  }

  /** The scale that shows the whole board. */
  get fit(): number {
    const across = (this.#window.width - 2 * MARGIN) / this.#board.width;
    const down = (this.#window.height - 2 * MARGIN) / this.#board.height;
    return this.#snap(Math.max(0.1, Math.min(across, down, this.largestFit)));
  }

  get zoomedIn(): boolean {
    return this.scale > this.fit;
  }

  get canZoomIn(): boolean {
    return this.scale < this.#snap(this.largestScale);
  }

  get flung(): boolean {
    return this.#velocity !== undefined;
  }

  get centre(): Point {
    return { x: this.#window.width / 2, y: this.#window.height / 2 };
  }

  /** From pixels in the window to units of the board. */
  toBoard({ x, y }: Point): Point {
    return { x: (x - this.#shown.x) / this.#shown.scale, y: (y - this.#shown.y) / this.#shown.scale };
  }

  /** `density` is device pixels to the pixel. */
  resize(window: Extent, density: number): void {
    const before = this.centre;
    this.#window = window;
    this.#density = density;
    const { x, y } = this.#goal;
    this.#aim({
      x: x + this.centre.x - before.x,
      y: y + this.centre.y - before.y,
      scale: this.#wantedScale(),
    });
  }

  /** Keeps the point `about` where it is. 0 shows the whole board. */
  zoomTo(scale: number, about: Point = this.centre): void {
    this.#zoom = scale <= this.fit ? 0 : Math.min(scale, this.largestScale);
    const next = this.#wantedScale();
    const growth = next / this.#goal.scale;
    const { x, y } = this.#goal;
    this.#aim({ x: about.x + (x - about.x) * growth, y: about.y + (y - about.y) * growth, scale: next });
  }

  zoomBy(factor: number, about?: Point): void {
    this.zoomTo(Math.max(this.#zoom, this.fit) * factor, about);
  }

  panBy({ x, y }: Point): void {
    this.#aim({ ...this.#goal, x: this.#goal.x + x, y: this.#goal.y + y });
  }

  /** Pans as little as brings a point of the board, and `reach` units round it, into the window. */
  reveal(point: Point, reach: number): void {
    const { x, y, scale } = this.#goal;
    const shift = (at: number, length: number): number => {
      const room = Math.min(reach * scale + MARGIN, length / 2);
      return clamp(at, room, length - room) - at;
    };
    this.panBy({
      x: shift(x + point.x * scale, this.#window.width),
      y: shift(y + point.y * scale, this.#window.height),
    });
  }

  /** Pans a point of the board as near to the middle of the window as it will go. */
  centreOn(point: Point): void {
    const { scale } = this.#goal;
    this.#aim({ x: this.centre.x - point.x * scale, y: this.centre.y - point.y * scale, scale });
  }

  fling(velocity: Point): void {
    this.#velocity = velocity;
  }

  /** Ends any glide at its goal, and any fling where it is. */
  settle(): void {
    this.#shown = this.#goal;
    this.#velocity = undefined;
  }

  /** Lets time pass. Returns whether the camera is still moving. */
  step(ms: number): boolean {
    if (this.#velocity) return this.#coast(this.#velocity, ms);
    const [from, to] = [this.#shown, this.#goal];
    const left = Math.exp(-ms / GLIDE_MS);
    const gap = Math.max(
      Math.abs(from.x - to.x),
      Math.abs(from.y - to.y),
      Math.abs(from.scale - to.scale) * 10,
    );
    const between = (key: keyof Framing): number => to[key] + (from[key] - to[key]) * left;
    this.#shown = gap * left < 0.5 ? to : { x: between('x'), y: between('y'), scale: between('scale') };
    return this.#shown !== to;
  }

  #coast({ x, y }: Point, ms: number): boolean {
    const left = Math.exp(-ms / FLING_MS);
    const before = this.#goal;
    this.panBy({ x: x * ms, y: y * ms });
    const stopped = Math.hypot(x, y) * left < 0.03 || (ms > 0 && this.#goal === before);
    this.settle();
    if (!stopped) this.fling({ x: x * left, y: y * left });
    return !stopped;
  }

  #wantedScale(): number {
    return Math.max(this.#snap(this.#zoom), this.fit);
  }

  /** A whole number of device pixels to the unit keeps every line sharp and even. */
  #snap(scale: number): number {
    return scale < SMALLEST_SNAPPED ? scale : Math.floor(scale * this.#density + 1e-6) / this.#density;
  }

  /** A side that fits is centred. One that does not cannot be pulled away from the window's edge. */
  #aim({ x, y, scale }: Framing): void {
    const place = (at: number, board: number, window: number): number => {
      const spare = window - board * scale;
      return spare >= 2 * MARGIN ? spare / 2 : clamp(at, spare - MARGIN, MARGIN);
    };
    const goal = {
      x: place(x, this.#board.width, this.#window.width),
      y: place(y, this.#board.height, this.#window.height),
      scale,
    };
    if (goal.x !== this.#goal.x || goal.y !== this.#goal.y || scale !== this.#goal.scale) this.#goal = goal;
  }
}
