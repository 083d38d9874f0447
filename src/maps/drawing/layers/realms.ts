// A realm's tint, and the stronger band inside its edge. Without colour, the band is hatched.
import { clamp } from '../../../core/maths.ts';
import type { Point, Rect } from '../../../kits/hex/index.ts';
import { faded } from '../colours.ts';
import { drawHatching } from '../styles/hatching.ts';
import { beyond, cellOf, type Outline, outlinesOf, stretchesOf } from './patches.ts';
import { EMPTY, grown, type PackedSheet, WATER } from '../packed-sheet.ts';
import { type Colour, PenPath, type MapPen } from '../pen.ts';
import { FINE, type Theme } from '../styles/theme.ts';
import { addRoughness, riverBend } from './corners.ts';

/** A hex's corner, and the band beyond it. */
const REACH = 1.25;
/** Pixels to the hex from which hatching has room in a band. From further off it covers the realm. */
const BANDED = 16;
const HATCHED_BAND = 0.3;

/** `edge` is where it meets other land, and `rim` is all round it, as x, y, x, y… */
type Shape = { readonly area: PenPath; readonly edge: PenPath; readonly rims: number[][] };

export function drawRealms(pen: MapPen, packed: PackedSheet, box: Rect, scale: number): void {
  const { realm, realms, theme, medium } = packed;
  if (realms.length === 1) return;
  const cells = packed.cellsNear(box, REACH).filter((cell) => realm[cell]);
  const shapes = new Map<number, Shape>();
  for (const outline of outlinesOf(packed, cells, realm)) {
    const id = realm[cellOf(outline[0]!)]!;
    if (!shapes.has(id)) shapes.set(id, { area: new PenPath(), edge: new PenPath(), rims: [] });
    const { area, edge, rims } = shapes.get(id)!;
    const fine = scale >= FINE;
    const points = pointsOf(packed, outline, fine).slice(2);
    if (fine) area.round(points);
    else area.through(points).close();
    const faces = (side: number): boolean => {
      const other = beyond(packed, side);
      if (realm[other] === id || medium[other] === EMPTY) return false;
      return !theme.coloured || medium[other] !== WATER || medium[cellOf(side)] === WATER;
    };
    for (const stretch of stretchesOf(outline, faces)) {
      const rim = pointsOf(packed, stretch, false);
      rims.push(rim);
      edge[fine ? 'past' : 'through'](rim);
    }
  }
  for (const [id, shape] of [...shapes].toSorted(([a], [b]) => a - b)) {
    if (theme.coloured) tint(pen, shape, realms[id]!.colour, theme, scale);
    else hatch(pen, shape, packed.territories.hatchings.get(id) ?? 0, box, theme, scale);
  }
}

/** From afar the realms matter most, and from near by the terrain. */
export function tintStrength({ brushed }: Theme, scale: number): number {
  return (scale < 8 ? 0.3 : scale < FINE ? 0.23 : 0.14) * (brushed ? 0.7 : 1);
}

export function tint(
  pen: MapPen,
  { area, edge }: Omit<Shape, 'rims'>,
  colour: Colour,
  theme: Theme,
  scale: number,
): void {
  pen.fill(area, faded(colour, tintStrength(theme, scale)));
  if (edge.empty || scale < 10) return;
  const widths = scale < FINE ? [0.7] : theme.brushed ? [0.7, 0.44, 0.2] : [0.52, 0.24];
  pen.within(area, () => pen.stroke(edge, ...widths.map((width) => ({ colour: faded(colour, 0.3), width }))));
}

function hatch(
  pen: MapPen,
  { area, rims }: Shape,
  hatching: number,
  box: Rect,
  { ink }: Theme,
  scale: number,
): void {
  const pitch = hatchPitch(scale);
  const bounds = area.boundsWithin(grown(box, 0.1));
  if (!bounds || scale < 3) return;
  if (scale < BANDED)
    return pen.within(area, () => drawHatching(pen, hatching, bounds, pitch, faded(ink, 0.45)));
  const band = new PenPath();
  for (const rim of rims) addBand(band, rim);
  pen.within(area, () => pen.within(band, () => drawHatching(pen, hatching, bounds, pitch, ink)));
}

export function hatchPitch(scale: number): number {
  return clamp(5.5 / scale, 0.1, 2);
}

/** A blunt lozenge over each step of a line. They all wind the same way, so together they are one shape. */
function addBand(band: PenPath, points: readonly number[]): void {
  for (let at = 2; at < points.length; at += 2) {
    const [fromX, fromY, toX, toY] = [points[at - 2]!, points[at - 1]!, points[at]!, points[at + 1]!];
    const share = HATCHED_BAND / Math.hypot(toX - fromX, toY - fromY);
    const [dx, dy] = [(toX - fromX) * share, (toY - fromY) * share];
    band
      .move(fromX + dy, fromY - dx)
      .line(toX + dy, toY - dx)
      .curve(toX + 1.6 * dx, toY + 1.6 * dy, toX - dy, toY + dx)
      .line(fromX - dy, fromY + dx)
      .curve(fromX - 1.6 * dx, fromY - 1.6 * dy, fromX + dy, fromY - dx)
      .close();
  }
}

/** x, y, x, y… by the same bends as a border takes. If `fine`, by those of a coast too, and sharp where three meet. */
function pointsOf(packed: PackedSheet, sides: Outline, fine: boolean): number[] {
  const { medium, realm } = packed;
  let from: Point = riverBend(packed, cellOf(sides[0]!), sides[0]! % 6);
  const points = [from.x, from.y];
  for (const side of sides) {
    const [cell, other] = [cellOf(side), beyond(packed, side)];
    const to = riverBend(packed, cell, (side % 6) + 1);
    if (fine) {
      const third = packed.next(cell, (side % 6) + 1);
      const isShore = medium[other] !== medium[cell] && medium[other] !== EMPTY && medium[cell] !== EMPTY;
      if (isShore) addRoughness(points, from, to, true);
      const threeMeet = realm[third] !== realm[cell] && realm[third] !== realm[other];
      if (threeMeet || medium[other] === EMPTY || medium[third] === EMPTY) points.push(to.x, to.y);
    }
    points.push(to.x, to.y);
    from = to;
  }
  return points;
}
