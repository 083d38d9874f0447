// How each kind of line looks. They differ in pattern as well as in colour.
import type { Feature } from '../../document/fields.ts';
import { mix } from '../colours.ts';
import { type Curve, dashesOf, pathOf, stationsOf, visible } from './curves.ts';
import { type Colour, PenPath, type MapPen } from '../pen.ts';
import type { Casing, Theme } from '../styles/theme.ts';

/** Pixels to the hex from which a line has room for a pattern, and for two edges. */
const [PATTERNED, CASED] = [14, 30];

type Inker = (pen: MapPen, curves: readonly Curve[], theme: Theme, scale: number) => void;

function cased(pen: MapPen, path: PenPath, [edge, middle]: Casing, outer: number, inner: number): void {
  pen.stroke(path, { colour: edge, width: outer }, { colour: middle, width: inner });
}

/** Short lines from one distance to the right of the curves to another. */
function ticksOf(curves: readonly Curve[], apart: number, from: number, to: number): PenPath {
  const path = new PenPath();
  for (const curve of curves) {
    for (const { x, y, dx, dy } of stationsOf(curve, apart))
      path.move(x + dx * from, y + dy * from).line(x + dx * to, y + dy * to);
  }
  return path;
}

export function straitWater({ coloured, brushed, paper, river }: Theme): Colour {
  return coloured ? mix(river.colour, '#e2f3f4', brushed ? 0.5 : 0.75) : paper;
}

export const LINE_INKS: Readonly<Record<Feature, Inker>> = {
  river(pen, curves, { river, brushed }, scale) {
    const glint = brushed && scale >= CASED ? [{ colour: '#7cc0cf', width: 0.04 }] : [];
    pen.stroke(pathOf(curves), { ...river, width: visible(river.width, scale) }, ...glint);
  },
  strait: (pen, curves, theme) =>
    cased(pen, pathOf(curves), [theme.coast.colour, straitWater(theme)], 0.2, 0.15),
  road(pen, curves, { lines: { road }, coloured }, scale) {
    if (scale >= CASED) return cased(pen, pathOf(curves), road, 0.07, coloured ? 0.038 : 0.044);
    const colour = mix(road[0], road[1], coloured ? 0.25 : 0.45);
    return pen.stroke(pathOf(curves), { colour, width: visible(0.05, scale) });
  },
  railway(pen, curves, { ink }, scale) {
    pen.stroke(pathOf(curves), { colour: ink, width: visible(0.03, scale) });
    if (scale >= PATTERNED) pen.stroke(ticksOf(curves, 0.2, -0.05, 0.05), { colour: ink, width: 0.02 });
  },
  border(pen, curves, { lines: { border }, coloured }, scale) {
    if (scale < PATTERNED)
      return pen.stroke(pathOf(curves), { colour: border[1], width: Math.min(0.3, 1.2 / scale) });
    const width = Math.max(coloured ? 0.055 : 0.068, 1.5 / scale);
    const dashes = dashesOf(curves, 0.5, [
      [0, 0.24],
      [0.495, 0.505],
      [0.76, 1],
    ]);
    return cased(pen, dashes, border, width + (coloured ? 0.04 : 0.1), width);
  },
  wall(pen, curves, { lines: { wall } }, scale) {
    if (scale < PATTERNED)
      return pen.stroke(pathOf(curves), { colour: wall[0], width: Math.min(0.4, 2 / scale) });
    const towers = new PenPath();
    for (const [, , { x, y }] of curves) towers.box(x - 0.07, y - 0.07, 0.14, 0.14);
    cased(pen, pathOf(curves), wall, 0.12, 0.07);
    pen.stroke(ticksOf(curves, 0.095, -0.04, 0.04), { colour: wall[0], width: 0.014 });
    pen.stroke(towers, { colour: wall[0], width: 0.05 });
    return pen.fill(towers, wall[1]);
  },
  // Its teeth are on the right, which is the lower side.
  cliff(pen, curves, { lines: { cliff } }, scale) {
    if (scale < PATTERNED)
      return pen.stroke(pathOf(curves), { colour: cliff[1], width: visible(0.1, scale) });
    const teeth = new PenPath();
    for (const { x, y, dx, dy } of curves.flatMap((curve) => stationsOf(curve, 0.11)))
      teeth
        .through([
          x - 0.035 * dy,
          y + 0.035 * dx,
          x + 0.16 * dx,
          y + 0.16 * dy,
          x + 0.035 * dy,
          y - 0.035 * dx,
        ])
        .close();
    cased(pen, pathOf(curves), cliff, 0.08, visible(0.036, scale));
    return pen.fill(teeth, cliff[1]);
  },
  trail(pen, curves, { lines: { trail } }, scale) {
    const width = visible(0.034, scale);
    cased(pen, dashesOf(curves, scale < PATTERNED ? 0.5 : 0.2, [[0.25, 0.75]]), trail, width + 0.04, width);
  },
  canal(pen, curves, { lines: { canal } }, scale) {
    if (scale < PATTERNED)
      return pen.stroke(pathOf(curves), { colour: canal[0], width: visible(0.1, scale) });
    cased(pen, pathOf(curves), canal, 0.13, 0.085);
    return pen.stroke(dashesOf(curves, 0.17, [[0.3, 0.7]]), { colour: canal[0], width: 0.022 });
  },
  ferry(pen, curves, { lines: { ferry } }, scale) {
    const width = Math.min(0.3, Math.max(0.055, 1.5 / scale));
    cased(pen, dashesOf(curves, scale < PATTERNED ? 0.5 : 0.16, [[0.48, 0.52]]), ferry, width + 0.03, width);
  },
};
