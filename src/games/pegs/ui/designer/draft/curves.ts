// Laying objects along a path.
import { overlap } from '../../../../../kits/physics/shapes.ts';
import type { Point } from '../../../../../ui/viewport/camera.ts';
import {
  type Brick,
  BRICK_HEIGHTS,
  BRICK_WIDTHS,
  type Colour,
  type FieldObject,
  shapeOf,
  tightestRadius,
  WIDEST_RADIUS,
} from '../../../rules/objects.ts';
import { newObject, type Piece, tenths } from './edits.ts';
import { distance, type Path } from './paths.ts';

/** From centre to centre. Blocks need room for their inner corners on a bend. */
const SPACING = { peg: 36, brick: BRICK_WIDTHS.usual, block: 92, bumper: 96 };
/** The least gap between two bricks. */
const MORTAR = 1;

export function along(path: Path, piece: Piece): FieldObject[] {
  const spacing = SPACING[piece.form];
  if (!(path.length >= spacing / 2)) return [];
  // Inside a loop of blocks, their corners have less room than their middles.
  const room = path.length - (path.isClosed && piece.form === 'block' ? 20 * Math.PI : 0);
  const gaps = path.isClosed ? 2 * Math.floor(room / spacing / 2) : Math.max(1, Math.floor(room / spacing));
  if (piece.form === 'brick') return bricksAlong(path, gaps, piece.colour);
  return Array.from({ length: path.isClosed ? gaps : gaps + 1 }, (_, step) => {
    const { x, y, heading } = path.at(step / gaps);
    return newObject(piece, { x: Math.round(x), y: Math.round(y) }, Math.round(degreesOf(heading)) % 360);
  });
}

/** End to end, each bent as the path is there. Where it turns too sharply for that, one is cut shorter. */
function bricksAlong(path: Path, count: number, colour: Colour): Brick[] {
  const bricks: Brick[] = [];
  for (let step = 0; step < count; step++) {
    const [from, middle, to] = [0, 0.5, 1].map((part) => path.at((step + part) / count));
    let brick = brickThrough(from!, middle!, to!, colour);
    const beside = [bricks[0], bricks.at(-1)].flatMap((other) => (other ? shapeOf(other) : []));
    const isClear = (): boolean => !beside.some((other) => overlap(shapeOf(brick), other));
    while (brick.width >= BRICK_WIDTHS.least && !isClear()) brick = { ...brick, width: brick.width - 2 };
    if (brick.width >= BRICK_WIDTHS.least) bricks.push(brick);
  }
  return bricks;
}

function brickThrough(from: Point, middle: Point, to: Point, colour: Colour): Brick {
  const chord = distance(from, to);
  const heading = Math.atan2(to.y - from.y, to.x - from.x);
  const up = { x: Math.sin(heading), y: -Math.cos(heading) };
  const bow = (middle.x - from.x) * up.x + (middle.y - from.y) * up.y;
  const exact = (chord * chord) / (8 * Math.abs(bow)) + Math.abs(bow) / 2;
  const isCurved = exact <= WIDEST_RADIUS;
  const length = isCurved ? 4 * exact * Math.atan((2 * Math.abs(bow)) / chord) : chord;
  const straight: Brick = {
    kind: 'brick',
    colour,
    x: tenths((from.x + to.x) / 2 + up.x * bow),
    y: tenths((from.y + to.y) / 2 + up.y * bow),
    angle: tenths(degreesOf(isCurved && bow < 0 ? heading + Math.PI : heading)) % 360,
    width: Math.floor(length - MORTAR),
    height: BRICK_HEIGHTS.usual,
  };
  return isCurved ? { ...straight, radius: Math.max(Math.round(exact), tightestRadius(straight)) } : straight;
}

function degreesOf(radians: number): number {
  return ((radians * 180) / Math.PI + 1080) % 360;
}
