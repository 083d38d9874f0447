import { frame } from '../../../../ui/canvas/pen.ts';
import { EMPTY } from '../../rules/bubbles.ts';
import { FIELD, gridOf } from '../../rules/grid.ts';
import { type Design, USUAL_SCENERY } from '../../rules/design.ts';
import { paintDimScenery } from './scenery/index.ts';
import { Stamps } from './stamps.ts';

/** Only the top of the field differs from level to level. */
const HEIGHT = 680;
const HEAD = 70;

export function paintPreview(canvas: HTMLCanvasElement, design: Design, width: number): void {
  const scale = width / FIELD.width;
  Object.assign(canvas, { width, height: Math.round(HEIGHT * scale) });
  const pen = canvas.getContext('2d')!;
  frame(pen, { x: 0, y: HEAD * scale, scale });
  paintDimScenery(pen, design.scenery ?? USUAL_SCENERY);
  const [grid, stamps] = [gridOf(design), new Stamps(pen)];
  grid.read(design.rows).forEach((content, cell) => {
    if (content !== EMPTY) stamps.put(content, grid.x(cell), grid.y(cell));
  });
}
