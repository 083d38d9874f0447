import type { Seat } from '../../../core/contract.ts';
import { cosine, sine } from '../../../core/maths.ts';
import { bounce, collide, Contact, sweepCircle, sweepWall } from '../../../kits/physics/sweep.ts';
import { type Content, EMPTY, type Load, ROCKET } from './bubbles.ts';
import { type Cell, DIAMETER, FIELD, type Grid, RADIUS } from './grid.ts';
import type { Shot } from './scene.ts';

export const TICKS_PER_SECOND = 60;
export const RELOAD_TICKS = 15;
export const CANNON_Y = 1020;
/** Speeds are in units a second. */
const SHOT_SPEED = 1200;
export const SAW = { y: 840, radius: 30, speed: 120 } as const;
const SAW_REACH = SAW.radius + RADIUS;
/** A little less than a diameter, so that a shot can squeeze through a gap of one cell. */
export const CONTACT = 50;
const LONGEST_FLIGHT = 10 * TICKS_PER_SECOND;
/** Shots jammed against each other could bounce without end. They wait for the next tick. */
const MOST_EVENTS = 64;

export function cannonX(cannons: number, seat: Seat): number {
  return cannons === 1 ? FIELD.width / 2 : (FIELD.width * (1 + 2 * seat)) / 4;
}

export function newShot(cannons: number, seat: Seat, aim: number, load: Load, firedAt: number): Shot {
  // Subtracting from 0 never gives -0, which JSON cannot hold.
  const [vx, vy] = [SHOT_SPEED * cosine(aim / 10), 0 - SHOT_SPEED * sine(aim / 10)];
  return { x: cannonX(cannons, seat), y: CANNON_Y, vx, vy, load, seat, firedAt };
}

/** The chainsaw shuttles from wall to wall, starting at the left. */
export function sawX({ left, right }: Grid, ticks: number): number {
  const track = right - left - 2 * SAW.radius;
  const travelled = ((ticks * SAW.speed) / TICKS_PER_SECOND) % (2 * track);
  return left + SAW.radius + (travelled <= track ? travelled : 2 * track - travelled);
}

/** What stopped a shot in one tick. A rocket `passed` through a bubble, and goes on. */
export type Meeting =
  | { readonly shot: Shot; readonly kind: 'touched' | 'sawn' | 'gone' }
  | { readonly shot: Shot; readonly kind: 'passed'; readonly cell: Cell };

const contact = new Contact();

/** Moves the shots through the tick that follows `ticks`, from one contact to the next. It changes nothing else. */
export function fly(
  grid: Grid,
  contents: readonly Content[],
  shots: readonly Shot[],
  ticks: number,
): Meeting[] {
  const meetings: Meeting[] = [];
  const sawEnd = sawX(grid, ticks + 1);
  const sawSpeed = (sawEnd - sawX(grid, ticks)) * TICKS_PER_SECOND;
  let moving = shots;
  let left = 1 / TICKS_PER_SECOND;

  for (let events = 0; events < MOST_EVENTS && moving.length > 0; events++) {
    contact.seconds = left;
    const event = soonest(grid, contents, moving, sawEnd - sawSpeed * left, sawSpeed, meetings);
    for (const shot of moving) {
      shot.x += shot.vx * contact.seconds;
      shot.y += shot.vy * contact.seconds;
    }
    if (!event) break;
    left -= contact.seconds;
    if (event.kind === 'wall') bounce(event.shot, contact, 1);
    else if (event.kind === 'shot') collide(event.shot, event.other, contact);
    else meetings.push(event);
    if (event.kind === 'touched' || event.kind === 'sawn' || event.kind === 'gone')
      moving = moving.filter((shot) => shot !== event.shot);
  }
  for (const shot of moving) {
    if (shot.y > FIELD.height + RADIUS || ticks + 1 - shot.firedAt >= LONGEST_FLIGHT)
      meetings.push({ shot, kind: 'gone' });
  }
  return meetings;
}

type Event =
  | Meeting
  | { readonly shot: Shot; readonly kind: 'wall' }
  | { readonly shot: Shot; readonly kind: 'shot'; readonly other: Shot };

/** Most ticks of most shots meet nothing, so each sweep waits behind a cheaper test of whether it could. */
function soonest(
  grid: Grid,
  contents: readonly Content[],
  shots: readonly Shot[],
  saw: number,
  sawSpeed: number,
  met: readonly Meeting[],
): Event | undefined {
  let event: Event | undefined;
  for (let index = 0; index < shots.length; index++) {
    const shot = shots[index]!;
    const { x, y, vx, vy } = shot;
    const isRocket = shot.load === ROCKET;
    const across = Math.abs(vx) * contact.seconds;
    const along = Math.abs(vy) * contact.seconds;

    const toWall = vx < 0 ? x - RADIUS - grid.left : grid.right - RADIUS - x;
    if (toWall <= across && sweepWall(shot, toWall, vx < 0 ? 1 : -1, 0, contact))
      event = { shot, kind: 'wall' };
    const depth = y - grid.top;
    if (depth - RADIUS <= along && sweepWall(shot, depth - RADIUS, 0, 1, contact))
      event = { shot, kind: isRocket ? 'gone' : 'touched' };
    const isBySaw = grid.hasSaw && Math.abs(y - SAW.y) <= SAW_REACH + along;
    if (isBySaw && sweepCircle(x - saw, y - SAW.y, vx - sawSpeed, vy, SAW_REACH, contact))
      event = { shot, kind: 'sawn' };

    // Only the cells that it could reach in this tick. A row that is set in lies a radius further right.
    const { columns, pitch } = grid;
    const firstColumn = Math.max(0, Math.ceil((x - across - CONTACT - grid.left) / DIAMETER) - 1);
    const lastColumn = Math.min(
      columns - 1,
      Math.floor((x + across + CONTACT - RADIUS - grid.left) / DIAMETER),
    );
    const first = Math.max(0, Math.ceil((depth - along - CONTACT - RADIUS) / pitch)) * columns;
    const end = Math.min(
      contents.length,
      (Math.floor((depth + along + CONTACT - RADIUS) / pitch) + 1) * columns,
    );
    for (let rowStart = first; rowStart < end; rowStart += columns) {
      for (let cell = rowStart + firstColumn; cell <= rowStart + lastColumn; cell++) {
        if (contents[cell] === EMPTY || (isRocket && hasPassed(met, cell))) continue;
        if (!sweepBubble(x - grid.x(cell), y - grid.y(cell), vx, vy)) continue;
        event = isRocket ? { shot, kind: 'passed', cell } : { shot, kind: 'touched' };
      }
    }

    if (isRocket) continue;
    for (let earlier = 0; earlier < index; earlier++) {
      const other = shots[earlier]!;
      const dx = x - other.x;
      const dy = y - other.y;
      if (Math.abs(dx) > DIAMETER + Math.abs(vx - other.vx) * contact.seconds) continue;
      if (Math.abs(dy) > DIAMETER + Math.abs(vy - other.vy) * contact.seconds) continue;
      if (other.load !== ROCKET && sweepCircle(dx, dy, vx - other.vx, vy - other.vy, DIAMETER, contact))
        event = { shot, kind: 'shot', other };
    }
  }
  return event;
}

/** A bubble can settle within reach of a passing shot. That is a touch, whichever way the shot is heading. */
function sweepBubble(dx: number, dy: number, vx: number, vy: number): boolean {
  if (dx * dx + dy * dy >= CONTACT * CONTACT) return sweepCircle(dx, dy, vx, vy, CONTACT, contact);
  contact.seconds = 0;
  return true;
}

function hasPassed(met: readonly Meeting[], cell: Cell): boolean {
  return met.some((meeting) => meeting.kind === 'passed' && meeting.cell === cell);
}
