// How groups of objects move. It depends on the tick alone, so nothing about it is ever stored.
import { cosine, sine } from '../../../core/maths.ts';
import { extentOf } from '../../../kits/physics/shapes.ts';
import { type FieldObject, shapeOf } from './objects.ts';

export const TICKS_PER_SECOND = 60;
export const MOST_GROUPS = 24;
/** In whole seconds. */
export const PERIODS = { least: 2, usual: 10, most: 60 } as const;
export const WIDEST_SWING = 180;
export const LONGEST_SLIDE = 400;
/** No part of a group goes faster, in units a second. */
export const FASTEST_GROUP = 600;

type Point = { readonly x: number; readonly y: number };

/** An orbit and a swing turn about their point. A swing or a slide goes as far to the other side too. It first goes the way that its signs say. */
export type Group = { readonly period: number } & (
  | (Point & { readonly motion: 'orbit'; readonly clockwise: boolean })
  | (Point & { readonly motion: 'swing'; readonly angle: number })
  | { readonly motion: 'slide'; readonly dx: number; readonly dy: number }
);

/** A turn by `degrees` clockwise about (0, 0), and then a move by (x, y): on a canvas, `transform(cos, sin, -sin, cos, x, y)`. */
export type GroupPose = {
  readonly degrees: number;
  readonly cos: number;
  readonly sin: number;
  readonly x: number;
  readonly y: number;
};

/** A view may ask for a time between ticks. */
export function groupPoseAt(group: Group, ticks: number): GroupPose {
  const length = group.period * TICKS_PER_SECOND;
  const phase = (360 * (ticks % length)) / length;
  if (group.motion === 'slide')
    return { degrees: 0, cos: 1, sin: 0, x: group.dx * sine(phase), y: group.dy * sine(phase) };
  const degrees = group.motion === 'swing' ? group.angle * sine(phase) : group.clockwise ? phase : -phase;
  const [cos, sin] = [cosine(degrees), sine(degrees)];
  const { x, y } = group;
  return { degrees, cos, sin, x: x - x * cos + y * sin, y: y - x * sin - y * cos };
}

/** An object with the place and the angle that it has at a tick. */
export function objectAt<Object extends FieldObject>(
  object: Object,
  groups: readonly Group[] | undefined,
  ticks: number,
): Object {
  const group = object.group === undefined ? undefined : groups?.[object.group];
  if (!group) return object;
  const pose = groupPoseAt(group, ticks);
  return { ...object, ...posed(object, pose), angle: (object.angle + pose.degrees + 360) % 360 };
}

export function posed(point: Point, { cos, sin, x, y }: GroupPose): Point {
  return { x: x + point.x * cos - point.y * sin, y: y + point.x * sin + point.y * cos };
}

/** The least period at which a group with these members keeps to the speed limit. */
export function shortestPeriod(group: Group, members: readonly FieldObject[]): number {
  return Math.max(PERIODS.least, Math.ceil((2 * Math.PI * strideOf(group, members)) / FASTEST_GROUP));
}

/** How far its fastest point goes in a radian of its period, at its fastest. */
function strideOf(group: Group, members: readonly FieldObject[]): number {
  if (group.motion === 'slide') return Math.sqrt(group.dx * group.dx + group.dy * group.dy);
  const arm = members.reduce((longest, member) => {
    const [dx, dy] = [member.x - group.x, member.y - group.y];
    return Math.max(longest, Math.sqrt(dx * dx + dy * dy) + extentOf(shapeOf(member)));
  }, 0);
  return group.motion === 'orbit' ? arm : (arm * Math.abs(group.angle) * Math.PI) / 180;
}
