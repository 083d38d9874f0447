// Headings, paragraphs, tables and pictures, one under another, over as many pages as they take.
import { wrap } from '../../../maps/counters/lettering.ts';
import { INK } from '../../../maps/drawing/colours.ts';
import { type Lettering, type MapPen, PenPath } from '../../../maps/drawing/pen.ts';
import { readsFromRight, widthOf } from '../../../maps/drawing/text.ts';
import { IN_MM } from '../../../maps/pictures/pdf/front.ts';
import { MARGIN } from '../../../maps/pictures/pdf/sheets.ts';
import type { Chart } from '../rules/table.ts';
import { type Printer, TOP } from './printer.ts';

type Rows = readonly (readonly string[])[];

const TEXT: Lettering = { face: 'upright', size: 3.3, colour: INK, align: 'start' };
const RULE = { colour: '#b5ab98', width: 0.15 };
const LEADING = 1.4;
const PADDING = 1.5;
/** In ems: a longer line is hard to follow. */
const LONGEST_LINE = 48;

export class Flow {
  readonly #printer: Printer;
  readonly #heading: string;
  #drawings: ((pen: MapPen) => void)[] = [];
  #y = TOP;

  constructor(printer: Printer, heading: string) {
    this.#printer = printer;
    this.#heading = heading;
  }

  get #width(): number {
    return this.#printer.paper.width - 2 * MARGIN;
  }

  get #room(): number {
    return this.#printer.paper.height - MARGIN - this.#y;
  }

  chart({ name, text, rows, picture }: Chart): void {
    const whole = this.#printer.paper.height - MARGIN - TOP - 14;
    const share = picture ? Math.min(1, this.#width / picture.width, whole / picture.height) : 0;
    // A heading stays with the start of what it heads, and a short table stays whole.
    this.#need(
      14 + Math.min(whole, text ? 20 : rows ? 8 * Math.min(rows.length, 16) : share * (picture?.height ?? 0)),
    );
    this.#lines(name, 5);
    if (text) this.#lines(text, TEXT.size);
    if (rows) this.rows(rows);
    if (picture) {
      const size = { width: share * picture.width, height: share * picture.height };
      this.#place(size.height, (pen, y) => this.#printer.picture(pen, picture.id, { x: MARGIN, y, ...size }));
    }
    this.#y += 6;
  }

  /** The first row is the headings, which come again on each page. */
  rows([headings = [], ...body]: Rows): void {
    const { widths, size } = columnsOf([headings, ...body], this.#width);
    const isMirrored = readsFromRight(headings.join(' '));
    const lettering: Lettering = { ...TEXT, size, align: isMirrored ? 'end' : 'start' };
    const mostLines = Math.floor((this.#printer.paper.height - MARGIN - TOP) / 2 / (LEADING * size)) - 2;
    const linesOf = (row: readonly string[]): string[][] =>
      widths.map((width, at) => wrap(row[at] ?? '', (width - 2 * PADDING) / size + 0.01));
    const heightOf = (cells: Rows): number =>
      Math.max(...cells.map(({ length }) => length)) * LEADING * size + PADDING;
    const add = (cells: Rows, fill: string): void =>
      this.#place(heightOf(cells), (pen, y) => {
        let before = 0;
        for (const [at, lines] of cells.entries()) {
          const width = widths[at]!;
          const box = new PenPath().box(
            this.#across(isMirrored ? before + width : before, isMirrored),
            y,
            width,
            heightOf(cells),
          );
          pen.fill(box, fill);
          pen.stroke(box, RULE);
          const x = this.#across(before + PADDING, isMirrored);
          for (const [line, words] of lines.entries())
            pen.write(plain(words), x, y + PADDING / 2 + (line * LEADING + 1.05) * size, lettering);
          before += width;
        }
      });
    const head = linesOf(headings).map((lines) => lines.slice(0, mostLines));
    add(head, '#e8dfc9');
    for (const [index, row] of body.entries()) {
      const cells = linesOf(row);
      // A row that is taller than half a page goes on in another.
      for (let from = 0; cells.some(({ length }) => length > from); from += mostLines) {
        const part = cells.map((lines) => lines.slice(from, from + mostLines));
        if (this.#need(heightOf(part))) add(head, '#e8dfc9');
        add(part, index % 2 === 0 ? '#ffffff' : '#f8f5ee');
      }
    }
    this.#y += 2;
  }

  finish(): void {
    const drawings = this.#drawings;
    if (drawings.length > 0)
      this.#printer.add(this.#printer.paper, this.#heading, (page) =>
        page(IN_MM, (pen) => drawings.forEach((draw) => draw(pen))),
      );
    [this.#drawings, this.#y] = [[], TOP];
  }

  /** From the margin at which the text starts. */
  #across(length: number, isMirrored: boolean): number {
    return MARGIN + (isMirrored ? this.#width - length : length);
  }

  #lines(text: string, size: number): void {
    const isMirrored = readsFromRight(text);
    const lettering: Lettering = { ...TEXT, size, align: isMirrored ? 'end' : 'start' };
    for (const line of wrap(text, Math.min(LONGEST_LINE, (0.96 * this.#width) / size)))
      this.#place((line ? 1 : 0.5) * LEADING * size, (pen, y) =>
        pen.write(plain(line), this.#across(0, isMirrored), y + size, lettering),
      );
    this.#y += 2;
  }

  #place(height: number, draw: (pen: MapPen, y: number) => void): void {
    this.#need(height);
    const y = this.#y;
    this.#drawings.push((pen) => draw(pen, y));
    this.#y += height;
  }

  /** Says whether it had to start a new page. */
  #need(height: number): boolean {
    const isFull = height > this.#room;
    if (isFull) this.finish();
    return isFull;
  }
}

/** Each column is as wide as its text, if there is room. If not, the widest wrap, and then the letters shrink. */
function columnsOf(rows: Rows, room: number): { widths: number[]; size: number } {
  const widest = (part: (text: string) => string[]): number[] =>
    rows.reduce<number[]>((most, row) => {
      for (const [at, text] of row.entries())
        most[at] = Math.max(most[at] ?? 1, ...part(text).map((each) => 1.04 * widthOf(each)));
      return most;
    }, []);
  const [whole, least] = [widest((text) => text.split('\n')), widest((text) => wrap(text, 8))];
  const sum = (ems: readonly number[]): number => ems.reduce((all, each) => all + each, 0);
  const free = room - 2 * PADDING * whole.length;
  const size = Math.min(3, free / sum(least));
  const cappedAt = (cap: number): number[] =>
    whole.map((ems, at) => Math.max(least[at]!, Math.min(ems, cap)));
  let cap = free / size;
  while (cap > 1 && sum(cappedAt(cap)) > free / size) cap *= 0.97;
  return { size, widths: cappedAt(cap).map((ems) => ems * size + 2 * PADDING) };
}

function plain(text: string): string {
  return text.normalize('NFC').replaceAll(/[\p{Cc}\p{Cs}]/gu, ' ');
}
