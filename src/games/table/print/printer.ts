// What every part of a print shares: the pages, the pictures, and the look of a page. Lengths are millimetres.
import { BadInput } from '../../../core/bad-input.ts';
import { phrase } from '../../../core/language.ts';
import type { Rect } from '../../../kits/hex/index.ts';
import { drawFace } from '../../../maps/counters/draw-face.ts';
import type { CounterFace } from '../../../maps/counters/portable/face.ts';
import { INK } from '../../../maps/drawing/colours.ts';
import type { MapPen } from '../../../maps/drawing/pen.ts';
import type { Raster } from '../../../maps/drawing/raster.ts';
import { inOwnDirection, printable, readsFromRight, widthOf } from '../../../maps/drawing/text.ts';
import { IN_MM } from '../../../maps/pictures/pdf/front.ts';
import type { Page, Pages } from '../../../maps/pictures/pdf/pages.ts';
import { MARGIN } from '../../../maps/pictures/pdf/sheets.ts';
import { type Size, type Table } from '../rules/table.ts';

const MOST_PAGES = 1000;
/** Where a page's content starts, under its heading. */
export const TOP = 18;

export class Printer {
  readonly table: Table;
  readonly paper: Size;
  readonly warnings: string[] = [];
  readonly #pages: Pages;
  readonly #rasters: ReadonlyMap<string, Raster>;

  constructor(
    table: Table,
    [width, height]: readonly [number, number],
    pages: Pages,
    rasters: ReadonlyMap<string, Raster>,
  ) {
    this.table = table;
    this.paper = { width, height };
    this.#pages = pages;
    this.#rasters = rasters;
  }

  /** With no heading, the page is left bare. */
  add(size: Size, heading: string | undefined, compose: (page: Page) => void): void {
    if (this.#pages.count >= MOST_PAGES)
      throw new BadInput(
        phrase('it would take more than {most} pages. Print fewer parts at a time', { most: MOST_PAGES }),
      );
    this.#pages.add(size.width, size.height, (page) => {
      compose(page);
      if (heading === undefined) return;
      const text = `${printable(this.table.name)} · ${inOwnDirection(printable(heading))}`;
      const fitted = Math.min(4, (size.width - 2 * MARGIN) / widthOf(text));
      const [x, align] = readsFromRight(text)
        ? [size.width - MARGIN, 'end' as const]
        : [MARGIN, 'start' as const];
      page(IN_MM, (pen) => pen.write(text, x, 10.5, { face: 'upright', size: fitted, colour: INK, align }));
    });
  }

  /** Says whether it has the picture. */
  picture(pen: MapPen, id: string, box: Rect): boolean {
    const raster = this.#rasters.get(id);
    if (raster) pen.picture(raster, box);
    return raster !== undefined;
  }

  face(pen: MapPen, face: CounterFace, box: Rect, edge: boolean): void {
    drawFace(pen, face, box, { edge, picture: (id, within) => this.picture(pen, id, within) });
  }
}
