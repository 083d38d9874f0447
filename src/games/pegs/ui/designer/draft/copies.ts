// Copies of objects. They get groups and pairs of their own, so that they can be changed apart from the originals.
import type { Point } from '../../../../../ui/viewport/camera.ts';
import type { Group } from '../../../rules/groups.ts';
import { FIELD, type FieldObject, fitsAmong, MOST_OBJECTS, shapeOf } from '../../../rules/objects.ts';
import { type Edit, groupKey, type Plan } from './draft.ts';
import { adding, freePairs, GRID, shapesBut, shifted, tenths } from './edits.ts';
import { carried, freeGroups, inGroup } from './motion.ts';

export type Clipping = { readonly objects: readonly FieldObject[]; readonly groups: Plan['groups'] };

/** In level order. A portal is left out unless its partner is there too. */
export function clippingOf({ objects, groups }: Plan, keys: readonly string[]): Clipping {
  const wanted = new Set(keys);
  const taken = [...objects].flatMap(([key, object]) => (wanted.has(key) ? object : []));
  const isWhole = (object: FieldObject): boolean =>
    !('pair' in object) ||
    taken.some((other) => other !== object && 'pair' in other && other.pair === object.pair);
  return { objects: taken.filter(isWhole), groups };
}

/** Adds a reflection in the field's middle line, of those that have room for one. */
export function mirroring(plan: Plan, keys: readonly string[]): Edit {
  const reflect = (object: FieldObject): FieldObject => ({
    ...object,
    x: FIELD.width - object.x,
    angle: 'size' in object ? object.angle : tenths((360 - object.angle) % 360),
  });
  return copying(plan, clippingOf(plan, keys), reflect, reflected);
}

function reflected(group: Group): Group {
  if (group.motion === 'slide') return { ...group, dx: 0 - group.dx };
  const x = FIELD.width - group.x;
  return group.motion === 'orbit'
    ? { ...group, x, clockwise: !group.clockwise }
    : { ...group, x, angle: 0 - group.angle };
}

/** Adds all of the copies, as near to where they came from as there is room, or is undefined if there is none. */
export function pasting(plan: Plan, clipping: Clipping): Edit | undefined {
  if (plan.objects.size + clipping.objects.length > MOST_OBJECTS) return undefined;
  const others = shapesBut(plan.objects, []);
  const [columns, rows] = [FIELD.width / GRID, FIELD.height / GRID];
  const shifts: Point[] = [];
  for (let row = rows; row >= -rows; row--) {
    for (let column = columns; column >= -columns; column--) shifts.push({ x: column * GRID, y: row * GRID });
  }
  const by = shifts
    .toSorted((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y))
    .find((shift) => clipping.objects.every((copy) => fitsAmong(shapeOf(shifted(copy, shift)), others)));
  return (
    by &&
    copying(
      plan,
      clipping,
      (object) => shifted(object, by),
      (group) => carried(group, (pivot) => shifted(pivot, by)),
    )
  );
}

/** Where the level has run out of them, copies get no group, and portals are left out. */
function copying(
  plan: Plan,
  { objects, groups }: Clipping,
  place: (object: FieldObject) => FieldObject,
  placeGroup: (group: Group) => Group,
): Edit {
  const [pairs, numbers] = [renumbering(freePairs(plan.objects)), renumbering(freeGroups(plan))];
  const newGroups: Record<string, Group> = {};
  const copies = objects.flatMap((object): FieldObject[] => {
    if ('pair' in object) {
      const pair = pairs(object.pair);
      return pair === undefined ? [] : [place({ ...object, pair })];
    }
    const number = object.group === undefined ? undefined : numbers(object.group);
    if (number !== undefined) newGroups[groupKey(number)] = placeGroup(groups.get(object.group!)!);
    return [place(inGroup(object, number))];
  });
  return { ...adding(plan.objects, copies), ...newGroups };
}

function renumbering(free: number[]): (old: number) => number | undefined {
  const given = new Map<number, number | undefined>();
  return (old) => {
    if (!given.has(old)) given.set(old, free.shift());
    return given.get(old);
  };
}
