// When a moving ball first touches a shape. Recordings depend on every bit of this, so it is frozen.
import type { Arch, Rectangle, Shape } from './shapes.ts';

/** Velocities are in units a second. */
export type Ball = { x: number; y: number; vx: number; vy: number };

/** The soonest touch found so far. Sweeps write into one of these, since they run too often to allocate. */
export class Contact {
  seconds = 0;
  /** The direction, of length 1, in which the surface faces. */
  nx = 0;
  ny = 0;
  /** Set by the sweep of an arch: the radius of the ball's path along its inner side, or 0 for any other part. */
  hollow = 0;
}

/**
 * Sweeps a point against a circle: `reach` is the two radii together. Returns whether it found a sooner touch.
 * A ball that rounding has left a hair inside touches at once if it is heading further in, and else is let go.
 */
export function sweepCircle(
  dx: number,
  dy: number,
  vx: number,
  vy: number,
  reach: number,
  contact: Contact,
): boolean {
  const closing = dx * vx + dy * vy;
  if (closing >= 0) return false;
  const clearance = dx * dx + dy * dy - reach * reach;
  const discriminant = closing * closing - (vx * vx + vy * vy) * clearance;
  if (discriminant < 0) return false;
  // This form of the root loses no precision when the ball is very near.
  const seconds = clearance <= 0 ? 0 : clearance / (Math.sqrt(discriminant) - closing);
  if (seconds >= contact.seconds) return false;

  const x = dx + vx * seconds;
  const y = dy + vy * seconds;
  const length = Math.sqrt(x * x + y * y);
  contact.seconds = seconds;
  contact.nx = x / length;
  contact.ny = y / length;
  return true;
}

/** Sweeps a ball against a rectangle's sides and corners, in the rectangle's own axes. */
function sweepRectangle(ball: Ball, radius: number, shape: Rectangle, contact: Contact): boolean {
  const { halfWidth, halfHeight, cos, sin } = shape;
  const x = (ball.x - shape.x) * cos + (ball.y - shape.y) * sin;
  const y = (ball.y - shape.y) * cos - (ball.x - shape.x) * sin;
  const vx = ball.vx * cos + ball.vy * sin;
  const vy = ball.vy * cos - ball.vx * sin;
  const before = contact.seconds;
  if (Math.abs(x) - Math.abs(vx) * before > halfWidth + radius) return false;
  if (Math.abs(y) - Math.abs(vy) * before > halfHeight + radius) return false;

  if (sweepSide(x, y, vx, vy, halfWidth, halfHeight, radius, contact)) face(contact, Math.sign(x), 0);
  if (sweepSide(y, x, vy, vx, halfHeight, halfWidth, radius, contact)) face(contact, 0, Math.sign(y));
  sweepCircle(x - halfWidth, y - halfHeight, vx, vy, radius, contact);
  sweepCircle(x + halfWidth, y - halfHeight, vx, vy, radius, contact);
  sweepCircle(x - halfWidth, y + halfHeight, vx, vy, radius, contact);
  sweepCircle(x + halfWidth, y + halfHeight, vx, vy, radius, contact);
  if (contact.seconds === before) return false;
  face(contact, contact.nx * cos - contact.ny * sin, contact.nx * sin + contact.ny * cos);
  return true;
}

/** The nearer of two opposite sides. `out` is measured across them, and `along` beside them. */
function sweepSide(
  out: number,
  along: number,
  outSpeed: number,
  alongSpeed: number,
  halfDepth: number,
  halfLength: number,
  radius: number,
  contact: Contact,
): boolean {
  if (Math.abs(out) <= halfDepth || out * outSpeed >= 0) return false;
  const seconds = Math.max(0, (Math.abs(out) - halfDepth - radius) / Math.abs(outSpeed));
  if (seconds >= contact.seconds || Math.abs(along + alongSpeed * seconds) > halfLength) return false;
  contact.seconds = seconds;
  return true;
}

const trial = new Contact();

/** Sweeps a ball against an arch's ends, and then its two sides, measured from the point that it bends round. */
function sweepArch(ball: Ball, radius: number, shape: Arch, contact: Contact): boolean {
  const { halfWidth, halfHeight, cos, sin, bend, ends } = shape;
  const before = contact.seconds;
  const extent = halfWidth + halfHeight + radius;
  if (Math.abs(ball.x - shape.x) - Math.abs(ball.vx) * before > extent) return false;
  if (Math.abs(ball.y - shape.y) - Math.abs(ball.vy) * before > extent) return false;
  sweepRectangle(ball, radius, ends[0], contact);
  sweepRectangle(ball, radius, ends[1], contact);

  const x = ball.x - shape.x + bend * sin;
  const y = ball.y - shape.y - bend * cos;
  const { vx, vy } = ball;
  const squared = x * x + y * y;
  trial.seconds = contact.seconds;
  const meetsOuter = squared > bend * bend && sweepCircle(x, y, vx, vy, bend + halfHeight + radius, trial);
  if (meetsOuter && spans(shape, trial.nx, trial.ny)) {
    contact.seconds = trial.seconds;
    face(contact, trial.nx, trial.ny);
  }

  // The inner side is met on the way out of a circle.
  const hollow = bend - halfHeight - radius;
  const speed = vx * vx + vy * vy;
  const leaving = x * vx + y * vy;
  const discriminant = Math.max(0, leaving * leaving - speed * (squared - hollow * hollow));
  const seconds = Math.max(0, (Math.sqrt(discriminant) - leaving) / speed);
  if (seconds < contact.seconds) {
    const outX = x + vx * seconds;
    const outY = y + vy * seconds;
    const length = Math.sqrt(outX * outX + outY * outY);
    if (length < bend && spans(shape, outX / length, outY / length)) {
      contact.seconds = seconds;
      contact.hollow = hollow;
      face(contact, -outX / length, -outY / length);
      return true;
    }
  }
  if (contact.seconds === before) return false;
  contact.hollow = 0;
  return true;
}

/** Whether an arch lies in this direction from the point that it bends round. */
function spans({ cos, sin, endCos }: Arch, dx: number, dy: number): boolean {
  return dx * sin - dy * cos >= endCos;
}

export function sweepShape(ball: Ball, radius: number, shape: Shape, contact: Contact): boolean {
  if ('radius' in shape)
    return sweepCircle(ball.x - shape.x, ball.y - shape.y, ball.vx, ball.vy, shape.radius + radius, contact);
  return 'bend' in shape
    ? sweepArch(ball, radius, shape, contact)
    : sweepRectangle(ball, radius, shape, contact);
}

/** Sweeps a ball against an endless wall. It is `clearance` from touching, and the wall faces (nx, ny). */
export function sweepWall(ball: Ball, clearance: number, nx: number, ny: number, contact: Contact): boolean {
  const closing = -(ball.vx * nx + ball.vy * ny);
  if (closing <= 0 || clearance >= closing * contact.seconds) return false;
  contact.seconds = Math.max(0, clearance / closing);
  face(contact, nx, ny);
  return true;
}

function face(contact: Contact, nx: number, ny: number): void {
  contact.nx = nx;
  contact.ny = ny;
}

/** Reverses the velocity along the contact's normal, and keeps a share of it. */
export function bounce(ball: Ball, { nx, ny }: Contact, kept: number): void {
  const change = (1 + kept) * Math.min(0, ball.vx * nx + ball.vy * ny);
  ball.vx -= change * nx;
  ball.vy -= change * ny;
}

/** Has a ball leave a surface at this speed or more. */
export function part(ball: Ball, { nx, ny }: Contact, least: number): void {
  const change = Math.max(0, least - (ball.vx * nx + ball.vy * ny));
  ball.vx += change * nx;
  ball.vy += change * ny;
}

export function limitSpeed(ball: Ball, most: number): void {
  const squared = ball.vx * ball.vx + ball.vy * ball.vy;
  if (squared <= most * most) return;
  const share = most / Math.sqrt(squared);
  ball.vx *= share;
  ball.vy *= share;
}

/** Two balls of one weight meet elastically: they swap their velocities along the contact's normal. */
export function collide(ball: Ball, other: Ball, { nx, ny }: Contact): void {
  const closing = (ball.vx - other.vx) * nx + (ball.vy - other.vy) * ny;
  ball.vx -= closing * nx;
  ball.vy -= closing * ny;
  other.vx += closing * nx;
  other.vy += closing * ny;
}
