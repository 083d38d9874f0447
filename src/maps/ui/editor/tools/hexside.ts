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
  type Side,
  sideBetween,
  sidesAlong,
  trueDistance,
} from '../../../../kits/hex/index.ts';
import { homeOfFeature } from '../../../document/fields.ts';
import type { Editor } from '../editor.ts';
import { setFeature } from '../edits.ts';
import type { Stroke } from './tool.ts';

/** How much nearer the next stop must be than the last, in hexes. A wavering hand would otherwise draw stubs. */
const RELUCTANCE = 0.15;

/** Rivers and straits run from corner to corner, and roads and railways from centre to centre. A tap turns one side on or off. */
export function hexside(editor: Editor, at: Point): Stroke {
  const sheet = editor.sheet.peek();
  const { layout } = sheet;
  const feature = editor.feature.peek();
  const course = homeOfFeature(feature) === 'base' ? ALONG : ACROSS;
  let tip = course.stop(layout, at);

  function put(sides: readonly Side[], present: boolean): void {
    const onMap = sides.filter((side) => hexesBeside(layout, side).some((hex) => editor.has(hex)));
    editor.history.extend(onMap.map((side) => setFeature(editor.variant.peek(), side, feature, present)));
  }

  return {
    reach(to) {
      const next = course.stop(layout, to);
      if (trueDistance(to, next) + RELUCTANCE > trueDistance(to, tip)) return;
      put(course.sides(layout, tip, next), !editor.removing.peek());
      tip = next;
    },
    finish(moved) {
      const side = nearestSide(layout, at);
      if (!moved) put([side], !editor.removing.peek() && !sheet.side(side)[feature]);
    },
  };
}

type Course = {
  stop(layout: Layout, near: Point): Point;
  sides(layout: Layout, from: Point, to: Point): Side[];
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
