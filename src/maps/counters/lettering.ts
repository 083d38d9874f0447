// Words that are made to fit the room that a face has for them.
import type { Rect } from '../../kits/hex/index.ts';
import type { Colour, MapPen } from '../drawing/pen.ts';
import { printable, widthOf } from '../drawing/text.ts';

const LEADING = 1.22;
/** The height of a capital or a figure, in ems. */
const CAPITAL = 0.7;

type Manner = {
  readonly colour: Colour;
  /** The size that it has if there is room. */
  readonly size: number;
  readonly bold?: boolean;
  /** The colour of an outline, for words on a picture. */
  readonly halo?: Colour | undefined;
};

/** One line, about a point. */
export function writeLine(
  pen: MapPen,
  words: string,
  x: number,
  y: number,
  room: number,
  manner: Manner,
): void {
  const text = printable(words);
  if (text === '') return;
  const size = Math.min(manner.size, room / widthOf(text));
  const { colour, halo, bold } = manner;
  const baseline = y + (CAPITAL * size) / 2;
  const lettering = { face: 'upright', size, colour, align: 'middle' } as const;
  if (halo) pen.write(text, x, baseline, { ...lettering, halo: { colour: halo, width: 0.2 * size } });
  // The maps' lettering has one weight, which an outline of its own colour thickens.
  else if (bold) pen.write(text, x, baseline, { ...lettering, halo: { colour, width: 0.035 * size } });
  else pen.write(text, x, baseline, lettering);
}

/** Lines of at most `ems`, but for a word that is longer. */
export function wrap(text: string, ems: number): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const lines: string[] = [];
    // Some scripts have no spaces, and may break after any letter, but not before its stop.
    for (const word of paragraph.match(
      /\s*(?:[\u2E80-\uD7FF][、。，：；！？）]*|[^\s\u2E80-\uD7FF]{1,30})/gu,
    ) ?? ['']) {
      const last = lines.at(-1);
      if (last !== undefined && widthOf(last + word) <= ems) lines[lines.length - 1] += word;
      else lines.push(word.trim());
    }
    return lines;
  });
}

/** As large as fits, in the middle of the box. */
export function writeBlock(pen: MapPen, text: string, box: Rect, manner: Manner): void {
  if (box.width <= 0 || box.height <= 0) return;
  let { size } = manner;
  // A line that is longer than this would be cut short.
  const linesOf = (): string[] => wrap(text.trim(), Math.min(box.width / size, 24));
  let lines = linesOf();
  while (
    lines.length * LEADING * size > box.height ||
    lines.some((line) => widthOf(line) * size > box.width)
  ) {
    size *= 0.94;
    lines = linesOf();
  }
  for (const [index, line] of lines.entries()) {
    const y = box.y + box.height / 2 + (index - (lines.length - 1) / 2) * LEADING * size;
    writeLine(pen, line, box.x + box.width / 2, y, box.width, { ...manner, size });
  }
}
