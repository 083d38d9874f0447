import { channelsOf } from '../drawing/colours.ts';
import type { Colour } from '../drawing/pen.ts';

export const DARK = '#241a12';
export const LIGHT = '#fffaf0';

/** Whichever reads better on a colour. */
export function inkOn(colour: Colour): Colour {
  const [red, green, blue] = channelsOf(colour).map((channel) => (channel / 255) ** 2.2);
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue! > 0.22 ? DARK : LIGHT;
}
