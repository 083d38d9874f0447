// A lone shot's path does not depend on the bubbles, so it is worked out once. Planning then needs no flying.
import type { Seat } from '../../../core/contract.ts';
import { type Content, EMPTY, ROCKET } from '../rules/bubbles.ts';
import { CONTACT, newShot } from '../rules/flight.ts';
import { type Cell, DIAMETER, type Grid, RADIUS } from '../rules/grid.ts';

/** In tenths of a degree. Flatter shots are slow, hard to judge, and linger on the chainsaw's track. */
const AIMS = { first: 150, last: 1650, step: 5 } as const;

/** Where a shot would touch a cell's bubble, or the ceiling if there is no cell. */
type Touch = {
  readonly cell: Cell | undefined;
  readonly x: number;
  readonly y: number;
  /** The cells around that point, nearest first. Filled in when first needed. */
  near: readonly Cell[] | undefined;
};

/** `touches` are in the order of flight, and end with the ceiling. */
export type Route = { readonly aim: number; readonly touches: readonly Touch[] };

const known = new Map<Grid, Map<string, readonly Route[]>>();

/** From the right to the left. */
export function routesOf(grid: Grid, cannons: number, seat: Seat): readonly Route[] {
  if (!known.has(grid)) known.set(grid, new Map());
  const [bySeat, key] = [known.get(grid)!, `${cannons} ${seat}`];
  if (!bySeat.has(key)) {
    const routes: Route[] = [];
    for (let aim = AIMS.first; aim <= AIMS.last; aim += AIMS.step)
      routes.push({ aim, touches: touchesOf(grid, cannons, seat, aim) });
    bySeat.set(key, routes);
  }
  return bySeat.get(key)!;
}

/** Where a bubble that follows the route settles. */
export function landingOf(grid: Grid, contents: readonly Content[], { touches }: Route): Cell | undefined {
  let index = 0;
  while (index < touches.length - 1 && contents[touches[index]!.cell!] === EMPTY) index++;
  const touch = touches[index]!;
  touch.near ??= cellsAround(grid, touch);
  for (const cell of touch.near) if (grid.isOpen(contents, cell)) return cell;
  return undefined;
}

function cellsAround(grid: Grid, { cell, x, y }: Touch): Cell[] {
  const candidates = cell === undefined ? grid.cells.slice(0, grid.lengthOf(0)) : grid.neighbours(cell);
  const wider = new Set(candidates.flatMap((other) => [other, ...grid.neighbours(other)]));
  return [...wider]
    .filter((other) => grid.squaredDistance(other, x, y) <= DIAMETER * DIAMETER)
    .toSorted((a, b) => grid.squaredDistance(a, x, y) - grid.squaredDistance(b, x, y) || a - b);
}

function touchesOf(grid: Grid, cannons: number, seat: Seat, aim: number): Touch[] {
  const shot = newShot(cannons, seat, aim, ROCKET, 0);
  const speed = Math.sqrt(shot.vx * shot.vx + shot.vy * shot.vy);
  const dy = shot.vy / speed;
  let { x, y } = shot;
  let dx = shot.vx / speed;
  const touches: Touch[] = [];
  for (;;) {
    const wall = dx > 0 ? grid.right - RADIUS : grid.left + RADIUS;
    const toWall = dx === 0 ? Infinity : Math.max(0, (wall - x) / dx);
    const toCeiling = (grid.top + RADIUS - y) / dy;
    const length = Math.min(toWall, toCeiling);
    touches.push(...touchesAlong(grid, { x, y, dx, dy, length }));
    x += dx * length;
    y += dy * length;
    if (toCeiling <= toWall) return [...touches, { cell: undefined, x, y, near: undefined }];
    dx = -dx;
  }
}

/** A straight part of a route. (dx, dy) is one unit long. */
type Leg = Readonly<Record<'x' | 'y' | 'dx' | 'dy' | 'length', number>>;

function touchesAlong(grid: Grid, { x, y, dx, dy, length }: Leg): Touch[] {
  const found: { cell: Cell; after: number }[] = [];
  for (const cell of grid.cells) {
    const right = grid.x(cell) - x;
    const down = grid.y(cell) - y;
    const aside = right * dy - down * dx;
    if (Math.abs(aside) >= CONTACT) continue;
    const after = right * dx + down * dy - Math.sqrt(CONTACT * CONTACT - aside * aside);
    if (after >= 0 && after <= length) found.push({ cell, after });
  }
  return found
    .toSorted((a, b) => a.after - b.after)
    .map(({ cell, after }) => ({ cell, x: x + dx * after, y: y + dy * after, near: undefined }));
}
