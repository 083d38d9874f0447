// What goes wrong only once things move. The rules allow it, but it is seldom meant.
import { extentOf, overlap } from '../../../../../kits/physics/shapes.ts';
import type { Point } from '../../../../../ui/viewport/camera.ts';
import { type Group, TICKS_PER_SECOND } from '../../../rules/groups.ts';
import { FIELD, type FieldObject, isInField, shapeOf, SKY } from '../../../rules/objects.ts';
import type { Plan } from './draft.ts';
import { posed } from './motion.ts';

/** The objects that it happens to, and a time when it does. */
type Clash = { readonly keys: readonly string[]; readonly seconds: number };

/** In field units: a graze that is over within this distance may be missed. */
const FINEST_STEP = 4;
/** Two groups of unlike periods may take an hour to come round together. */
const LONGEST_SECONDS = 120;
/** In steps. It is done after every edit, so it must not be felt. */
const MOST_WORK = 150_000;
/** Comparing two outlines costs as much as this many steps. */
const SHAPES_WORK = 10;

/** An object, and the ring and the box round `centre` that it never leaves. `speed` is in units a tick. */
type Body = {
  readonly key: string;
  readonly object: FieldObject;
  readonly group: Group | undefined;
  readonly extent: number;
  readonly centre: Point;
  readonly inner: number;
  readonly outer: number;
  readonly halfBox: Point;
  readonly speed: number;
};

type Clashes = {
  readonly overlaps: Clash | undefined;
  readonly exits: Clash | undefined;
  /** Set if the work ran out before every pair had been followed. */
  readonly isUnsure?: true;
};

export function clashesOf(plan: Plan): Clashes {
  const bodies =
    plan.groups.size === 0 ? [] : [...plan.objects].map(([key, object]) => bodyOf(plan, key, object));
  const [overlaps, exits] = [new Map<string, number>(), new Map<string, number>()];
  const work = { left: MOST_WORK };
  for (const [index, body] of bodies.entries()) {
    const exit = body.group && exitOf(plan, body);
    if (exit !== undefined) exits.set(body.key, exit);
    for (const other of bodies.slice(0, index)) {
      if (body.group === other.group || (overlaps.has(body.key) && overlaps.has(other.key))) continue;
      const tick = mayMeet(body, other) ? meetingOf(plan, body, other, work) : undefined;
      if (tick !== undefined) overlaps.set(body.key, overlaps.get(body.key) ?? tick).set(other.key, tick);
    }
  }
  return { overlaps: clashOf(overlaps), exits: clashOf(exits), ...(work.left <= 0 && { isUnsure: true }) };
}

function clashOf(ticks: ReadonlyMap<string, number>): Clash | undefined {
  const seconds = Math.round((10 * Math.min(...ticks.values())) / TICKS_PER_SECOND) / 10;
  return ticks.size === 0 ? undefined : { keys: [...ticks.keys()], seconds };
}

function bodyOf({ groups }: Plan, key: string, object: FieldObject): Body {
  const group = object.group === undefined ? undefined : groups.get(object.group);
  const extent = extentOf(shapeOf(object));
  const still = {
    key,
    object,
    group,
    extent,
    centre: object,
    inner: 0,
    outer: extent,
    halfBox: { x: extent, y: extent },
    speed: 0,
  };
  if (!group) return still;
  const radiansPerTick = (2 * Math.PI) / (group.period * TICKS_PER_SECOND);
  if (group.motion === 'slide') {
    const length = Math.hypot(group.dx, group.dy);
    const halfBox = { x: Math.abs(group.dx) + extent, y: Math.abs(group.dy) + extent };
    return { ...still, outer: length + extent, halfBox, speed: length * radiansPerTick };
  }
  const arm = Math.hypot(object.x - group.x, object.y - group.y);
  const sweep = group.motion === 'orbit' ? 1 : (Math.abs(group.angle) * Math.PI) / 180;
  const speed = (arm + extent) * sweep * radiansPerTick;
  const outer = arm + extent;
  return { ...still, centre: group, inner: arm - extent, outer, halfBox: { x: outer, y: outer }, speed };
}

function mayMeet(a: Body, b: Body): boolean {
  const [across, down] = [Math.abs(a.centre.x - b.centre.x), Math.abs(a.centre.y - b.centre.y)];
  if (across >= a.halfBox.x + b.halfBox.x || down >= a.halfBox.y + b.halfBox.y) return false;
  const apart = Math.hypot(across, down);
  return apart < a.outer + b.outer && apart + b.outer > a.inner && apart + a.outer > b.inner;
}

/** Each step is as long as the gap between them allows. */
function meetingOf(plan: Plan, a: Body, b: Body, work: { left: number }): number | undefined {
  const end =
    TICKS_PER_SECOND * Math.min(LONGEST_SECONDS, commonPeriod(a.group?.period ?? 1, b.group?.period ?? 1));
  for (let tick = 0; tick < end && work.left > 0; work.left--) {
    const [one, other] = [posed(plan, a.object, tick), posed(plan, b.object, tick)];
    const gap = Math.hypot(one.x - other.x, one.y - other.y) - a.extent - b.extent;
    if (gap < 0 && overlap(shapeOf(one), shapeOf(other))) return tick;
    if (gap < 0) work.left -= SHAPES_WORK;
    tick += Math.max(gap, FINEST_STEP) / (a.speed + b.speed);
  }
  return undefined;
}

function exitOf(plan: Plan, { object, group, extent, speed }: Body): number | undefined {
  for (let tick = 0; tick < TICKS_PER_SECOND * group!.period;) {
    const shape = shapeOf(posed(plan, object, tick));
    if (!isInField(shape)) return tick;
    const room = Math.min(shape.x, FIELD.width - shape.x, shape.y - SKY, FIELD.height - shape.y) - extent;
    tick += Math.max(room, FINEST_STEP) / speed;
  }
  return undefined;
}

function commonPeriod(a: number, b: number): number {
  let multiple = a;
  while (multiple % b !== 0) multiple += a;
  return multiple;
}
