// Pages to draw on, and the fonts, stamps and opacities that they share.
import type { Box } from '../../../kits/hex/index.ts';
import { channelsOf, opacityOf } from '../../drawing/colours.ts';
import {
  type Colour,
  drawStamp,
  type Face,
  type Ink,
  type Lettering,
  type Path,
  type Pen,
  type Stamp,
  STAMP_REACH,
} from '../../drawing/pen.ts';
import { type FontFiles, SHARE_BEFORE } from '../../drawing/text.ts';
import type { Picture } from '../picture.ts';
import { decimal, PdfFile, utf16 } from './file.ts';
import { PdfFont } from './font.ts';

const POINTS_PER_MM = 72 / 25.4;
/** A pen's lengths are written as whole thousandths. */
const UNITS = 1000;

/** Where a drawing goes on a page. */
type Placing = {
  /** The millimetres in one of its units. */
  readonly mm: number;
  /** Where its 0,0 falls, in millimetres from the page's top left corner. */
  readonly x: number;
  readonly y: number;
  /** In millimetres. */
  readonly clip?: Box;
};
export type Page = (placing: Placing, draw: (pen: Pen) => void) => void;

export class Pages {
  readonly fonts: Readonly<Record<Face, PdfFont>>;
  readonly #file = new PdfFile();
  readonly #tree = this.#file.reserve();
  readonly #resources = this.#file.reserve();
  readonly #pages: string[] = [];
  readonly #stamps = new Map<Stamp, { name: string; form: string }>();
  readonly #opacities = new Set<number>();

  constructor(files: FontFiles) {
    this.fonts = { upright: new PdfFont(files.upright), italic: new PdfFont(files.italic) };
  }

  get count(): number {
    return this.#pages.length;
  }

  /** The size is in millimetres. */
  add(width: number, height: number, compose: (page: Page) => void): void {
    const points = (mm: number): string => decimal(mm * POINTS_PER_MM);
    const content = ['1 J 1 j'];
    compose(({ mm, x, y, clip }, draw) => {
      const unit = decimal((mm * POINTS_PER_MM) / UNITS, 9);
      content.push('q');
      if (clip)
        content.push(`${[clip.x, height - clip.y, clip.width, -clip.height].map(points).join(' ')} re W n`);
      content.push(`${unit} 0 0 -${unit} ${points(x)} ${points(height - y)} cm`);
      draw(new PdfPen(this, content));
      content.push('Q');
    });
    const stream = this.#file.addStream(content.join('\n'));
    this.#pages.push(
      this.#file.add(
        `<</Type/Page/Parent ${this.#tree}/MediaBox[0 0 ${points(width)} ${points(height)}]/Resources ${this.#resources}/Contents ${stream}>>`,
      ),
    );
  }

  nameOfStamp(stamp: Stamp): string {
    if (!this.#stamps.has(stamp)) {
      const content = ['1 J 1 j'];
      drawStamp(new PdfPen(this, content), stamp);
      const reach = units(STAMP_REACH);
      const entries = `/Type/XObject/Subtype/Form/BBox[-${reach} -${reach} ${reach} ${reach}]/Resources ${this.#resources}`;
      this.#stamps.set(stamp, {
        name: `/S${this.#stamps.size}`,
        form: this.#file.addStream(content.join('\n'), entries),
      });
    }
    return this.#stamps.get(stamp)!.name;
  }

  nameOfOpacity(percent: number): string {
    this.#opacities.add(percent);
    return `/O${percent}`;
  }

  /** The first `front` pages are numbered i, ii…, so that a reader's page numbers are those of the sheets. */
  finish(title: string, front: number): Picture['bytes'] {
    const file = this.#file;
    const fonts = Object.entries(this.fonts).flatMap(([face, font]) =>
      font.used ? `/${face} ${font.embed(file, face.toUpperCase().slice(0, 6))}` : [],
    );
    const stamps = Array.from(this.#stamps.values(), ({ name, form }) => `${name} ${form}`);
    const opacities = Array.from(
      this.#opacities,
      (percent) => `/O${percent}<</ca ${percent / 100}/CA ${percent / 100}>>`,
    );
    file.set(
      this.#resources,
      `<</Font<<${fonts.join('')}>>/XObject<<${stamps.join('')}>>/ExtGState<<${opacities.join('')}>>>>`,
    );
    file.set(this.#tree, `<</Type/Pages/Count ${this.count}/Kids[${this.#pages.join(' ')}]>>`);
    const labels = front > 0 ? `/PageLabels<</Nums[0<</S/r>>${front}<</S/D>>]>>` : '';
    return file.finish(
      file.add(`<</Type/Catalog/Pages ${this.#tree}${labels}/ViewerPreferences<</PrintScaling/None>>>>`),
      file.add(`<</Title<feff${utf16(title)}>/Creator(Pastimery)>>`),
    );
  }
}

class PdfPen implements Pen {
  readonly #pages: Pages;
  readonly #content: string[];
  readonly #last = { rg: '', RG: '', opacity: 100 };

  constructor(pages: Pages, content: string[]) {
    this.#pages = pages;
    this.#content = content;
  }

  fill(path: Path, colour: Colour): void {
    if (path.empty) return;
    this.#dip('rg', colour);
    this.#content.push(`${operatorsOf(path)}f`);
  }

  wipe(path: Path): void {
    this.fill(path, '#ffffff');
  }

  stroke(path: Path, ...inks: Ink[]): void {
    if (path.empty) return;
    const operators = operatorsOf(path);
    for (const { colour, width } of inks) {
      this.#dip('RG', colour);
      this.#content.push(`${units(width)} w ${operators}S`);
    }
  }

  stamp(stamp: Stamp, x: number, y: number): void {
    this.#fade(100);
    this.#content.push(`q 1 0 0 1 ${units(x)} ${units(y)} cm${this.#pages.nameOfStamp(stamp)} Do Q`);
  }

  write(text: string, x: number, y: number, { face, size, colour, align, halo }: Lettering): void {
    if (text === '') return;
    const { shown, width } = this.#pages.fonts[face].run(text);
    const left = x - width * size * SHARE_BEFORE[align];
    const letters = `BT/${face} 1 Tf ${units(size)} 0 0 -${units(size)} ${units(left)} ${units(y)} Tm[${shown}]TJ ET`;
    if (halo) {
      this.#dip('RG', halo.colour);
      // The halo is marked as saying nothing, so that a search finds each name once.
      this.#content.push(`/Span<</ActualText()>>BDC ${units(halo.width)} w 1 Tr ${letters} 0 Tr EMC`);
    }
    this.#dip('rg', colour);
    this.#content.push(letters);
  }

  #dip(operator: 'rg' | 'RG', colour: Colour): void {
    this.#fade(Math.round(100 * opacityOf(colour)));
    if (colour === this.#last[operator]) return;
    this.#last[operator] = colour;
    this.#content.push(
      `${channelsOf(colour)
        .map((value) => decimal(value / 255))
        .join(' ')} ${operator}`,
    );
  }

  #fade(percent: number): void {
    if (percent !== this.#last.opacity) this.#content.push(`${this.#pages.nameOfOpacity(percent)} gs`);
    this.#last.opacity = percent;
  }
}

function units(length: number): number {
  return Math.round(length * UNITS);
}

function operatorsOf(path: Path): string {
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
