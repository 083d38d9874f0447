// A stroke is one drag. It previews as it goes, and then is committed as one patch or dropped.
import type { Colour } from '../../rules/objects.ts';
import type { Point } from '../../../../ui/viewport/camera.ts';
import type { FieldObject } from '../../rules/objects.ts';
import { along, type Curve } from './curves.ts';
import type { Objects } from './draft.ts';
import { adding, type Edit, erasing, moving, objectAt } from './edits.ts';

export type Preview = {
  readonly edit: Edit;
  readonly selection?: readonly string[];
  readonly box?: readonly [Point, Point];
};

/** It is told each place that the pointer reaches. */
export type Stroke = (to: Point) => Preview;

type Snap = (point: Point) => Point;

/** Holds at the last legal place. It is the grabbed object that snaps to the grid. */
export function dragging(
  objects: Objects,
  keys: readonly string[],
  grabbed: Point,
  from: Point,
  snap: Snap,
): Stroke {
  let edit: Edit = {};
  return (to) => {
    const goal = snap({ x: grabbed.x + to.x - from.x, y: grabbed.y + to.y - from.y });
    edit = moving(objects, keys, { x: goal.x - grabbed.x, y: goal.y - grabbed.y }) ?? edit;
    return { edit };
  };
}

/** Selects the objects whose middles are in a box. */
export function boxing(objects: Objects, kept: readonly string[], from: Point): Stroke {
  return (to) => {
    const isInside = ({ x, y }: Point): boolean =>
      (x - from.x) * (x - to.x) <= 0 && (y - from.y) * (y - to.y) <= 0;
    const selection = [...objects].flatMap(([key, object]) =>
      kept.includes(key) || isInside(object) ? key : [],
    );
    return { edit: {}, selection, box: [from, to] };
  };
}

/** It also looks between the pointer's samples, so that a fast stroke skips nothing. */
export function rubbing(objects: Objects, from: Point): Stroke {
  const rubbed = new Set<string>();
  let last = from;
  return (to) => {
    const steps = Math.ceil(Math.hypot(to.x - last.x, to.y - last.y) / 8) || 1;
    for (let step = 0; step <= steps; step++) {
      const key = objectAt(
        objects,
        { x: last.x + ((to.x - last.x) * step) / steps, y: last.y + ((to.y - last.y) * step) / steps },
        4,
      );
      if (key !== undefined) rubbed.add(key);
    }
    last = to;
    return { edit: erasing(rubbed) };
  };
}

export function drawing(
  objects: Objects,
  curve: Curve,
  kind: Colour | 'block',
  from: Point,
  snap: Snap,
): Stroke {
  const path = [snap(from)];
  return (to) => {
    const edit = adding(objects, along(curve, kind, [...path, snap(to)]));
    path.push(to);
    return { edit };
  };
}
