import type { Point } from '../../../../ui/viewport/camera.ts';
import { BALL, BUCKET, CANNON } from '../../rules/field.ts';
import { FIELD } from '../../rules/objects.ts';
import { disc, type Pen, ring, slab } from '../../../../ui/canvas/pen.ts';

export const BARREL = 56;

/** `recoil` runs from 1, at the launch, to 0. */
export function paintCannon(pen: Pen, aim: number, loaded: boolean, recoil = 0): void {
  pen.save();
  pen.translate(CANNON.x, CANNON.y);
  slab(pen, -13, -CANNON.y, 26, CANNON.y, 0, '#6b4526');
  pen.rotate((-aim * Math.PI) / 1800);
  const length = BARREL - 12 * recoil;
  if (loaded) paintBall(pen, { x: 0, y: length - 2 }, false);
  slab(pen, -16, 0, 32, length - 6, 4, '#39506b');
  slab(pen, -10, 0, 5, length - 8, 2, '#6683a3');
  slab(pen, -19, length - 13, 38, 11, 4, '#e7b23c');
  disc(pen, 0, 0, 27, '#8f2d17');
  // A lifebuoy, which turns with the barrel.
  ring(pen, 0, 0, 18, 15, '#fffaf1');
  pen.lineCap = 'butt';
  pen.setLineDash([(9 * Math.PI) / 2, (9 * Math.PI) / 2]);
  ring(pen, 0, 0, 18, 15, '#d9482b');
  disc(pen, 0, 0, 9, '#e7b23c');
  pen.restore();
}

export function paintBall(pen: Pen, { x, y }: Point, ghost: boolean): void {
  if (ghost) disc(pen, x, y, BALL.radius * 1.9, 'rgb(170 120 255 / 35%)');
  disc(pen, x, y, BALL.radius, ghost ? '#6b3fd0' : '#5c0f2a');
  disc(pen, x, y, BALL.radius - 1.8, ghost ? '#e5d6ff' : '#ff3d77');
  disc(pen, x - 2.6, y - 2.8, BALL.radius - 7, '#fff');
}

export function paintBucket(pen: Pen, x: number): void {
  const half = BUCKET.width / 2;
  const foot = FIELD.height + 14;
  pen.fillStyle = '#d9482b';
  pen.fill(
    new Path2D(`M${x - half} ${BUCKET.top}h${BUCKET.width}L${x + half - 12} ${foot}H${x - half + 12}z`),
  );
  slab(pen, x - half + 10, BUCKET.top + 16, BUCKET.width - 20, 7, 3, '#fffaf1');
  slab(pen, x - half - 5, BUCKET.top - 5, BUCKET.width + 10, 11, 5, '#8f2d17');
}
