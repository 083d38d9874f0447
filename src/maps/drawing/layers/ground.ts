// Areas of colour, and the coast between them.
import { clamp } from '../../../core/maths.ts';
import { type Rect, boxOf } from '../../../kits/hex/index.ts';
import { terrainKind } from '../../document/terrain.ts';
import { drawBrushwork } from '../styles/brushwork.ts';
import { beyond, cellOf, type Outline, outlinesOf, stretchesOf } from './patches.ts';
import { type Colour, PenPath, type MapPen } from '../pen.ts';
import { EMPTY, grown, LAND, type PackedSheet, WATER } from '../packed-sheet.ts';
import { FINE } from '../styles/theme.ts';
import { addRoughness, meetingPoint } from './corners.ts';

/** The widths over which a brushed colour fades into the next. */
const BLENDS = [0.5, 0.24];
const BEACH = [
  { colour: '#ecdca070', width: 0.3 },
  { colour: '#f1e3b0c0', width: 0.14 },
];

type EdgeStyle = 'straight' | 'smooth' | 'rough';

/** Returns the coast, which is inked later, over the grid. */
export function drawGround(pen: MapPen, packed: PackedSheet, box: Rect, scale: number): PenPath {
  const { medium, ground, grounds, sheet, theme } = packed;
  const cells = packed.cellsNear(box, theme.groundReach, 2);
  const fine = scale >= FINE;
  const edge = fine ? 'rough' : 'straight';
  const bare = !theme.coloured && scale >= theme.motifsFrom;
  const usual = (id: string): Colour =>
    bare ? theme.paper : theme.groundColour(terrainKind(sheet.terrains, id), undefined);
  const [sea, plain] = [usual('sea'), usual('plain')];

  const land = new PenPath();
  const empty = new PenPath();
  const coast = new PenPath();
  const shore = new PenPath();
  const dry = cells.filter((cell) => medium[cell] !== WATER);
  for (const outline of outlinesOf(packed, dry, medium)) {
    const isLand = medium[cellOf(outline[0]!)] === LAND;
    addRing(isLand ? land : empty, packed, outline, isLand ? edge : 'straight');
    if (!isLand) continue;
    for (const stretch of stretchesOf(outline, (side) => medium[beyond(packed, side)] === WATER)) {
      const add = stretch === outline ? addRing : addStretch;
      if (fine) add(coast, packed, stretch, 'rough');
      add(shore, packed, stretch, fine ? 'smooth' : 'straight');
    }
  }
  // Sea and plain are laid under all water and all land, so that no paper shows between two colours.
  const tints = (within: number, under: string, blended = false): void => {
    if (bare) return;
    const areas = new Map<number, PenPath>();
    const tinted = cells.filter(
      (cell) => medium[cell] === within && grounds[ground[cell]!]!.colour !== under,
    );
    for (const outline of outlinesOf(packed, tinted, ground)) {
      const id = ground[cellOf(outline[0]!)]!;
      if (!areas.has(id)) areas.set(id, new PenPath());
      addRing(areas.get(id)!, packed, outline, blended ? 'smooth' : edge);
    }
    const ids = [...areas.keys()].toSorted((a, b) => a - b);
    for (const id of ids) pen.fill(areas.get(id)!, grounds[id]!.colour);
    for (const id of blended ? ids : [])
      pen.stroke(areas.get(id)!, ...BLENDS.map((width) => ({ colour: `${grounds[id]!.colour}50`, width })));
  };

  const all = common(grown(box, 0.3), boxOf(sheet.layout, sheet.bounds));
  pen.fill(all, sea);
  tints(WATER, sea);
  pen.stroke(shore, ...theme.shallows(scale));
  pen.fill(land, plain);
  if (theme.brushed && fine) {
    pen.within(land, () => {
      tints(LAND, plain, true);
      pen.stroke(shore, ...BEACH);
    });
  } else tints(LAND, plain);
  if (theme.brushed && scale >= theme.motifsFrom) pen.within(all, () => drawBrushwork(pen, box));
  pen.wipe(empty, theme.paper);
  return fine ? coast : shore;
}

export function inkCoast(pen: MapPen, { theme }: PackedSheet, coast: PenPath, scale: number): void {
  pen.stroke(coast, { ...theme.coast, width: clamp(1 / scale, theme.coast.width, 0.16) });
}

function common(a: Rect, b: Rect): PenPath {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? new PenPath().box(x, y, width, height) : new PenPath();
}

function addRing(path: PenPath, packed: PackedSheet, outline: Outline, line: EdgeStyle): void {
  const points = pointsOf(packed, outline, line).slice(2);
  if (line === 'straight') path.through(points).close();
  else path.round(points);
}

function addStretch(path: PenPath, packed: PackedSheet, stretch: Outline, line: EdgeStyle): void {
  path[line === 'straight' ? 'through' : 'past'](pointsOf(packed, stretch, line));
}

/** x, y, x, y… along some sides. */
function pointsOf(packed: PackedSheet, sides: Outline, line: EdgeStyle): number[] {
  const { medium } = packed;
  let from = meetingPoint(packed, cellOf(sides[0]!), sides[0]! % 6);
  const points = [from.x, from.y];
  for (const side of sides) {
    const to = meetingPoint(packed, cellOf(side), (side % 6) + 1);
    if (line === 'rough') {
      const there = medium[beyond(packed, side)];
      // Doubled points keep the corners of the map's edge sharp.
      if (there === EMPTY) points.push(from.x, from.y, to.x, to.y);
      else addRoughness(points, from, to, there !== medium[cellOf(side)]);
    }
    points.push(to.x, to.y);
    from = to;
  }
  return points;
}
