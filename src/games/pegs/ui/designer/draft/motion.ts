// Making groups, and changing how they move.
import { clamp } from '../../../../../core/maths.ts';
import { distanceTo, extentOf, reachAlong } from '../../../../../kits/physics/shapes.ts';
import type { Point } from '../../../../../ui/viewport/camera.ts';
import { type Group, LONGEST_SLIDE, MOST_GROUPS, objectAt, PERIODS } from '../../../rules/groups.ts';
import { FIELD, type FieldObject, shapeOf } from '../../../rules/objects.ts';
import { type Edit, groupKey, type Objects, type Plan } from './draft.ts';

export type Motion = Group['motion'];

/** Objects of one line or curve are no further apart than this. */
const NEIGHBOURS_GAP = 20;
/** How far above them the pivot of a new swing is, and that of an orbit that would show nothing about their middle. */
const ARM = { swing: 140, orbit: 70 };
const NEW_SLIDE = { least: 40, most: 160 };

export function membersOf({ objects }: Plan, number: number): string[] {
  return [...objects].flatMap(([key, { group }]) => (group === number ? key : []));
}

/** The groups that have all of their members among these. */
export function wholeGroups(plan: Plan, keys: readonly string[]): number[] {
  const among = new Set(keys);
  const numbers = new Set(keys.flatMap((key) => plan.objects.get(key)!.group ?? []));
  return [...numbers].filter((number) => membersOf(plan, number).every((key) => among.has(key)));
}

/** The group that is made of just these, if there is one. */
export function groupOf(plan: Plan, keys: readonly string[]): number | undefined {
  const [number] = wholeGroups(plan, keys);
  return number !== undefined && membersOf(plan, number).length === movable(plan, keys).length
    ? number
    : undefined;
}

export function movable({ objects }: Plan, keys: readonly string[]): string[] {
  return keys.filter((key) => objects.get(key)!.kind !== 'portal');
}

export function freeGroups({ groups }: Plan): number[] {
  return Array.from({ length: MOST_GROUPS }, (_, number) => number).filter((number) => !groups.has(number));
}

export function inGroup({ group: _group, ...object }: FieldObject, group: number | undefined): FieldObject {
  return group === undefined ? object : { ...object, group };
}

/** An object's group or, if it is still, the line or the heap of still ones that it is part of. */
export function companyOf(plan: Plan, key: string): string[] {
  const { group, kind } = plan.objects.get(key)!;
  if (group !== undefined) return membersOf(plan, group);
  const found = new Set([key]);
  const rest = [...plan.objects].filter(([, other]) => other.group === undefined && other.kind !== 'portal');
  for (const member of kind === 'portal' ? [] : found) {
    const object = plan.objects.get(member)!;
    for (const [otherKey, other] of rest)
      if (!found.has(otherKey) && areNeighbours(object, other)) found.add(otherKey);
  }
  return [...found];
}

function areNeighbours(a: FieldObject, b: FieldObject): boolean {
  const apart = Math.hypot(b.x - a.x, b.y - a.y);
  const [one, other] = [shapeOf(a), shapeOf(b)];
  if (apart > extentOf(one) + extentOf(other) + NEIGHBOURS_GAP) return false;
  // Along the line between their middles.
  return distanceTo(one, b.x, b.y) + distanceTo(other, a.x, a.y) - apart <= NEIGHBOURS_GAP;
}

export function middleOf(points: readonly Point[]): Point {
  const mean = (of: (point: Point) => number): number =>
    points.reduce((sum, point) => sum + of(point), 0) / points.length;
  return { x: mean(({ x }) => x), y: mean(({ y }) => y) };
}

/** Gives them all one motion, or with none makes them still. Undefined if the level has no room for another group. */
export function grouping(plan: Plan, keys: readonly string[], motion: Motion | undefined): Edit | undefined {
  const members = movable(plan, keys);
  const number = motion && (wholeGroups(plan, members)[0] ?? freeGroups(plan)[0]);
  const edit = Object.fromEntries(members.map((key) => [key, inGroup(plan.objects.get(key)!, number)]));
  if (!motion || members.length === 0) return edit;
  return number === undefined
    ? undefined
    : { ...edit, [groupKey(number)]: newGroup(motion, Object.values(edit)) };
}

function newGroup(motion: Motion, members: readonly FieldObject[]): Group {
  const { x, y } = middleOf(members);
  if (motion === 'swing')
    return { motion, period: PERIODS.usual / 2, ...pivotAt({ x, y: y - ARM.swing }), angle: 30 };
  if (motion === 'orbit') {
    const isDisc = members.length === 1 && 'size' in members[0]!;
    return {
      motion,
      period: PERIODS.usual,
      ...pivotAt({ x, y: isDisc ? y - ARM.orbit : y }),
      clockwise: true,
    };
  }
  const rooms = members.flatMap((member) => [
    member.x - reachAlong(shapeOf(member), -1, 0),
    FIELD.width - member.x - reachAlong(shapeOf(member), 1, 0),
  ]);
  const dx = clamp(Math.floor(Math.min(...rooms)), NEW_SLIDE.least, NEW_SLIDE.most);
  return { motion, period: PERIODS.usual / 2, dx, dy: 0 };
}

function pivotAt({ x, y }: Point): Point {
  return { x: clamp(Math.round(x), 0, FIELD.width), y: clamp(Math.round(y), 0, FIELD.height) };
}

/** The group with its pivot moved, if it has one. */
export function carried(group: Group, move: (pivot: Point) => Point): Group {
  return group.motion === 'slide' ? group : { ...group, ...pivotAt(move({ x: group.x, y: group.y })) };
}

/** Where a group has come from: the middle of its members, as they are drawn. */
export function homeOf(plan: Plan, number: number): Point {
  return middleOf(membersOf(plan, number).map((key) => plan.objects.get(key)!));
}

/** What is dragged to change a group: its pivot, or the far end of its slide. */
export function handleOf(plan: Plan, number: number): Point {
  const [group, home] = [plan.groups.get(number)!, homeOf(plan, number)];
  return group.motion === 'slide'
    ? { x: home.x + group.dx, y: home.y + group.dy }
    : { x: group.x, y: group.y };
}

export function withHandleAt(plan: Plan, number: number, to: Point): Group {
  const [group, home] = [plan.groups.get(number)!, homeOf(plan, number)];
  if (group.motion !== 'slide') return carried(group, () => to);
  const held = (way: number): number => clamp(Math.round(way), -LONGEST_SLIDE, LONGEST_SLIDE) + 0;
  return { ...group, dx: held(to.x - home.x), dy: held(to.y - home.y) };
}

export function posed({ groups }: Plan, object: FieldObject, ticks: number): FieldObject {
  const group = object.group === undefined ? undefined : groups.get(object.group);
  return group ? objectAt({ ...object, group: 0 }, [group], ticks) : object;
}

/** Each object where it is at a tick. */
export function objectsAt(plan: Plan, ticks: number): Objects {
  return new Map([...plan.objects].map(([key, object]) => [key, posed(plan, object, ticks)]));
}
