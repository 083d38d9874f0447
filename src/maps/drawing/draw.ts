// The one drawing of a map, for the screen and for every picture format.
import { hexId, overlap, type Rect } from '../../kits/hex/index.ts';
import { isDark } from './colours.ts';
import { drawContents, drawToken } from './layers/contents.ts';
import { drawMist, drawVeil } from './layers/fog.ts';
import { drawGround, inkCoast } from './layers/ground.ts';
import { groundStamps } from './styles/ground-stamps.ts';
import { drawLines } from './layers/lines.ts';
import { inkBox, type Name, writeName } from './names/name.ts';
import { type Lettering, PenPath, type MapPen, type Stamp, STAMP_REACH } from './pen.ts';
import { EMPTY, LAND, type PackedSheet, UNEXPLORED, WATER } from './packed-sheet.ts';
import { drawRealms } from './layers/realms.ts';
import type { Theme } from './styles/theme.ts';
import { wobble } from './wobble.ts';

export type Look = {
  /** Pixels to the hex. Whatever would be too small to see is left out, and lines keep a width that shows. */
  readonly scale: number;
  /** The same for the veil, where it must be coarser than the rest. */
  readonly veilScale?: number;
  readonly numbers: boolean;
  readonly names: readonly Name[];
};

/** The scale for paper, and for a picture that can be enlarged. */
export const FULL_DETAIL = 100;

/** A change to a hex alters nothing further than this from its centre, but for names and the choice of hatchings. */
export function changeReach({ groundReach }: Theme): number {
  return groundReach + 0.5;
}

/** Pixels to the hex from which each thing is drawn. */
const FROM = { lines: 2.5, emptyGrid: 6, grid: 10 };
/** A symbol at the edge of its hex, with a ring round it. */
const CONTENTS_REACH = 0.75;

/** Draws all that lies in the box. It also spills over, so the caller clips. Boxes drawn apart fit together. */
export function drawMap(pen: MapPen, packed: PackedSheet, box: Rect, look: Look): void {
  const { scale, veilScale = scale, numbers, names } = look;
  const coast = drawGround(pen, packed, box, scale);
  const cells = packed.cellsNear(box, STAMP_REACH);
  const isMisty = (cell: number): boolean => packed.fog[cell] === UNEXPLORED;
  const grid = (some: readonly number[]): void => {
    // From afar the grid would hide the land, but it is all that an empty hex has.
    if (scale >= FROM.grid) drawGrid(pen, packed, some, scale);
    else if (scale >= FROM.emptyGrid)
      drawGrid(
        pen,
        packed,
        some.filter((cell) => packed.medium[cell] === EMPTY),
        scale,
      );
  };
  drawRealms(pen, packed, box, scale);
  grid(cells);
  inkCoast(pen, packed, coast, scale);
  if (scale >= packed.theme.motifsFrom) drawMotifs(pen, packed, cells);
  if (scale >= FROM.lines) drawLines(pen, packed, box, scale);
  drawMist(pen, packed, box, scale);
  if (packed.fogged) grid(cells.filter(isMisty));
  drawVeil(pen, packed, box, veilScale);
  if (numbers) drawNumbers(pen, packed, cells);
  drawContents(pen, packed, packed.cellsNear(box, CONTENTS_REACH), scale);
  for (const name of names) if (overlap(inkBox(name), box)) writeName(pen, name);
  drawToken(pen, packed, scale);
}

/** Each hex draws the three sides that it owns, and any other that is on the edge of the map. */
function drawGrid(pen: MapPen, packed: PackedSheet, cells: readonly number[], scale: number): void {
  const { corners, theme } = packed;
  const grid = new PenPath();
  for (const cell of cells) {
    const x = packed.x[cell]!;
    const y = packed.y[cell]!;
    grid.move(x + corners[0]!.x, y + corners[0]!.y);
    for (let side = 0, drawing = true; side < 6; side++) {
      const from = corners[side]!;
      const to = corners[(side + 1) % 6]!;
      const other = packed.next(cell, side);
      const shown = side < 3 || !packed.isOnMap(other);
      if (shown && !drawing) grid.move(x + from.x, y + from.y);
      if (shown) grid.line(x + to.x, y + to.y);
      drawing = shown;
    }
  }
  pen.stroke(grid, theme.grid(scale));
}

function drawMotifs(pen: MapPen, packed: PackedSheet, cells: readonly number[]): void {
  const { theme, medium } = packed;
  const known: (readonly Stamp[])[] = [[]];
  const isOffshore = (cell: number): boolean =>
    medium[cell] === WATER && [0, 1, 2, 3, 4, 5].some((side) => medium[packed.next(cell, side)] === LAND);
  // Tall ones overlap, so those behind come first.
  for (const cell of theme.spots.mountains ? cells.toSorted((a, b) => packed.y[a]! - packed.y[b]!) : cells) {
    const id = packed.ground[cell]!;
    const ground = packed.grounds[id]!;
    const stamps = (known[id] ??= groundStamps(ground, theme));
    if (stamps.length === 0) continue;
    const x = packed.x[cell]!;
    const y = packed.y[cell]!;
    const stamp = stamps[Math.floor(((wobble(x, y, 8) + 1) / 2) * stamps.length)]!;
    // The lines along a shore already say that this is sea.
    if (stamp.length > 0 && !(ground.kind.symbol === 'none' && ground.twin === 0 && isOffshore(cell)))
      pen.stamp(stamp, x, y);
  }
}

function drawNumbers(pen: MapPen, packed: PackedSheet, cells: readonly number[]): void {
  const { bounds, layout } = packed.sheet;
  const { numbers, coloured, brushed } = packed.theme;
  const usual: Lettering = {
    face: 'upright',
    size: coloured ? 0.145 : 0.125,
    colour: numbers.dark,
    align: 'middle',
  };
  const pale = { ...usual, colour: numbers.pale };
  const dark = packed.grounds.map(
    (ground) => ground !== undefined && (isDark(ground.colour) || (brushed && ground.cover === 'forest')),
  );
  const rise = layout.orientation === 'flat' ? 0.345 : 0.3;
  for (const cell of cells)
    pen.write(
      hexId(bounds, packed.hexOf(cell)),
      packed.x[cell]!,
      packed.y[cell]! - rise,
      dark[packed.ground[cell]!] ? pale : usual,
    );
}
