// Pages to draw on, and the stamps and pictures that they share.
import { type Image, PDFDocument, type Reference } from 'pdfkit';
import { toBytes } from 'pdfkit/output';
import { BadInput } from '../../../core/bad-input.ts';
import { phrase } from '../../../core/language.ts';
import type { Rect } from '../../../kits/hex/index.ts';
import { opacityOf } from '../../drawing/colours.ts';
import {
  type Colour,
  drawStamp,
  type Ink,
  type Lettering,
  type PenPath,
  type MapPen,
  type Stamp,
  STAMP_REACH,
} from '../../drawing/pen.ts';
import type { Raster } from '../../drawing/raster.ts';
import { type FontFiles, isHexNumber, SHARE_BEFORE } from '../../drawing/text.ts';
import type { Picture } from '../picture.ts';
import { PicturedText } from './pictured-text.ts';
import { plainPng } from './plain-png.ts';

const POINTS_PER_MM = 72 / 25.4;
/** A pen's lengths are written as whole thousandths. */
const UNITS = 1000;
const DAMAGED = phrase('a picture is cut off or damaged, and cannot be printed');

/** Where a drawing goes on a page. */
type Placing = {
  /** The millimetres in one of its units. */
  readonly mm: number;
  /** Where its 0,0 falls, in millimetres from the page's top left corner. */
  readonly x: number;
  readonly y: number;
  /** In millimetres. */
  readonly clip?: Rect;
};
export type Page = (placing: Placing, draw: (pen: MapPen) => void) => void;

/** What a file holds once, for all its pages. */
type Shared = {
  readonly stamps: Map<Stamp, Reference>;
  readonly pictures: Map<Raster, Image>;
  readonly text: PicturedText;
};

export class Pages {
  readonly #document: PDFDocument;
  readonly #shared: Shared;
  #count = 0;

  constructor(title: string, fonts: FontFiles) {
    this.#document = new PDFDocument({
      autoFirstPage: false,
      font: null,
      pdfVersion: '1.7',
      // With a fixed date, the same map gives the same file.
      info: { Title: title, Creator: 'Pastimery', CreationDate: new Date(0) },
    });
    this.#document.registerFont('upright', fonts.upright).registerFont('italic', fonts.italic);
    this.#shared = { stamps: new Map(), pictures: new Map(), text: new PicturedText(fonts) };
  }

  get count(): number {
    return this.#count;
  }

  /** Of the letters so far that could not be drawn. */
  get warnings(): string[] {
    return this.#shared.text.warnings;
  }

  /** The size is in millimetres. */
  add(width: number, height: number, compose: (page: Page) => void): void {
    const document = this.#document;
    this.#count++;
    document.addPage({ size: [width * POINTS_PER_MM, height * POINTS_PER_MM] });
    document.lineCap('round').lineJoin('round');
    compose(({ mm, x, y, clip }, draw) => {
      document.save().scale(POINTS_PER_MM);
      if (clip) document.rect(clip.x, clip.y, clip.width, clip.height).clip();
      // In two steps, because PDFKit keeps only six decimal places.
      document
        .translate(x, y)
        .scale(mm)
        .scale(1 / UNITS);
      draw(new PdfPen(document, this.#shared));
      document.restore();
    });
  }

  /** The first `front` pages are numbered i, ii…, so that a reader's page numbers are those of the sheets. */
  finish(front: number): Promise<Picture['bytes']> {
    const document = this.#document;
    // oxlint-disable-next-line no-underscore-dangle -- PDFKit has no option for either of these.
    const catalogue = document._root.data;
    catalogue.ViewerPreferences = document.ref({ PrintScaling: 'None' });
    if (front > 0) catalogue.PageLabels = { Nums: [0, { S: 'r' }, front, { S: 'D' }] };
    const bytes = toBytes(document);
    document.end();
    return bytes;
  }
}

class PdfPen implements MapPen {
  readonly #document: PDFDocument;
  readonly #shared: Shared;
  readonly #last = { fillColor: '', strokeColor: '', opacity: 1 };

  constructor(document: PDFDocument, shared: Shared) {
    this.#document = document;
    this.#shared = shared;
  }

  fill(path: PenPath, colour: Colour): void {
    if (path.empty) return;
    this.#dip('fillColor', colour);
    this.#document.addContent(`${operatorsOf(path)}f`);
  }

  wipe(path: PenPath): void {
    this.fill(path, '#ffffff');
  }

  within(path: PenPath, draw: () => void): void {
    if (path.empty) return;
    const last = { ...this.#last };
    this.#document.save().addContent(`${operatorsOf(path)}W n`);
    draw();
    this.#document.restore();
    Object.assign(this.#last, last);
  }

  stroke(path: PenPath, ...inks: Ink[]): void {
    if (path.empty) return;
    const operators = operatorsOf(path);
    for (const { colour, width, dashes } of inks) {
      this.#dip('strokeColor', colour);
      const dashed =
        dashes && `[${dashes.map((each) => (each * UNITS).toFixed(1)).join(' ')}] 0 d ${operators}S [] 0 d`;
      this.#document.lineWidth(units(width)).addContent(dashed ?? `${operators}S`);
    }
  }

  stamp(stamp: Stamp, x: number, y: number): void {
    const form = this.#shared.stamps.get(stamp) ?? this.#prepare(stamp);
    this.#fade(1);
    this.#document.page.xobjects[`S${form.id}`] = form;
    this.#document.addContent(`q 1 0 0 1 ${units(x)} ${units(y)} cm/S${form.id} Do Q`);
  }

  picture(raster: Raster, box: Rect, within?: PenPath): void {
    if (within) return this.within(within, () => this.picture(raster, box));
    const { x, y, width, height } = box;
    const document = this.#document;
    const { pictures } = this.#shared;
    this.#fade(1);
    const file = pictures.has(raster) || raster.type !== 'image/png' ? raster.bytes : plainPng(raster);
    if (!file) throw new BadInput(DAMAGED);
    try {
      if (!pictures.has(raster)) pictures.set(raster, document.openImage(file));
      document.image(pictures.get(raster)!, units(x), units(y), {
        width: units(width),
        height: units(height),
      });
    } catch {
      throw new BadInput(DAMAGED);
    }
  }

  write(words: string, x: number, y: number, lettering: Lettering): void {
    const { face, size, colour, align, halo, spacing = 0 } = lettering;
    // Such as the marks round the values in an Arabic message. PDFKit would give them a box or a space.
    const text = words.replaceAll(/\p{Default_Ignorable_Code_Point}/gu, '');
    if (text === '') return;
    const pictured = this.#shared.text.of(words, lettering);
    if (pictured) {
      const { raster, box } = pictured;
      return this.picture(raster, {
        x: x + box.x * size,
        y: y + box.y * size,
        width: box.width * size,
        height: box.height * size,
      });
    }
    const document = this.#document.font(face, units(size));
    // Shaping is slow, and PDFKit remembers what it has shaped. A map has many numbers but few halves.
    const half = text.length / 2;
    const parts = isHexNumber(text, lettering) ? [text.slice(0, half), text.slice(half)] : [text];
    const widths = parts.map((part) => document.widthOfString(part));
    const characterSpacing = units(spacing * size);
    const width = widths.reduce((sum, each) => sum + each) + characterSpacing * (text.length - 1);
    let left = Math.round(units(x) - width * SHARE_BEFORE[align]);
    const manner = { lineBreak: false, baseline: 'alphabetic', characterSpacing } as const;
    if (halo) {
      this.#dip('strokeColor', halo.colour);
      // The halo is marked as saying nothing, so that a search finds each name once.
      document.lineWidth(units(halo.width)).addContent('/Span<</ActualText()>>BDC');
      document.text(text, left, units(y), { ...manner, stroke: true }).addContent('EMC');
    }
    this.#dip('fillColor', colour);
    for (const [index, part] of parts.entries()) {
      document.text(part, left, units(y), manner);
      left += Math.round(widths[index]!);
    }
  }

  /** PDFKit draws only on pages, so for a moment the stamp's form stands in for the page's content. */
  #prepare(stamp: Stamp): Reference {
    const { page } = this.#document;
    const { content, resources } = page;
    const reach = units(STAMP_REACH);
    const form = this.#document.ref({
      Type: 'XObject',
      Subtype: 'Form',
      BBox: [-reach, -reach, reach, reach],
      Resources: resources,
    });
    page.content = form;
    this.#document.lineCap('round').lineJoin('round');
    drawStamp(new PdfPen(this.#document, this.#shared), stamp);
    page.content = content;
    form.end();
    this.#shared.stamps.set(stamp, form);
    return form;
  }

  #dip(use: 'fillColor' | 'strokeColor', colour: Colour): void {
    this.#fade(opacityOf(colour));
    if (colour !== this.#last[use]) this.#document[use](colour.slice(0, 7));
    this.#last[use] = colour;
  }

  #fade(opacity: number): void {
    if (opacity !== this.#last.opacity) this.#document.opacity(opacity);
    this.#last.opacity = opacity;
  }
}

function units(length: number): number {
  return Math.round(length * UNITS);
}

/** PDFKit's own `quadraticCurveTo` draws a curve of another shape. */
function operatorsOf(path: PenPath): string {
  let [operators, atX, atY] = ['', 0, 0];
  const point = (x: number, y: number): string => `${units(x)} ${units(y)}`;
  const step = (x: number, y: number, operator: string, before = ''): void => {
    operators += `${before}${point(x, y)} ${operator} `;
    [atX, atY] = [x, y];
  };
  path.trace({
    moveTo: (x, y) => step(x, y, 'm'),
    lineTo: (x, y) => step(x, y, 'l'),
    // PDF has only cubic curves. This one is the same shape.
    quadraticCurveTo: (viaX, viaY, x, y) =>
      step(
        x,
        y,
        'c',
        `${point((atX + 2 * viaX) / 3, (atY + 2 * viaY) / 3)} ${point((x + 2 * viaX) / 3, (y + 2 * viaY) / 3)} `,
      ),
    closePath: () => void (operators += 'h '),
  });
  return operators;
}
