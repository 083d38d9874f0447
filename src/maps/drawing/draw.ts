// The one drawing of a map, for the screen and for every picture format.
import { type Rect, contains, hexId } from '../../kits/hex/index.ts';
import { isDark } from './colours.ts';
import { drawGround, GROUND_REACH, inkCoast } from './ground.ts';
import { drawWaterways, drawWays } from './lines.ts';
import { enlargement, inkBox, type Name, showsSettlement } from './names.ts';
import { type Lettering, PenPath, type MapPen, type Stamp, STAMP_REACH } from './pen.ts';
import { EMPTY, overlap, type PackedSheet } from './packed-sheet.ts';
import { groundStamps, settlementStamp } from './symbols.ts';
import { wobble } from './wobble.ts';

export type Look = {
  /** Pixels to the hex. Whatever would be too small to see is left out, and lines keep a width that shows. */
  readonly scale: number;
  readonly numbers: boolean;
  readonly names: readonly Name[];
};

/** The scale for paper, and for a picture that can be enlarged. */
export const FULL_DETAIL = 100;
/** A change to a hex alters nothing further than this from its centre, names apart. */
export const CHANGE_REACH = 1.75;

/** Pixels to the hex from which each thing is drawn. */
const FROM = { lines: 2.5, symbols: 6, grid: 10 };

/** Draws all that lies in the box. It also spills over, so the caller clips. Boxes drawn apart fit together. */
export function drawMap(pen: MapPen, packed: PackedSheet, box: Rect, { scale, numbers, names }: Look): void {
  const coast = drawGround(pen, packed, box, scale);
  const cells = packed.cellsNear(box, STAMP_REACH);
  // From afar the grid would hide the land, but it is all that an empty hex has.
  if (scale >= FROM.grid) drawGrid(pen, packed, cells, scale);
  else if (scale >= FROM.symbols)
    drawGrid(
      pen,
      packed,
      cells.filter((cell) => packed.realm[cell] === EMPTY),
      scale,
    );
  inkCoast(pen, coast, scale);
  if (scale >= FROM.symbols) drawSymbols(pen, packed, cells);
  if (scale >= FROM.lines) {
    const near = packed.cellsNear(box, GROUND_REACH, 1);
    drawWaterways(pen, packed, near, scale);
    drawWays(pen, packed, packed.cellsNear(box, 0.85), scale);
  }
  if (numbers) drawNumbers(pen, packed, cells);
  for (const cell of cells) {
    const settlement = packed.places.get(cell)?.settlement;
    if (settlement && showsSettlement(settlement, scale))
      pen.stamp(settlementStamp(settlement, enlargement(scale)), packed.x[cell]!, packed.y[cell]!);
  }
  for (const name of names)
    if (overlap(inkBox(name), box)) pen.write(name.text, name.x, name.y, name.lettering);
}

/** Each hex draws the three sides that it owns, and any other that is on the edge of the map. */
function drawGrid(pen: MapPen, packed: PackedSheet, cells: readonly number[], scale: number): void {
  const { corners, sheet } = packed;
  const grid = new PenPath();
  for (const cell of cells) {
    const x = packed.x[cell]!;
    const y = packed.y[cell]!;
    grid.move(x + corners[0]!.x, y + corners[0]!.y);
    for (let side = 0, drawing = true; side < 6; side++) {
      const from = corners[side]!;
      const to = corners[(side + 1) % 6]!;
      const other = packed.next(cell, side);
      const shown =
        side < 3 || (packed.realm[other] === EMPTY && !contains(sheet.bounds, packed.hexOf(other)));
      if (shown && !drawing) grid.move(x + from.x, y + from.y);
      if (shown) grid.line(x + to.x, y + to.y);
      drawing = shown;
    }
  }
  pen.stroke(grid, { colour: scale < 20 ? '#4a402e26' : '#4a402e48', width: Math.max(0.012, 0.7 / scale) });
}

function drawSymbols(pen: MapPen, packed: PackedSheet, cells: readonly number[]): void {
  const known: (readonly Stamp[])[] = [[]];
  for (const cell of cells) {
    const ground = packed.ground[cell]!;
    const stamps = (known[ground] ??= groundStamps(packed.grounds[ground]!));
    if (stamps.length === 0) continue;
    const x = packed.x[cell]!;
    const y = packed.y[cell]!;
    pen.stamp(stamps[Math.floor(((wobble(x, y, 8) + 1) / 2) * stamps.length)]!, x, y);
  }
}

const NUMBER: Lettering = { face: 'upright', size: 0.145, colour: '#4a402ea0', align: 'middle' };
const PALE_NUMBER: Lettering = { ...NUMBER, colour: '#fffaf0c0' };

function drawNumbers(pen: MapPen, packed: PackedSheet, cells: readonly number[]): void {
  const { bounds, layout } = packed.sheet;
  const dark = packed.grounds.map((ground) => ground !== undefined && isDark(ground.colour));
  const rise = layout.orientation === 'flat' ? 0.345 : 0.3;
  for (const cell of cells)
    pen.write(
      hexId(bounds, packed.hexOf(cell)),
      packed.x[cell]!,
      packed.y[cell]! - rise,
      dark[packed.ground[cell]!] ? PALE_NUMBER : NUMBER,
    );
}
