// How a map is shared out among sheets of paper. Lengths are in millimetres.
import { BadInput, quote } from '../../../core/bad-input.ts';
import type { Box } from '../../../kits/hex/index.ts';
import type { Sheet } from '../../document/sheet.ts';
import { paperOf } from '../../drawing/survey.ts';
import { checkHexSize, type Paper, PAPERS, type PictureOptions } from '../picture.ts';

/** Printers cannot reach the outer half of it, and the marks are in the inner half. */
export const MARGIN = 12;
/** Neighbouring sheets both show a band this wide. */
export const OVERLAP = 10;
const MOST_SHEETS = 1000;
const HEX_MM = { least: 3, most: 150 };

export type PrintPlan = {
  readonly hexMm: number;
  readonly page: { readonly width: number; readonly height: number };
  readonly columns: number;
  readonly rows: number;
  /** The whole map, once it is put together. */
  readonly width: number;
  readonly height: number;
};

/** Quick. It turns the paper whichever way takes fewer sheets, and refuses a job of too many. */
export function planPdf(sheet: Sheet, { hexMm = 16, paper = 'a4' }: PictureOptions = {}): PrintPlan {
  checkHexSize(hexMm, HEX_MM.least, HEX_MM.most, 'mm');
  if (!Object.hasOwn(PAPERS, paper))
    throw new BadInput(`the paper must be ${Object.keys(PAPERS).join(' or ')}, not ${quote(paper)}`);
  const box = paperOf(sheet);
  const [width, height] = [box.width * hexMm, box.height * hexMm];
  const needed = (length: number, side: number): number =>
    Math.max(1, Math.ceil((length - OVERLAP) / (side - 2 * MARGIN - OVERLAP)));
  const turned = (across: number, down: number): PrintPlan => ({
    hexMm,
    width,
    height,
    page: { width: across, height: down },
    columns: needed(width, across),
    rows: needed(height, down),
  });
  const [short, long] = PAPERS[paper];
  const [upright, sideways] = [turned(short, long), turned(long, short)];
  const plan = sheetCount(sideways) < sheetCount(upright) ? sideways : upright;
  if (sheetCount(plan) > MOST_SHEETS)
    throw new BadInput(
      `${sheetCount(plan)} sheets is past the limit of ${MOST_SHEETS}. Choose smaller hexes or larger paper`,
    );
  return plan;
}

/** The largest hexes, in tenths of a millimetre, that put the whole map on one sheet. Undefined if none do. */
export function oneSheetMm(sheet: Sheet, paper: Paper): number | undefined {
  const { width, height } = paperOf(sheet);
  const [short, long] = PAPERS[paper];
  const mm = Math.min(
    (short - 2 * MARGIN) / Math.min(width, height),
    (long - 2 * MARGIN) / Math.max(width, height),
  );
  // Just under, so that a rounding error cannot ask for a second sheet.
  const rounded = Math.floor(10 * mm - 1e-6) / 10;
  return rounded < HEX_MM.least ? undefined : Math.min(rounded, HEX_MM.most);
}

export function sheetCount({ columns, rows }: PrintPlan): number {
  return columns * rows;
}

/** The part of the whole map that a sheet shows. Sheets count from 0, row by row. */
export function partOf({ page, columns, width, height }: PrintPlan, index: number): Box {
  const [across, down] = [page.width - 2 * MARGIN, page.height - 2 * MARGIN];
  const [x, y] = [(index % columns) * (across - OVERLAP), Math.floor(index / columns) * (down - OVERLAP)];
  return { x, y, width: Math.min(across, width - x), height: Math.min(down, height - y) };
}
