// What the players have not seen: mist on their map, and a veil on the referee's.
import type { Rect } from '../../../kits/hex/index.ts';
import { cloudStamp, shutEyeStamp } from '../styles/badges.ts';
import { faded } from '../colours.ts';
import { type Curve, dashesOf, pathOf, straight } from './curves.ts';
import { drawHatching, FADING } from '../styles/hatching.ts';
import { beyond, cellOf, outlinesOf } from './patches.ts';
import { type PackedSheet, UNEXPLORED, UNREVEALED } from '../packed-sheet.ts';
import { PenPath, type MapPen } from '../pen.ts';
import type { Theme } from '../styles/theme.ts';
import { wobble } from '../wobble.ts';

const REACH = 1;
/** Pixels to the hex from which a hex has room for a mark. */
const MARKED = 12;
export const VEIL = '#2f2350';
export const VEIL_STRENGTH = 0.3;

/** Some hexes, and those of their sides that face a hex of the map that is not like them. */
export type Patch = {
  readonly area: PenPath;
  readonly edge: readonly Curve[];
  readonly centres: readonly (readonly [number, number])[];
};

export function drawMist(pen: MapPen, packed: PackedSheet, box: Rect, scale: number): void {
  if (packed.fogged) inkMist(pen, patchOf(packed, box, UNEXPLORED), packed.theme, scale);
}

export function drawVeil(pen: MapPen, packed: PackedSheet, box: Rect, scale: number): void {
  if (packed.fogged) inkVeil(pen, patchOf(packed, box, UNREVEALED), box, packed.theme, scale);
}

export function inkMist(pen: MapPen, { area, edge, centres }: Patch, theme: Theme, scale: number): void {
  const { mist, coloured, ink } = theme;
  pen.fill(area, mist);
  if (coloured)
    pen.stroke(pathOf(edge), ...[0.42, 0.26, 0.12].map((width) => ({ colour: faded(mist, 0.4), width })));
  else pen.stroke(dashesOf(edge, 0.1, [[0.45, 0.55]]), { colour: ink, width: Math.max(0.025, 0.8 / scale) });
  for (const [x, y] of scale >= MARKED ? centres : []) {
    const variety = Math.floor(6 * (wobble(x, y, 12) + 1));
    if (variety < 4 || centres.length === 1) pen.stamp(cloudStamp(variety % 4, theme), x, y);
  }
}

export function inkVeil(
  pen: MapPen,
  { area, edge, centres }: Patch,
  box: Rect,
  theme: Theme,
  scale: number,
): void {
  if (theme.coloured || scale < theme.motifsFrom)
    pen.fill(area, faded(theme.coloured ? VEIL : theme.ink, VEIL_STRENGTH));
  else {
    // White lines through the drawing make it look faint, with no grey.
    pen.within(area, () => drawHatching(pen, FADING, box, Math.max(0.04, 2 / scale), theme.paper));
    for (const [x, y] of centres) pen.stamp(shutEyeStamp(theme), x, y);
  }
  const width = Math.min(0.3, Math.max(0.045, 1.2 / scale));
  pen.stroke(pathOf(edge), { colour: '#ffffff', width: 1.7 * width });
  pen.stroke(dashesOf(edge, 0.2, [[0.28, 0.72]]), { colour: theme.secret, width });
}

function patchOf(packed: PackedSheet, box: Rect, kind: number): Patch {
  const { fog, corners } = packed;
  const cells = packed.cellsNear(box, REACH).filter((cell) => fog[cell] === kind);
  const area = new PenPath();
  const edge: Curve[] = [];
  for (const outline of outlinesOf(packed, cells, fog)) {
    const points = outline.map((side) => ({
      x: packed.x[cellOf(side)]! + corners[side % 6]!.x,
      y: packed.y[cellOf(side)]! + corners[side % 6]!.y,
    }));
    area.through(points.flatMap(({ x, y }) => [x, y])).close();
    for (const [at, side] of outline.entries()) {
      const other = beyond(packed, side);
      if (fog[other] !== kind && packed.isOnMap(other))
        edge.push(straight(points[at]!, points[(at + 1) % points.length]!));
    }
  }
  return { area, edge, centres: cells.map((cell) => [packed.x[cell]!, packed.y[cell]!]) };
}
