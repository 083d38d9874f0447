// The patterns that tell realms apart without colour.
import type { Rect } from '../../../kits/hex/index.ts';
import { type Colour, PenPath, type MapPen } from '../pen.ts';

type Pattern = {
  /** Of each set of lines, in degrees. */
  readonly angles: readonly number[];
  /** The distance between lines, their width, and the lengths of a dash and its gap, all in pitches. */
  readonly apart: number;
  readonly width: number;
  readonly dashes?: readonly [number, number];
};

/** The most unlike come first. */
const PATTERNS: readonly Pattern[] = [
  { angles: [-45], apart: 0.8, width: 0.11 },
  { angles: [45], apart: 0.75, width: 0.3, dashes: [0.01, 0.74] },
  { angles: [0], apart: 0.8, width: 0.11 },
  { angles: [45, -45], apart: 1.2, width: 0.09 },
  { angles: [90], apart: 0.8, width: 0.11 },
  { angles: [45], apart: 0.8, width: 0.11 },
  { angles: [0, 90], apart: 1.2, width: 0.09 },
  { angles: [0], apart: 1.3, width: 0.62, dashes: [0.01, 1.29] },
  { angles: [0], apart: 0.8, width: 0.16, dashes: [0.7, 0.6] },
  { angles: [-45], apart: 1.5, width: 0.3 },
  { angles: [90], apart: 0.8, width: 0.16, dashes: [0.7, 0.6] },
  { angles: [45], apart: 1.5, width: 0.3 },
  { angles: [-45], apart: 1.3, width: 0.5 },
];
/** The last pattern is no realm's. */
export const HATCHINGS = PATTERNS.length - 1;
export const FADING = PATTERNS.length - 1;

/** Covers the box and more, so the caller clips. Lines and dashes count from the plane's 0,0, so boxes fit together. */
export function drawHatching(pen: MapPen, hatching: number, box: Rect, pitch: number, colour: Colour): void {
  const { angles, apart, width, dashes } = PATTERNS[hatching]!;
  const step = apart * pitch;
  const period = dashes ? (dashes[0] + dashes[1]) * pitch : step;
  const path = new PenPath();
  for (const angle of angles) {
    const [dx, dy] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
    const span = (x: number, y: number): [number, number] => {
      const middle = x * (box.x + box.width / 2) + y * (box.y + box.height / 2);
      const half = (Math.abs(x) * box.width + Math.abs(y) * box.height) / 2 + pitch;
      return [middle - half, middle + half];
    };
    const [[start, end], [first, last]] = [span(dx, dy), span(-dy, dx)];
    const from = Math.floor(start / period) * period;
    for (let line = Math.ceil(first / step); line * step < last; line++) {
      const [x, y] = [-dy * line * step, dx * line * step];
      path.move(x + dx * from, y + dy * from).line(x + dx * end, y + dy * end);
    }
  }
  pen.stroke(path, {
    colour,
    width: width * pitch,
    ...(dashes && { dashes: [dashes[0] * pitch, dashes[1] * pitch] }),
  });
}
