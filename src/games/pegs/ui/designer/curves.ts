import type { Colour } from '../../rules/objects.ts';
import type { Point } from '../../../../ui/viewport/camera.ts';
import type { FieldObject } from '../../rules/objects.ts';
import { newObject } from './edits.ts';

export type Curve = 'line' | 'arc' | 'ring';

/** From centre to centre. Blocks need room for their inner corners on a bend. */
const SPACING = { peg: 36, block: 92 };
/** How far an arc bows, as a share of its width, if the stroke does not say. */
const USUAL_BOW = 0.25;

/** Objects evenly spaced along a curve. A ring is drawn from its middle, and an arc bows as far as its stroke did. */
export function along(curve: Curve, kind: Colour | 'block', stroke: readonly Point[]): FieldObject[] {
  const [from, to] = [stroke[0]!, stroke.at(-1)!];
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const heading = Math.atan2(to.y - from.y, to.x - from.x);
  const spacing = kind === 'block' ? SPACING.block : SPACING.peg;
  const at = (x: number, y: number, radians: number): FieldObject =>
    newObject(
      kind,
      { x: Math.round(x), y: Math.round(y) },
      (Math.round((radians * 180) / Math.PI) + 720) % 360,
    );
  const round = (middle: Point, radius: number, radians: number): FieldObject =>
    at(middle.x + radius * Math.cos(radians), middle.y + radius * Math.sin(radians), radians + Math.PI / 2);

  if (length < spacing / 2) return [];
  if (curve === 'ring') {
    // An even number, from the top, so that a ring is its own mirror image.
    const count = 2 * Math.floor((Math.PI * (length - (kind === 'block' ? 10 : 0))) / spacing);
    return Array.from({ length: count }, (_, step) =>
      round(from, length, (2 * Math.PI * step) / count - Math.PI / 2),
    );
  }
  if (curve === 'line') {
    return shares(length / spacing).map((share) =>
      at(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share, heading),
    );
  }

  const side = { x: -Math.sin(heading), y: Math.cos(heading) };
  const offsets = stroke.map(({ x, y }) => (x - from.x) * side.x + (y - from.y) * side.y);
  const drawn = offsets.reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a));
  const bow = Math.abs(drawn) > length / 20 ? drawn : length * USUAL_BOW;
  // Signed: the middle of the circle lies on the other side of the chord from the bow.
  const radius = (length * length) / (8 * bow) + bow / 2;
  const middle = {
    x: (from.x + to.x) / 2 + side.x * (bow - radius),
    y: (from.y + to.y) / 2 + side.y * (bow - radius),
  };
  const turn = -4 * Math.atan((2 * bow) / length);
  const start = Math.atan2(from.y - middle.y, from.x - middle.x);
  return shares(Math.abs(turn * radius) / spacing).map((share) =>
    round(middle, Math.abs(radius), start + turn * share),
  );
}

/** From 0 to 1, in as many whole gaps as fit. */
function shares(gaps: number): number[] {
  const count = Math.max(1, Math.floor(gaps));
  return Array.from({ length: count + 1 }, (_, step) => step / count);
}
