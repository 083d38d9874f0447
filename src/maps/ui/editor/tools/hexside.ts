import {
  centreOf,
  cornerPoint,
  hexAt,
  hexesBeside,
  type Layout,
  line,
  nearestCorner,
  nearestSide,
  type Point,
  type Hexside,
  sideBetween,
  sideKey,
  sidesAlong,
  trueDistance,
} from '../../../../kits/hex/index.ts';
import { runsAlong } from '../../../document/fields.ts';
import type { Editor } from '../state/editor.ts';
import { setFeature } from '../state/edits.ts';
import type { Stroke } from './tool.ts';

/** How much nearer the next stop must be than the last, in hexes. A wavering hand would otherwise draw stubs. */
const RELUCTANCE = 0.15;
const NEAR = 0.33;

/** Rivers, borders and their like run from corner to corner, and roads from centre to centre. A tap turns one side on or off. */
export function hexside(editor: Editor, at: Point): Stroke {
  const sheet = editor.sheet.peek();
  const { layout } = sheet;
  const [variant, feature] = [editor.variant.peek(), editor.feature.peek()];
  const course = runsAlong(feature) ? ALONG : ACROSS;
  const drawing = !editor.removing.peek();
  const trail: { side: Hexside; was: boolean }[] = [];
  let tip = course.stop(layout, at);
  /** The stop before the tip, until the hand has come near enough to the tip to have meant it. */
  let behind: Point | undefined;
  let travelled = false;

  function put(side: Hexside, present: boolean): void {
    if (hexesBeside(layout, side).some((hex) => editor.has(hex)))
      editor.history.extend([setFeature(variant, side, feature, present)]);
  }

  /** Going back over the last side takes it up again. */
  function walk(to: Point): void {
    const [from, length] = [tip, trail.length];
    for (const side of course.sides(layout, from, to)) {
      const last = trail.at(-1);
      if (drawing && last && sideKey(last.side) === sideKey(side)) put(side, trail.pop()!.was);
      else {
        trail.push({ side, was: sheet.side(side)[feature] });
        put(side, drawing);
      }
    }
    [tip, behind, travelled] = [to, drawing && trail.length === length + 1 ? from : undefined, true];
  }

  return {
    reach(to) {
      const next = course.stop(layout, to);
      if (trueDistance(to, next) + RELUCTANCE <= trueDistance(to, tip)) {
        // The hand only clipped one hex on its way to the one beside it.
        if (behind && course.sides(layout, behind, next).length === 1) walk(behind);
        walk(next);
      }
      if (trueDistance(to, tip) < NEAR) behind = undefined;
    },
    finish(moved) {
      // A pen's tap often slides a little.
      const side = nearestSide(layout, at);
      if (!travelled) put(side, drawing && (moved || !sheet.side(side)[feature]));
    },
  };
}

type Course = {
  stop(layout: Layout, near: Point): Point;
  sides(layout: Layout, from: Point, to: Point): Hexside[];
};

const ALONG: Course = {
  stop: (layout, near) => cornerPoint(layout, nearestCorner(layout, near)),
  sides: (layout, from, to) => sidesAlong(layout, nearestCorner(layout, from), nearestCorner(layout, to)),
};

const ACROSS: Course = {
  stop: (layout, near) => centreOf(layout, hexAt(layout, near)),
  sides(layout, from, to) {
    const hexes = line(layout, hexAt(layout, from), hexAt(layout, to));
    return hexes.slice(1).map((hex, index) => sideBetween(layout, hexes[index]!, hex)!);
  },
};
