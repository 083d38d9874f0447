// What is painted over a board's pieces. Lengths are millimetres.
import type { Point, Rect } from '../../../../kits/hex/index.ts';
import { DARK, inkOn, LIGHT } from '../../../../maps/counters/inks.ts';
import { disc, type Pen } from '../../../../ui/canvas/pen.ts';
import type { Framing } from '../../../../ui/viewport/camera.ts';
import { cellAt, cellCentre, cellOutline, gridAt, hasCell } from '../../rules/places.ts';
import type { Board } from '../../rules/table.ts';
import { type Counters, GOLD } from './counters.ts';
import { unitOf } from './ground.ts';
import { extentOf, type Shown } from './looks.ts';
import { MOST_SEEN } from './stacks.ts';

/** It keeps within about a cell of the box round its points. */
export type Overlay = { readonly near: readonly Point[]; paint(pen: Pen, framing: Framing): void };

export type LooseStack = Point & { readonly pieces: readonly Shown[] };

export function together(overlays: readonly (Overlay | undefined)[]): Overlay | undefined {
  const all = overlays.filter((overlay) => overlay !== undefined);
  if (all.length <= 1) return all[0];
  return {
    near: all.flatMap(({ near }) => near),
    paint: (pen, framing) => all.forEach((overlay) => overlay.paint(pen, framing)),
  };
}

export function stacksOverlay(counters: Counters, stacks: readonly LooseStack[]): Overlay | undefined {
  if (stacks.length === 0) return undefined;
  const near = stacks.flatMap(({ x, y, pieces }) => {
    const { width, height } = extentOf(pieces.at(-1)!.look);
    return [-0.7, 0.7].map((share) => ({ x: x + share * width, y: y + share * height }));
  });
  return {
    near,
    paint(pen, framing) {
      for (const stack of stacks) {
        for (const { look } of stack.pieces.slice(-MOST_SEEN)) counters.prepare(look, framing.scale);
        counters.paintStack(pen, framing, { ...stack, emphases: [] });
      }
    },
  };
}

/** Outlines the cell whose centre is at a point, or else rings the point. */
export function placeOverlay(board: Board, point: Point, colour = GOLD): Overlay {
  const grid = gridAt(board, point);
  const cell = grid && cellAt(grid, point);
  const centre = cell && hasCell(board, grid, cell) && cellCentre(grid, cell);
  const isCentre = centre && Math.hypot(centre.x - point.x, centre.y - point.y) < 0.2;
  const corners = isCentre ? cellOutline(grid, cell) : undefined;
  return {
    near: corners ?? [point],
    paint(pen, framing) {
      pen.beginPath();
      if (corners) trace(pen, corners);
      else pen.arc(point.x, point.y, 0.3 * unitOf(board), 0, 2 * Math.PI);
      outline(pen, framing, colour, 3);
    },
  };
}

export function boxOverlay({ x, y, width, height }: Rect): Overlay {
  return {
    near: [
      { x, y },
      { x: x + width, y: y + height },
    ],
    paint(pen, framing) {
      pen.beginPath();
      pen.rect(x, y, width, height);
      Object.assign(pen, { fillStyle: `${GOLD}30` }).fill();
      outline(pen, framing, GOLD, 2);
    },
  };
}

/** A line with its ends marked, over the cells that it crosses and those that it only runs along. */
export function lineOverlay(
  from: Point,
  to: Point,
  colour: string,
  cells: readonly { readonly corners: readonly Point[]; readonly grazed: boolean }[] = [],
): Overlay {
  return {
    near: [from, to, ...cells.flatMap(({ corners }) => corners)],
    paint(pen, framing) {
      for (const { corners, grazed } of cells) {
        pen.beginPath();
        trace(pen, corners);
        Object.assign(pen, { fillStyle: `${GOLD}${grazed ? '28' : '70'}` }).fill();
        pen.setLineDash(grazed ? [pixels(framing, 3), pixels(framing, 5)] : []);
        Object.assign(pen, { strokeStyle: DARK, lineWidth: pixels(framing, 1.5) }).stroke();
      }
      pen.setLineDash([]);
      pen.beginPath();
      for (const { x, y } of [from, to]) pen.lineTo(x, y);
      outline(pen, framing, colour, 3);
      for (const { x, y } of [from, to]) {
        disc(pen, x, y, pixels(framing, 6.5), inkOn(colour));
        disc(pen, x, y, pixels(framing, 5), colour);
      }
    },
  };
}

function trace(pen: Pen, corners: readonly Point[]): void {
  for (const { x, y } of corners) pen.lineTo(x, y);
  pen.closePath();
}

function pixels({ scale }: Framing, count: number): number {
  return (count * devicePixelRatio) / scale;
}

/** With an edge, so that it shows on any ground. */
function outline(pen: Pen, framing: Framing, colour: string, width: number): void {
  Object.assign(pen, {
    strokeStyle: inkOn(colour) === DARK ? DARK : LIGHT,
    lineWidth: pixels(framing, width + 2.5),
  });
  pen.stroke();
  Object.assign(pen, { strokeStyle: colour, lineWidth: pixels(framing, width) }).stroke();
}
