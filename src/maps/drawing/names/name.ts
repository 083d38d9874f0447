// Words that have been given a place on the map.
import type { Rect } from '../../../kits/hex/index.ts';
import type { Lettering, MapPen } from '../pen.ts';
import { SHARE_BEFORE, widthOf } from '../text.ts';

export type Name = {
  /** Its lines are parted by a line feed. */
  readonly text: string;
  readonly x: number;
  /** The first line's baseline. */
  readonly y: number;
  readonly lettering: Lettering;
  readonly box: Rect;
  /** A realm's name that stands for no label. */
  readonly extra?: true;
};

/** From one baseline to the next, in ems. */
const LEADING = 1.05;

export function extentOf(
  text: string,
  { size, spacing = 0 }: Pick<Lettering, 'size' | 'spacing'>,
): Pick<Rect, 'width' | 'height'> {
  const lines = text.split('\n');
  return {
    width: size * Math.max(...lines.map((line) => widthOf(line) + spacing * line.length)),
    height: size * (1 + LEADING * (lines.length - 1)),
  };
}

/** The end that it is aligned by is fixed, since the width is only an estimate. */
export function nameIn(box: Rect, text: string, lettering: Lettering): Name {
  return {
    text,
    x: box.x + box.width * SHARE_BEFORE[lettering.align],
    y: box.y + 0.8 * lettering.size,
    lettering,
    box,
  };
}

/** On one line, and then on two if there is a space or a hyphen to break at. */
export function* settingsOf(text: string): Generator<string> {
  yield text;
  const breaks = Array.from(text.matchAll(/[ -](?=..)/g), ({ index }) => index + 1).filter((at) => at > 3);
  const [best] = breaks.toSorted((a, b) => Math.abs(2 * a - text.length) - Math.abs(2 * b - text.length));
  if (best !== undefined) yield `${text.slice(0, best).trimEnd()}\n${text.slice(best)}`;
}

export function writeName(pen: MapPen, { text, x, y, lettering }: Name): void {
  for (const [index, line] of text.split('\n').entries())
    pen.write(line, x, y + index * LEADING * lettering.size, lettering);
}

/** All that a name may put ink on, allowing for the halo, accents and a wider font than was reckoned. */
export function inkBox({ box }: Name): Rect {
  const across = 0.3 * box.width + 0.3 * box.height;
  const down = 0.6 * box.height;
  return { x: box.x - across, y: box.y - down, width: box.width + 2 * across, height: box.height + 2 * down };
}
