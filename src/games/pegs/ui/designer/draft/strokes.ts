// A stroke is one drag. It previews as it goes, and then is committed as one patch or dropped.
import type { Point } from '../../../../../ui/viewport/camera.ts';
import { along } from './curves.ts';
import { type Edit, groupKey, type Objects, type Plan } from './draft.ts';
import { adding, freePairs, keyNear, moving, newPortal, type Piece } from './edits.ts';
import { withHandleAt } from './motion.ts';
import { arc, distance, freehand, line, type Path, ring, through } from './paths.ts';
import type { Figure } from './tools.ts';

export type Preview = {
  readonly edit: Edit;
  readonly selection?: readonly string[];
  readonly box?: readonly [Point, Point];
  /** What a figure follows, even where nothing fits on it. */
  readonly path?: Path;
};

/** It is told each place that the pointer reaches. */
export type Stroke = (to: Point) => Preview;

type Snap = (point: Point) => Point;

/** Holds at the last legal place. It is the grabbed object that snaps to the grid. */
export function dragging(
  plan: Plan,
  keys: readonly string[],
  grabbed: Point,
  from: Point,
  snap: Snap,
): Stroke {
  let edit: Edit = {};
  return (to) => {
    const goal = snap({ x: grabbed.x + to.x - from.x, y: grabbed.y + to.y - from.y });
    edit = moving(plan, keys, { x: goal.x - grabbed.x, y: goal.y - grabbed.y }) ?? edit;
    return { edit };
  };
}

/** Moves a group's pivot, or the end of its slide. */
export function steering(plan: Plan, number: number, snap: Snap): Stroke {
  return (to) => ({ edit: { [groupKey(number)]: withHandleAt(plan, number, snap(to)) } });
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

/** Does something to all that it passes over. It also looks between the pointer's samples, so that a fast stroke skips nothing. */
export function rubbing(objects: Objects, from: Point, change: (keys: Iterable<string>) => Edit): Stroke {
  const rubbed = new Set<string>();
  let last = from;
  return (to) => {
    const steps = Math.ceil(distance(last, to) / 8) || 1;
    for (let step = 0; step <= steps; step++) {
      const key = keyNear(objects, line(last, to).at(step / steps), 4);
      if (key !== undefined) rubbed.add(key);
    }
    last = to;
    return { edit: change(rubbed) };
  };
}

export function drawing(objects: Objects, figure: Figure, piece: Piece, from: Point, snap: Snap): Stroke {
  const passed = [snap(from)];
  return (to) => {
    passed.push(to);
    const points = [...passed.slice(0, -1), snap(to)];
    return figure === 'pen'
      ? laid(objects, freehand(points), piece)
      : plotted(objects, figure, piece, points);
  };
}

/** A figure through points that were tapped, or along a drag. */
export function plotted(objects: Objects, figure: Figure, piece: Piece, points: readonly Point[]): Preview {
  const [from, to] = [points[0]!, points.at(-1)!];
  if (figure === 'portal') {
    const [pair] = freePairs(objects);
    const portals = pair === undefined ? [] : [from, to].map((at) => newPortal(at, pair));
    return { edit: adding(objects, portals), path: line(from, to) };
  }
  if (figure === 'pen') return laid(objects, through(points), piece);
  const path =
    figure === 'ring' ? ring(from, distance(from, to)) : figure === 'arc' ? arc(points) : line(from, to);
  return laid(objects, path, piece);
}

function laid(objects: Objects, path: Path, piece: Piece): Preview {
  return { edit: adding(objects, along(path, piece)), path };
}
