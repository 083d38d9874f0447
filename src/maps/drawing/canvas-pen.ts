import { PAPER } from './colours.ts';
import {
  type Colour,
  drawStamp,
  type Ink,
  type Lettering,
  type Path,
  type Pen,
  type Stamp,
  STAMP_REACH,
  type Tracer,
} from './pen.ts';
import { FONT_NAMES } from './text.ts';

/** The part of a 2D context that is used, which browsers and the command's canvas both have. */
export interface Context extends Tracer {
  readonly canvas: unknown;
  fillStyle: unknown;
  strokeStyle: unknown;
  lineWidth: number;
  lineCap: string;
  lineJoin: string;
  font: string;
  textAlign: string;
  globalCompositeOperation: string;
  beginPath(): void;
  fill(): void;
  stroke(): void;
  fillText(text: string, x: number, y: number): void;
  strokeText(text: string, x: number, y: number): void;
  drawImage(image: unknown, x: number, y: number): void;
}

/** Stamps as small images, at one scale. Copying one is many times quicker than drawing its curves. */
export class Sprites {
  /** Pixels to the hex. */
  readonly scale: number;
  /** Pixels from a sprite's edge to its middle. */
  readonly reach: number;
  readonly #makeContext: (width: number, height: number) => Context;
  readonly #images = new WeakMap<Stamp, unknown>();

  constructor(scale: number, makeContext: (width: number, height: number) => Context) {
    this.scale = scale;
    this.reach = Math.ceil(STAMP_REACH * scale);
    this.#makeContext = makeContext;
  }

  of(stamp: Stamp): unknown {
    let image = this.#images.get(stamp);
    if (image === undefined) {
      const context = this.#makeContext(2 * this.reach, 2 * this.reach);
      drawStamp(new CanvasPen(context, this, this.reach, this.reach), stamp);
      this.#images.set(stamp, (image = context.canvas));
    }
    return image;
  }
}

/** It works in pixels, with no transform: a canvas has only 24 bits for a place, and sets tiny letters badly. */
export class CanvasPen implements Pen {
  /** Undefined leaves bare paper transparent. */
  paper: Colour | undefined = PAPER;
  readonly #context: Context;
  readonly #sprites: Sprites;
  readonly #x: number;
  readonly #y: number;
  readonly #tracer: Tracer;
  #font = '';

  /** The plane's 0,0 falls at the pixel x, y. */
  constructor(context: Context, sprites: Sprites, x: number, y: number) {
    const { scale } = sprites;
    this.#context = context;
    this.#sprites = sprites;
    this.#x = x;
    this.#y = y;
    this.#tracer = {
      moveTo: (toX, toY) => context.moveTo(x + toX * scale, y + toY * scale),
      lineTo: (toX, toY) => context.lineTo(x + toX * scale, y + toY * scale),
      quadraticCurveTo: (viaX, viaY, toX, toY) =>
        context.quadraticCurveTo(x + viaX * scale, y + viaY * scale, x + toX * scale, y + toY * scale),
      closePath: () => context.closePath(),
    };
    context.lineCap = context.lineJoin = 'round';
  }

  fill(path: Path, colour: Colour): void {
    if (path.empty) return;
    this.#trace(path);
    this.#context.fillStyle = colour;
    this.#context.fill();
  }

  wipe(path: Path): void {
    if (this.paper) return this.fill(path, this.paper);
    this.#context.globalCompositeOperation = 'destination-out';
    this.fill(path, PAPER);
    this.#context.globalCompositeOperation = 'source-over';
  }

  stroke(path: Path, ...inks: Ink[]): void {
    if (path.empty || inks.length === 0) return;
    this.#trace(path);
    for (const ink of inks) {
      this.#dip(ink);
      this.#context.stroke();
    }
  }

  stamp(stamp: Stamp, x: number, y: number): void {
    const { scale, reach } = this.#sprites;
    // The nudge makes a place that is halfway between pixels round the same way in every tile.
    const [left, top] = [Math.round(this.#x + x * scale + 1e-4), Math.round(this.#y + y * scale + 1e-4)];
    this.#context.drawImage(this.#sprites.of(stamp), left - reach, top - reach);
  }

  write(text: string, x: number, y: number, { face, size, colour, align, halo }: Lettering): void {
    const context = this.#context;
    const { scale } = this.#sprites;
    const font = `${(size * scale).toFixed(2)}px "${FONT_NAMES[face]}", serif`;
    if (font !== this.#font) context.font = this.#font = font;
    context.textAlign = align === 'middle' ? 'center' : align === 'start' ? 'left' : 'right';
    const [left, top] = [this.#x + x * scale, this.#y + y * scale];
    if (halo) {
      this.#dip(halo);
      context.strokeText(text, left, top);
    }
    context.fillStyle = colour;
    context.fillText(text, left, top);
  }

  #trace(path: Path): void {
    this.#context.beginPath();
    path.trace(this.#tracer);
  }

  #dip({ colour, width }: Ink): void {
    this.#context.strokeStyle = colour;
    this.#context.lineWidth = width * this.#sprites.scale;
  }
}
