import { between, type Point } from '../../../../kits/hex/index.ts';
import { inkOn } from '../../../../maps/counters/inks.ts';
import type { Pen } from '../../../../ui/canvas/pen.ts';

export type Arrow = {
  readonly points: readonly Point[];
  readonly colour: string;
  readonly width: number;
  /** How far short of the last point its tip is. */
  readonly short?: number;
  /** As a railway is drawn. */
  readonly dashed?: boolean;
  /** For what is past. */
  readonly faint?: boolean;
};

/** Through the middles of hexes, with its bends rounded. An edge keeps it clear of any ground. */
export function paintArrow(pen: Pen, { points, colour, width, short = 0, dashed, faint }: Arrow): void {
  const [before, last] = points.slice(-2);
  if (!before || !last) return;
  const length = Math.hypot(last.x - before.x, last.y - before.y);
  const [dx, dy] = [(last.x - before.x) / length, (last.y - before.y) / length];
  const at = (back: number, aside: number): [number, number] => [
    last.x - dx * (short + back) - dy * aside,
    last.y - dy * (short + back) + dx * aside,
  ];
  const headLength = 0.12 + 1.3 * width;
  const bend = Math.min(0.45, 1 - short - headLength);

  const shaft = new Path2D();
  shaft.moveTo(points[0]!.x, points[0]!.y);
  for (let index = 1; index < points.length - 1; index++) {
    const point = points[index]!;
    const [from, to] = [between(point, points[index - 1]!, 0.45), between(point, points[index + 1]!, bend)];
    shaft.lineTo(from.x, from.y);
    shaft.quadraticCurveTo(point.x, point.y, to.x, to.y);
  }
  shaft.lineTo(...at(headLength - 0.02, 0));
  const head = new Path2D();
  for (const corner of [at(0, 0), at(headLength, 0.62 * headLength), at(headLength, -0.62 * headLength)])
    head.lineTo(...corner);
  head.closePath();

  pen.globalAlpha = faint ? 0.55 : 1;
  for (const [ink, edge] of [
    [inkOn(colour), 0.05],
    [colour, 0],
  ] as const) {
    pen.strokeStyle = pen.fillStyle = ink;
    pen.lineWidth = width + edge;
    pen.setLineDash(dashed && edge === 0 ? [0.06, 0.28] : []);
    pen.stroke(shaft);
    pen.setLineDash([]);
    pen.lineWidth = 0.02 + edge;
    pen.stroke(head);
    pen.fill(head);
  }
  pen.globalAlpha = 1;
}
