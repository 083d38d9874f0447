// Areas of colour, and the coast between them.
import { clamp } from '../../core/maths.ts';
import { type Rect, boxOf } from '../../kits/hex/index.ts';
import { terrainKind } from '../document/terrain.ts';
import { COAST } from './colours.ts';
import { PenPath, type MapPen } from './pen.ts';
import { EMPTY, grown, LAND, type PackedSheet, WATER } from './packed-sheet.ts';
import { meetingPoint, wobble } from './wobble.ts';

/** A hex's corner, and the shallows beyond it. */
export const GROUND_REACH = 1.25;
/** Pixels to the hex from which the small bends of a border can be seen. */
const FINE = 18;
const ROUGHNESS = 0.065;

/** A cell's side, as 6 × cell + direction. A border is a ring of them, clockwise round what it holds. */
type Border = number[];
type EdgeStyle = 'straight' | 'smooth' | 'rough';

/** Returns the coast, which is inked later, over the symbols. */
export function drawGround(pen: MapPen, packed: PackedSheet, box: Rect, scale: number): PenPath {
  const { realm, ground, grounds, sheet } = packed;
  const cells = packed.cellsNear(box, GROUND_REACH, 2);
  const fine = scale >= FINE;
  const outline = fine ? 'rough' : 'straight';
  const sea = terrainKind(sheet.terrains, 'sea').colour;
  const plain = terrainKind(sheet.terrains, 'plain').colour;

  const land = new PenPath();
  const empty = new PenPath();
  const coast = new PenPath();
  const shore = new PenPath();
  for (const border of bordersOf(
    packed,
    cells.filter((cell) => realm[cell] !== WATER),
    realm,
  )) {
    const isLand = realm[cellOf(border[0]!)] === LAND;
    addRing(isLand ? land : empty, packed, border, isLand ? outline : 'straight');
    if (!isLand) continue;
    for (const stretch of coastsOf(packed, border)) {
      const add = stretch === border ? addRing : addStretch;
      if (fine) add(coast, packed, stretch, 'rough');
      add(shore, packed, stretch, fine ? 'smooth' : 'straight');
    }
  }
  // Sea and plain are laid under all water and all land, so that no paper shows between two colours.
  const tints = (within: number, under: string): void => {
    const areas = new Map<number, PenPath>();
    const tinted = cells.filter((cell) => realm[cell] === within && grounds[ground[cell]!]!.colour !== under);
    for (const border of bordersOf(packed, tinted, ground)) {
      const id = ground[cellOf(border[0]!)]!;
      if (!areas.has(id)) areas.set(id, new PenPath());
      addRing(areas.get(id)!, packed, border, outline);
    }
    for (const id of [...areas.keys()].toSorted((a, b) => a - b))
      pen.fill(areas.get(id)!, grounds[id]!.colour);
  };

  pen.fill(common(grown(box, 0.3), boxOf(sheet.layout, sheet.bounds)), sea);
  const depths = fine ? [1, 0.58, 0.26] : scale >= 5 ? [0.9] : [];
  tints(WATER, sea);
  // They are pale washes, so they suit water of any colour.
  pen.stroke(shore, ...depths.map((width) => ({ width, colour: fine ? '#f4fbf633' : '#f4fbf652' })));
  pen.fill(land, plain);
  tints(LAND, plain);
  pen.wipe(empty);
  return fine ? coast : shore;
}

export function inkCoast(pen: MapPen, coast: PenPath, scale: number): void {
  pen.stroke(coast, { colour: COAST, width: clamp(1 / scale, 0.028, 0.16) });
}

function common(a: Rect, b: Rect): PenPath {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? new PenPath().box(x, y, width, height) : new PenPath();
}

function cellOf(side: number): number {
  return Math.floor(side / 6);
}

/** The borders round each patch of these cells, which are in order, that has one value in `of`. */
function bordersOf(packed: PackedSheet, cells: readonly number[], of: Uint8Array | Uint32Array): Border[] {
  const first = cells[0] ?? 0;
  // A bit for each side that has been walked, and one for being among the cells.
  const AMONG = 64;
  const marks = new Uint8Array((cells.at(-1) ?? 0) - first + 1);
  for (const cell of cells) marks[cell - first] = AMONG;
  const joins = (cell: number, other: number): boolean =>
    of[other] === of[cell] &&
    other >= first &&
    other - first < marks.length &&
    marks[other - first]! >= AMONG;

  const borders: Border[] = [];
  for (const start of cells) {
    for (let side = 0; side < 6; side++) {
      if (marks[start - first]! & (1 << side) || joins(start, packed.next(start, side))) continue;
      const border: Border = [];
      for (let cell = start, direction = side; !(marks[cell - first]! & (1 << direction));) {
        marks[cell - first]! |= 1 << direction;
        border.push(6 * cell + direction);
        const ahead = packed.next(cell, direction + 1);
        const turnsOut = joins(cell, ahead);
        direction = (direction + (turnsOut ? 5 : 1)) % 6;
        if (turnsOut) cell = ahead;
      }
      borders.push(border);
    }
  }
  return borders;
}

/** The unbroken stretches of a border that face water. For an island, that is the border itself. */
function coastsOf(packed: PackedSheet, border: Border): Border[] {
  const facesWater = (side: number): boolean => packed.realm[packed.next(cellOf(side), side % 6)] === WATER;
  const inland = border.findIndex((side) => !facesWater(side));
  if (inland < 0) return [border];
  const stretches: Border[] = [[]];
  for (const side of [...border.slice(inland), ...border.slice(0, inland)]) {
    if (facesWater(side)) stretches.at(-1)!.push(side);
    else if (stretches.at(-1)!.length > 0) stretches.push([]);
  }
  return stretches.filter((stretch) => stretch.length > 0);
}

function addRing(path: PenPath, packed: PackedSheet, border: Border, line: EdgeStyle): void {
  const points = pointsOf(packed, border, line).slice(2);
  if (line === 'straight') path.through(points).close();
  else path.round(points);
}

function addStretch(path: PenPath, packed: PackedSheet, stretch: Border, line: EdgeStyle): void {
  path[line === 'straight' ? 'through' : 'past'](pointsOf(packed, stretch, line));
}

/** x, y, x, y… along some sides. */
function pointsOf(packed: PackedSheet, sides: Border, line: EdgeStyle): number[] {
  let from = meetingPoint(packed, cellOf(sides[0]!), sides[0]! % 6);
  const points = [from.x, from.y];
  for (const side of sides) {
    const cell = cellOf(side);
    const direction = side % 6;
    const to = meetingPoint(packed, cell, direction + 1);
    if (line === 'rough') {
      const beyond = packed.realm[packed.next(cell, direction)];
      // Doubled points keep the corners of the map's edge sharp.
      if (beyond === EMPTY) points.push(from.x, from.y, to.x, to.y);
      else {
        for (const share of beyond === packed.realm[cell] ? HALF : THIRDS) {
          const x = from.x + (to.x - from.x) * share;
          const y = from.y + (to.y - from.y) * share;
          points.push(x + ROUGHNESS * wobble(x, y, 3), y + ROUGHNESS * wobble(x, y, 4));
        }
      }
    }
    points.push(to.x, to.y);
    from = to;
  }
  return points;
}

const THIRDS = [1 / 3, 2 / 3];
const HALF = [1 / 2];
