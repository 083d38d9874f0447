import type { Font } from 'fontkit/core';
import { PAPER } from '../../drawing/colours.ts';
import {
  type Colour,
  drawStamp,
  type Face,
  type Ink,
  type Lettering,
  Path,
  type Pen,
  type Stamp,
  STAMP_REACH,
} from '../../drawing/pen.ts';
import { type FontFiles, isHexNumber, SHARE_BEFORE } from '../../drawing/text.ts';
import { openFont } from '../open-font.ts';
import type { Easel } from '../png.ts';
import { Raster, type Sprite } from './raster.ts';
import type { Segments } from './stroker.ts';

/** Pixels by which straight pieces may miss a curve. */
const TOLERANCE = 0.15;
/** In pixels. */
const KERNED = 32;

/** For where there is no canvas. */
export function rasterEasel(files: FontFiles, width: number, height: number, scale: number): Easel {
  const raster = new Raster(width, height);
  const kit = new Kit(files, scale);
  return {
    pen: (x, y) => new RasterPen(raster, kit, x, y),
    pixels: () => raster.pixels,
  };
}

/** What is prepared once for a whole picture. */
class Kit {
  readonly scale: number;
  /** Pixels from a sprite's edge to its middle. */
  readonly reach: number;
  readonly #fonts: Readonly<Record<Face, Font>>;
  readonly #pad: Raster;
  readonly #sprites = new Map<Stamp, Sprite>();
  readonly #figures = new Map<Lettering, Record<'start' | 'end', Map<string, Stamp>>>();

  constructor(files: FontFiles, scale: number) {
    this.scale = scale;
    this.reach = Math.ceil(STAMP_REACH * scale);
    this.#fonts = { upright: openFont(files.upright), italic: openFont(files.italic) };
    this.#pad = new Raster(2 * this.reach, 2 * this.reach);
  }

  sprite(stamp: Stamp): Sprite {
    if (!this.#sprites.has(stamp)) {
      drawStamp(new RasterPen(this.#pad, this, this.reach, this.reach), stamp);
      this.#sprites.set(stamp, this.#pad.takeSprite());
    }
    return this.#sprites.get(stamp)!;
  }

  /** Half of a hex's number. A map has many numbers but few halves. */
  figures(digits: string, lettering: Lettering, align: 'start' | 'end'): Stamp {
    if (!this.#figures.has(lettering)) this.#figures.set(lettering, { start: new Map(), end: new Map() });
    const known = this.#figures.get(lettering)![align];
    if (!known.has(digits))
      known.set(digits, [
        { path: this.outline(digits, 0, 0, { ...lettering, align }), fill: lettering.colour },
      ]);
    return known.get(digits)!;
  }

  outline(text: string, x: number, y: number, { face, size, align }: Lettering): Path {
    const font = this.#fonts[face];
    // Shaping is slow. It is needed to place a loose accent, and to kern letters that are large enough to show it.
    const shaped = size * this.scale >= KERNED || /\p{M}|\p{Cf}/u.test(text) ? font.layout(text) : undefined;
    const glyphs = shaped?.glyphs ?? font.glyphsForString(text);
    const positions =
      shaped?.positions ?? glyphs.map((glyph) => ({ xAdvance: glyph.advanceWidth, xOffset: 0, yOffset: 0 }));
    const advanceWidth = positions.reduce((sum, { xAdvance }) => sum + xAdvance, 0);
    const unit = size / font.unitsPerEm;
    const path = new Path();
    let pen = -advanceWidth * SHARE_BEFORE[align];
    for (const [index, glyph] of glyphs.entries()) {
      const { xAdvance, xOffset, yOffset } = positions[index]!;
      const across = (at = 0): number => x + (pen + xOffset + at) * unit;
      const down = (at = 0): number => y - (yOffset + at) * unit;
      for (const { command, args } of glyph.path.commands) {
        if (command === 'moveTo') path.move(across(args[0]), down(args[1]));
        else if (command === 'lineTo') path.line(across(args[0]), down(args[1]));
        else if (command === 'closePath') path.close();
        // TrueType has no cubic curves.
        else path.curve(across(args[0]), down(args[1]), across(args[2]), down(args[3]));
      }
      pen += xAdvance;
    }
    return path;
  }
}

class RasterPen implements Pen {
  readonly #raster: Raster;
  readonly #kit: Kit;
  readonly #x: number;
  readonly #y: number;

  /** The plane's 0,0 falls at the pixel x, y. */
  constructor(raster: Raster, kit: Kit, x: number, y: number) {
    this.#raster = raster;
    this.#kit = kit;
    this.#x = x;
    this.#y = y;
  }

  fill(path: Path, colour: Colour): void {
    this.#raster.fill(this.#flatten(path, true), colour);
  }

  wipe(path: Path): void {
    this.fill(path, PAPER);
  }

  stroke(path: Path, ...inks: Ink[]): void {
    if (path.empty || inks.length === 0) return;
    const inPixels = inks.map(({ colour, width }) => ({ colour, width: width * this.#kit.scale }));
    this.#raster.stroke(this.#flatten(path, false), inPixels);
  }

  stamp(stamp: Stamp, x: number, y: number): void {
    const { scale, reach } = this.#kit;
    // The nudge makes a place that is halfway between pixels round the same way in every strip.
    this.#raster.copy(
      this.#kit.sprite(stamp),
      Math.round(this.#x + x * scale + 1e-4) - reach,
      Math.round(this.#y + y * scale + 1e-4) - reach,
    );
  }

  write(text: string, x: number, y: number, lettering: Lettering): void {
    if (isHexNumber(text, lettering)) {
      this.stamp(this.#kit.figures(text.slice(0, text.length / 2), lettering, 'end'), x, y);
      this.stamp(this.#kit.figures(text.slice(text.length / 2), lettering, 'start'), x, y);
      return;
    }
    const outline = this.#kit.outline(text, x, y, lettering);
    if (lettering.halo) this.stroke(outline, lettering.halo);
    this.fill(outline, lettering.colour);
  }

  #flatten(path: Path, closed: boolean): Segments {
    const { scale } = this.#kit;
    const segments: number[] = [];
    const at = { x: 0.5, y: 0.5 };
    const start = { ...at };
    const lineTo = (x: number, y: number): void => {
      segments.push(this.#x + at.x * scale, this.#y + at.y * scale, this.#x + x * scale, this.#y + y * scale);
      at.x = x;
      at.y = y;
    };
    const closePath = (): void => {
      if (at.x !== start.x || at.y !== start.y) lineTo(start.x, start.y);
    };
    path.trace({
      lineTo,
      closePath,
      moveTo(x, y) {
        if (closed) closePath();
        start.x = at.x = x;
        start.y = at.y = y;
      },
      quadraticCurveTo(viaX, viaY, x, y) {
        const { x: fromX, y: fromY } = at;
        const bendX = fromX - 2 * viaX + x;
        const bendY = fromY - 2 * viaY + y;
        const pieces = Math.ceil(
          Math.sqrt((Math.sqrt(bendX * bendX + bendY * bendY) * scale) / (4 * TOLERANCE)),
        );
        for (let piece = 1; piece < pieces; piece++) {
          const share = piece / pieces;
          lineTo(
            fromX + share * (2 * (viaX - fromX) + share * bendX),
            fromY + share * (2 * (viaY - fromY) + share * bendY),
          );
        }
        lineTo(x, y);
      },
    });
    if (closed) closePath();
    return segments;
  }
}
