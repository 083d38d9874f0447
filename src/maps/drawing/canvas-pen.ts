import type { Rect } from '../../kits/hex/index.ts';
import {
  type Colour,
  drawStamp,
  type Ink,
  type Lettering,
  type PenPath,
  type MapPen,
  type Stamp,
  STAMP_REACH,
  type Tracer,
} from './pen.ts';
import type { Raster } from './raster.ts';
import type { Surface } from './surface.ts';
import { fontOf, inOwnDirection, isHexNumber } from './text.ts';

/** A picture that is drawn no larger than this, in pixels, is kept at that size. */
const LARGEST_KEPT = 512 * 512;

/** Makes a clear canvas in memory. */
export type NewSurface = (width: number, height: number) => Surface;

/** Stamps as small images, at one scale. Copying one is many times quicker than drawing its curves. */
export class Sprites {
  /** Pixels to the hex. */
  readonly scale: number;
  /** Pixels from a sprite's edge to its middle. */
  readonly reach: number;
  readonly #newSurface: NewSurface;
  readonly #images = new WeakMap<Stamp, object>();
  readonly #pictures = new WeakMap<Raster, Map<string, object>>();
  readonly #figures = new Map<string, object>();

  constructor(scale: number, newSurface: NewSurface) {
    this.#newSurface = newSurface;
    this.scale = scale;
    this.reach = Math.ceil(STAMP_REACH * scale);
  }

  of(stamp: Stamp): object {
    let image = this.#images.get(stamp);
    if (image === undefined) {
      const context = this.#newSurface(2 * this.reach, 2 * this.reach);
      drawStamp(new CanvasPen(context, this, this.reach, this.reach), stamp);
      this.#images.set(stamp, (image = context.canvas));
    }
    return image;
  }

  /** A picture to draw at so many pixels, which a small one already has. Undefined if it is not decoded. */
  picture(raster: Raster, width: number, height: number): object | undefined {
    const sizes = this.#pictures.get(raster) ?? new Map<string, object>();
    this.#pictures.set(raster, sizes);
    const whole = sizes.get('') ?? raster.image ?? this.#fromPixels(raster);
    if (!whole) return undefined;
    sizes.set('', whole);
    if (width * height > LARGEST_KEPT) return whole;
    const key = `${width} ${height}`;
    if (!sizes.has(key)) {
      const context = this.#newSurface(width, height);
      context.imageSmoothingQuality = 'high';
      context.drawImage(whole, 0, 0, width, height);
      sizes.set(key, context.canvas);
    }
    return sizes.get(key);
  }

  #fromPixels({ width, height, pixels }: Raster): object | undefined {
    if (!pixels) return undefined;
    const context = this.#newSurface(width, height);
    const image = context.createImageData(width, height);
    image.data.set(pixels);
    context.putImageData(image, 0, 0);
    return context.canvas;
  }

  /** Half of a hex's number, against the sprite's right or left edge. A map has many numbers but few halves. */
  figures(digits: string, lettering: Lettering, align: 'start' | 'end'): object {
    const key = `${digits} ${align} ${lettering.size} ${lettering.colour}`;
    let image = this.#figures.get(key);
    if (image === undefined) {
      const { width, height, baseline } = this.roomFor(lettering);
      const context = this.#newSurface(width, height);
      new CanvasPen(context, this, align === 'end' ? width : 0, baseline).write(digits, 0, 0, {
        ...lettering,
        align,
      });
      this.#figures.set(key, (image = context.canvas));
    }
    return image;
  }

  /** The pixels that three figures take. */
  roomFor({ size }: Lettering): { width: number; height: number; baseline: number } {
    const baseline = Math.ceil(0.8 * size * this.scale);
    return { width: Math.ceil(2 * size * this.scale), height: baseline + 2, baseline };
  }
}

/** It works in pixels, with no transform: a canvas has only 24 bits for a place, and sets tiny letters badly. */
export class CanvasPen implements MapPen {
  /** Whether bare paper is left transparent. */
  seeThrough = false;
  readonly #context: Surface;
  readonly #sprites: Sprites;
  readonly #x: number;
  readonly #y: number;
  readonly #tracer: Tracer;
  #font = '';

  /** The plane's 0,0 falls at the pixel x, y. */
  constructor(context: Surface, sprites: Sprites, x: number, y: number) {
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
    // Even a canvas in memory takes the page's direction, which would turn `Rome 2` round in Arabic.
    context.direction = 'ltr';
  }

  fill(path: PenPath, colour: Colour): void {
    if (path.empty) return;
    this.#trace(path);
    this.#context.fillStyle = colour;
    this.#context.fill();
  }

  wipe(path: PenPath, paper: Colour): void {
    if (this.seeThrough) this.#context.globalCompositeOperation = 'destination-out';
    this.fill(path, paper);
    this.#context.globalCompositeOperation = 'source-over';
  }

  within(path: PenPath, draw: () => void): void {
    if (path.empty) return;
    const font = this.#font;
    this.#context.save();
    this.#trace(path);
    this.#context.clip();
    draw();
    this.#context.restore();
    this.#font = font;
  }

  stroke(path: PenPath, ...inks: Ink[]): void {
    if (path.empty || inks.length === 0) return;
    this.#trace(path);
    for (const ink of inks) {
      this.#dip(ink);
      if (ink.dashes) this.#context.setLineDash(ink.dashes.map((length) => length * this.#sprites.scale));
      this.#context.stroke();
      if (ink.dashes) this.#context.setLineDash([]);
    }
  }

  stamp(stamp: Stamp, x: number, y: number): void {
    const { reach } = this.#sprites;
    this.#context.drawImage(
      this.#sprites.of(stamp),
      this.#pixel(this.#x, x) - reach,
      this.#pixel(this.#y, y) - reach,
    );
  }

  picture(raster: Raster, box: Rect, within?: PenPath): void {
    const context = this.#context;
    const pixels = (length: number): number => Math.max(1, Math.round(length * this.#sprites.scale));
    const [width, height] = [pixels(box.width), pixels(box.height)];
    const image = this.#sprites.picture(raster, width, height);
    if (!image) return;
    const draw = (): void =>
      context.drawImage(image, this.#pixel(this.#x, box.x), this.#pixel(this.#y, box.y), width, height);
    if (within) this.within(within, draw);
    else draw();
  }

  write(text: string, x: number, y: number, lettering: Lettering): void {
    const { face, size, colour, align, halo, spacing } = lettering;
    if (isHexNumber(text, lettering)) return this.#writeNumber(text, x, y, lettering);
    const context = this.#context;
    const { scale } = this.#sprites;
    const font = fontOf(face, size * scale);
    if (font !== this.#font) context.font = this.#font = font;
    context.textAlign = align === 'middle' ? 'center' : align === 'start' ? 'left' : 'right';
    const [left, top] = [this.#x + x * scale, this.#y + y * scale];
    if (spacing) context.letterSpacing = `${(spacing * size * scale).toFixed(2)}px`;
    const words = inOwnDirection(text);
    if (halo) {
      this.#dip(halo);
      context.strokeText(words, left, top);
    }
    context.fillStyle = colour;
    context.fillText(words, left, top);
    if (spacing) context.letterSpacing = '0px';
  }

  #writeNumber(digits: string, x: number, y: number, lettering: Lettering): void {
    const sprites = this.#sprites;
    const { width, baseline } = sprites.roomFor(lettering);
    const half = digits.length / 2;
    const middle = this.#pixel(this.#x, x);
    const top = this.#pixel(this.#y, y) - baseline;
    this.#context.drawImage(sprites.figures(digits.slice(0, half), lettering, 'end'), middle - width, top);
    this.#context.drawImage(sprites.figures(digits.slice(half), lettering, 'start'), middle, top);
  }

  /** The nudge makes a place that is halfway between pixels round the same way in every tile. */
  #pixel(origin: number, at: number): number {
    return Math.round(origin + at * this.#sprites.scale + 1e-4);
  }

  #trace(path: PenPath): void {
    this.#context.beginPath();
    path.trace(this.#tracer);
  }

  #dip({ colour, width }: Ink): void {
    this.#context.strokeStyle = colour;
    this.#context.lineWidth = width * this.#sprites.scale;
  }
}
