import { toBase64 } from '../../core/base64.ts';
import type { Rect } from '../../kits/hex/index.ts';
import type { Sheet } from '../document/sheet.ts';
import { opacityOf } from '../drawing/colours.ts';
import { FULL_DETAIL } from '../drawing/draw.ts';
import { placeNames } from '../drawing/names/place.ts';
import type { Colour, Ink, Lettering, PenPath, MapPen, Stamp } from '../drawing/pen.ts';
import { PackedSheet } from '../drawing/packed-sheet.ts';
import type { Raster } from '../drawing/raster.ts';
import { inOwnDirection } from '../drawing/text.ts';
import { checkHexSize, headingOf, type PictureOptions, styled } from './picture.ts';
import { posterOf } from './poster.ts';

/** To the hex. Whole numbers of these are fine enough for print, and short to write. */
const UNITS = 200;

export function writeSvg(sheet: Sheet, options: PictureOptions = {}): string {
  const { hexPixels = 64, numbers = true, legend = true } = options;
  checkHexSize(hexPixels, 2, 512, 'pixels');
  const packed = new PackedSheet(styled(sheet, options));
  const poster = posterOf(packed, legend);
  const pen = new SvgPen();
  poster.draw(pen, poster.box, { scale: FULL_DETAIL, numbers, names: placeNames(packed, FULL_DETAIL, true) });
  const { x, y, width, height } = poster.box;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"` +
      ` width="${Math.round(width * hexPixels)}" height="${Math.round(height * hexPixels)}" viewBox="${[x, y, width, height].map(units).join(' ')}"` +
      ` fill="none" stroke-linecap="round" stroke-linejoin="round" font-family="Literata,Georgia,'Times New Roman',serif">`,
    `<title>${escaped(headingOf(sheet))}</title>`,
    pen.finish(),
    '</svg>\n',
  ].join('\n');
}

class SvgPen implements MapPen {
  readonly #definitions: string[] = [];
  readonly #body: string[] = [];
  readonly #stamps = new Map<Stamp, string>();
  readonly #pictures = new Map<Raster, string>();
  /** The attributes of the open group, which a run of like texts shares. */
  #group = '';

  fill(path: PenPath, colour: Colour): void {
    if (!path.empty) this.#add(`<path${paint('fill', colour)} d="${dataOf(path)}"/>`);
  }

  wipe(path: PenPath, paper: Colour): void {
    this.fill(path, paper);
  }

  within(path: PenPath, draw: () => void): void {
    if (path.empty) return;
    this.#add(`<g clip-path="url(#${this.#define('clipPath', `><path d="${dataOf(path)}"/></clipPath>`)})">`);
    draw();
    this.#add('</g>');
  }

  stroke(path: PenPath, ...inks: Ink[]): void {
    if (path.empty) return;
    if (inks.length === 1) return this.#add(`<path${inked(inks[0]!)} d="${dataOf(path)}"/>`);
    const id = this.#define('path', `d="${dataOf(path)}"/>`);
    for (const ink of inks) this.#add(`<use xlink:href="#${id}"${inked(ink)}/>`);
  }

  stamp(stamp: Stamp, x: number, y: number): void {
    if (!this.#stamps.has(stamp)) {
      const parts = stamp.map(
        ({ path, fill, ink }) =>
          `<path${fill ? paint('fill', fill) : ''}${ink ? inked(ink, 5) : ''} d="${dataOf(path, 5)}"/>`,
      );
      // Its details are small, so it is written five times as large.
      this.#stamps.set(stamp, this.#define('g', `transform="scale(.2)">${parts.join('')}</g>`));
    }
    this.#add(`<use xlink:href="#${this.#stamps.get(stamp)}" x="${units(x)}" y="${units(y)}"/>`);
  }

  picture(raster: Raster, { x, y, width, height }: Rect, within?: PenPath): void {
    if (!this.#pictures.has(raster)) {
      const file = `data:${raster.type};base64,${toBase64(raster.bytes)}`;
      const image = `width="${raster.width}" height="${raster.height}" xlink:href="${file}"/>`;
      this.#pictures.set(raster, this.#define('image', image));
    }
    const stretch = [width / raster.width, height / raster.height].map((each) =>
      (each * UNITS).toPrecision(5),
    );
    const use = `<use xlink:href="#${this.#pictures.get(raster)}" transform="translate(${units(x)} ${units(y)})scale(${stretch.join(' ')})"/>`;
    if (within) this.within(within, () => this.#add(use));
    else this.#add(use);
  }

  write(text: string, x: number, y: number, { face, size, colour, align, halo, spacing }: Lettering): void {
    const font = `${face === 'italic' ? 'font-style="italic"' : 'font-weight="600"'} font-size="${units(size)}"${spacing ? ` letter-spacing="${units(spacing * size)}"` : ''}`;
    const look = `${font} text-anchor="${align}"${paint('fill', colour)}${halo ? `${inked(halo)} paint-order="stroke"` : ''}`;
    this.#add(`<text x="${units(x)}" y="${units(y)}">${escaped(inOwnDirection(text))}</text>`, look);
  }

  finish(): string {
    this.#enter('');
    return ['<defs>', ...this.#definitions, '</defs>', this.#body.join('\n')].join('\n');
  }

  #define(element: string, rest: string): string {
    const id = `d${this.#definitions.length}`;
    this.#definitions.push(`<${element} id="${id}" ${rest}`);
    return id;
  }

  #add(element: string, group = ''): void {
    this.#enter(group);
    this.#body.push(element);
  }

  #enter(group: string): void {
    if (group === this.#group) return;
    if (this.#group) this.#body.push('</g>');
    if (group) this.#body.push(`<g ${group}>`);
    this.#group = group;
  }
}

function units(length: number): number {
  return Math.round(length * UNITS);
}

function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** Drawing programs do not all read a colour with four parts. */
function paint(what: 'fill' | 'stroke', colour: Colour): string {
  const opacity = opacityOf(colour);
  return ` ${what}="${colour.slice(0, 7)}"${opacity < 1 ? ` ${what}-opacity="${opacity.toFixed(2)}"` : ''}`;
}

function inked({ colour, width, dashes }: Ink, times = 1): string {
  const pattern = dashes
    ? ` stroke-dasharray="${dashes.map((each) => (each * UNITS).toFixed(2)).join(' ')}"`
    : '';
  return `${paint('stroke', colour)} stroke-width="${Number((width * times * UNITS).toFixed(1))}"${pattern}`;
}

/** Each step is relative to the last point as it was rounded, so that errors do not add up. */
function dataOf(path: PenPath, times = 1): string {
  const steps: string[] = [];
  let [atX, atY, startX, startY, last] = [0, 0, 0, 0, ''];
  const to = (x: number, y: number): string => `${units(x * times) - atX} ${units(y * times) - atY}`;
  const step = (command: string, x: number, y: number, via = ''): void => {
    steps.push((command === last && command !== 'm' ? ' ' : command) + via + to(x, y));
    [atX, atY, last] = [units(x * times), units(y * times), command];
  };
  path.trace({
    moveTo(x, y) {
      step('m', x, y);
      [startX, startY] = [atX, atY];
    },
    lineTo: (x, y) => step('l', x, y),
    quadraticCurveTo: (viaX, viaY, x, y) => step('q', x, y, `${to(viaX, viaY)} `),
    closePath() {
      steps.push('z');
      [atX, atY, last] = [startX, startY, 'z'];
    },
  });
  return steps.join('').replaceAll(' -', '-');
}
