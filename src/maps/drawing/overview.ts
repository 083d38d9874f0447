import { CanvasPen, Sprites } from './canvas-pen.ts';
import { drawMap } from './draw.ts';
import type { Name } from './names/name.ts';
import type { PackedSheet } from './packed-sheet.ts';
import type { Surface } from './surface.ts';

/** Pixels that a map's picture has in a list. */
export const PREVIEW = { width: 560, height: 480 };

/** The most pixels to the hex at which the whole of the paper fits. */
export function scaleToFit({ paper }: PackedSheet, width: number, height: number): number {
  return Math.min(width / paper.width, height / paper.height);
}

/** The whole of the paper on a new canvas. */
export function drawOverview<S extends Surface>(
  packed: PackedSheet,
  scale: number,
  newSurface: (width: number, height: number) => S,
  names: readonly Name[] = [],
): S {
  const { paper } = packed;
  const context = newSurface(
    Math.max(1, Math.round(paper.width * scale)),
    Math.max(1, Math.round(paper.height * scale)),
  );
  const pen = new CanvasPen(context, new Sprites(scale, newSurface), -paper.x * scale, -paper.y * scale);
  drawMap(pen, packed, paper, { scale, numbers: false, names });
  return context;
}
