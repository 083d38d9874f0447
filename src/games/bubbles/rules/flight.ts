import type { Seat } from '../../../core/contract.ts';
import { cosine, sine } from '../../../core/maths.ts';
import { bounce, collide, Contact, sweepCircle, sweepWall } from '../../../kits/physics/sweep.ts';
import { type Content, EMPTY, type Load, ROCKET } from './bubbles.ts';
import { type Cell, DIAMETER, FIELD, type Grid, RADIUS } from './grid.ts';
import type { Shot } from './scene.ts';

export const TICKS_PER_SECOND = 60;
export const CANNON_Y = 1020;
/** Speeds are in units a second. */
const SHOT_SPEED = 1200;
export const SAW = { y: 840, radius: 30, speed: 120 } as const;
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
    if (sweepWall(shot, x - RADIUS - grid.left, 1, 0, contact)) event = { shot, kind: 'wall' };
    if (sweepWall(shot, grid.right - RADIUS - x, -1, 0, contact)) event = { shot, kind: 'wall' };
    if (sweepWall(shot, y - RADIUS, 0, 1, contact)) event = { shot, kind: isRocket ? 'gone' : 'touched' };
    if (sweepCircle(x - saw, y - SAW.y, vx - sawSpeed, vy, RADIUS + SAW.radius, contact))
      event = { shot, kind: 'sawn' };

    // Only the rows that it could reach in this tick.
    const reach = CONTACT + Math.abs(vy) * contact.seconds;
    const first = Math.max(0, Math.ceil((y - reach - RADIUS) / grid.pitch)) * grid.columns;
    const end = Math.min(contents.length, (Math.floor((y + reach - RADIUS) / grid.pitch) + 1) * grid.columns);
    for (let cell = first; cell < end; cell++) {
      if (contents[cell] === EMPTY || (isRocket && hasPassed(met, cell))) continue;
      if (!sweepBubble(x - grid.x(cell), y - grid.y(cell), vx, vy)) continue;
      event = isRocket ? { shot, kind: 'passed', cell } : { shot, kind: 'touched' };
    }

    for (let earlier = 0; earlier < index && !isRocket; earlier++) {
      const other = shots[earlier]!;
      if (other.load === ROCKET) continue;
      if (sweepCircle(x - other.x, y - other.y, vx - other.vx, vy - other.vy, DIAMETER, contact))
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
