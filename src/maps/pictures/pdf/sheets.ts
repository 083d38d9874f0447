// How a map is shared out among sheets of paper. Lengths are in millimetres.
import { BadInput, quote } from '../../../core/bad-input.ts';
import { phrase, t } from '../../../core/language.ts';
import { oneOf } from '../../../core/parser.ts';
import type { Rect } from '../../../kits/hex/index.ts';
import type { Sheet } from '../../document/sheet.ts';
import { FULL_DETAIL } from '../../drawing/draw.ts';
import { type LegendEntry, ENTRY, legendOf } from '../../drawing/legend.ts';
import type { Name } from '../../drawing/names/name.ts';
import { placeNames, SMALLEST_LETTERS } from '../../drawing/names/place.ts';
import { paperOf, PackedSheet } from '../../drawing/packed-sheet.ts';
import { PAPERS } from '../paper.ts';
import {
  captionLines,
  checkHexSize,
  namesLeftOut,
  numbersLeftOut,
  type PictureOptions,
  styled,
} from '../picture.ts';

/** Printers cannot reach the outer half of it, and the marks are in the inner half. */
export const MARGIN = 12;
/** Neighbouring sheets both show a band this wide. */
export const OVERLAP = 10;
const MOST_SHEETS = 1000;
const HEX_MM = { least: 3, most: 150 };
/** Below this size of hex, numbers cannot be read, and names stop shrinking with the hexes. */
const LEGIBLE_MM = 10;
/** Six points. */
const SMALLEST_LETTERS_MM = (6 * 25.4) / 72;
/** Under a map of one sheet: the room for its title and ruler, and the size of a hex in its legend. */
export const FOOT = { heading: 19, legendHex: 5.5 };

export const CAPTION = { size: 2.8, leading: 4 };

type Size = { readonly width: number; readonly height: number };

/** Its width and height are those of the whole, once it is put together. */
export type Tiling = Size & { readonly page: Size; readonly columns: number; readonly rows: number };

export type PrintPlan = Tiling & {
  readonly hexMm: number;
  /** Where the title and the legend go: on pages before the sheets, or under the map if all of it fits on one. */
  readonly legend: 'front' | 'foot' | 'none';
  readonly entries: readonly LegendEntry[];
  readonly numbers: boolean;
  readonly names: readonly Name[];
  /** What is left out because the hexes are small. */
  readonly warnings: readonly string[];
  readonly packed: PackedSheet;
};

/** Quick. It turns the paper whichever way takes fewer sheets, and refuses a job of too many. */
export function planPdf(sheet: Sheet, options: PictureOptions = {}): PrintPlan {
  const { hexMm = 16, paper = 'a4', legend = true, numbers = hexMm >= LEGIBLE_MM } = options;
  checkHexSize(hexMm, HEX_MM.least, HEX_MM.most, 'mm');
  if (!Object.hasOwn(PAPERS, paper))
    throw new BadInput(
      phrase('the paper must be {papers}, not {paper}', {
        papers: oneOf(Object.keys(PAPERS)),
        paper: quote(paper),
      }),
    );
  const packed = new PackedSheet(styled(sheet, options));
  const entries = legend ? legendOf(packed) : [];
  const [width, height] = [packed.paper.width * hexMm, packed.paper.height * hexMm];
  const tilings = tilingsOf({ width, height }, PAPERS[paper]);
  const holdsAll = ({ page }: { page: Size }): boolean => {
    const room = roomOn(page, sheet, legend ? entries : undefined);
    return width <= room.width && height <= room.height;
  };
  const single = tilings.find(holdsAll);
  const plan = single ?? fewestSheets(tilings);
  if (sheetCount(plan) > MOST_SHEETS)
    throw new BadInput(
      phrase('{count} sheets is past the limit of {most}. Choose smaller hexes or larger paper', {
        count: sheetCount(plan),
        most: MOST_SHEETS,
      }),
    );
  // As on a screen where the smallest letters are that large.
  const names =
    hexMm >= LEGIBLE_MM
      ? placeNames(packed, FULL_DETAIL, true)
      : placeNames(packed, (SMALLEST_LETTERS * hexMm) / SMALLEST_LETTERS_MM, false);
  const warnings = [
    ...numbersLeftOut(options, numbers, t('{size} mm', { size: LEGIBLE_MM })),
    ...namesLeftOut(packed, names, t('{size} mm', { size: LEGIBLE_MM })),
  ];
  const place = !legend ? 'none' : single ? 'foot' : 'front';
  return { ...plan, hexMm, legend: place, entries, numbers, names, warnings, packed };
}

/** The largest hexes, in tenths of a millimetre, that put everything on one page. Undefined if none do. */
export function oneSheetMm(
  sheet: Sheet,
  { paper = 'a4', legend = true }: PictureOptions = {},
): number | undefined {
  const { width, height } = paperOf(sheet);
  const entries = legend ? legendOf(new PackedSheet(sheet)) : undefined;
  const rooms = pagesOf(PAPERS[paper]).map((page) => roomOn(page, sheet, entries));
  const mm = Math.max(...rooms.map((room) => Math.min(room.width / width, room.height / height)));
  // Just under, so that a rounding error cannot ask for a second sheet.
  const rounded = Math.floor(10 * mm - 1e-6) / 10;
  return rounded < HEX_MM.least ? undefined : Math.min(rounded, HEX_MM.most);
}

/** On upright paper, and then on sideways. */
export function tilingsOf({ width, height }: Size, paper: readonly [number, number]): Tiling[] {
  const needed = (length: number, side: number): number =>
    Math.max(1, Math.ceil((length - OVERLAP) / (side - 2 * MARGIN - OVERLAP)));
  return pagesOf(paper).map((page) => ({
    width,
    height,
    page,
    columns: needed(width, page.width),
    rows: needed(height, page.height),
  }));
}

export function fewestSheets(tilings: readonly Tiling[]): Tiling {
  return tilings.reduce((best, each) => (sheetCount(each) < sheetCount(best) ? each : best));
}

/** Upright, and then sideways. */
function pagesOf([short, long]: readonly [number, number]): Size[] {
  return [
    { width: short, height: long },
    { width: long, height: short },
  ];
}

/** For the map, above any title and legend. */
function roomOn(page: Size, sheet: Sheet, entries: readonly LegendEntry[] | undefined): Size {
  const rows = Math.ceil((entries?.length ?? 0) / legendColumns(page, FOOT.legendHex));
  const foot = entries
    ? FOOT.heading + captionOn(page, sheet).length * CAPTION.leading + rows * ENTRY.height * FOOT.legendHex
    : 0;
  return { width: page.width - 2 * MARGIN, height: page.height - 2 * MARGIN - foot };
}

export function captionOn(page: Size, sheet: Sheet): string[] {
  return captionLines(sheet, (page.width - 2 * MARGIN) / CAPTION.size);
}

export function legendColumns(page: Size, hexMm: number): number {
  return Math.floor((page.width - 2 * MARGIN) / (ENTRY.width * hexMm));
}

export function sheetCount({ columns, rows }: Tiling): number {
  return columns * rows;
}

/** The part of the whole map that a sheet shows. Sheets count from 0, row by row. */
export function partOf({ page, columns, width, height }: Tiling, index: number): Rect {
  const [across, down] = [page.width - 2 * MARGIN, page.height - 2 * MARGIN];
  const [x, y] = [(index % columns) * (across - OVERLAP), Math.floor(index / columns) * (down - OVERLAP)];
  return { x, y, width: Math.min(across, width - x), height: Math.min(down, height - y) };
}
