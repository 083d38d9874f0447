import type { ReadonlySignal } from '@preact/signals';
import { clamp } from '../../../core/maths.ts';
import { boxRound, type Point, type Rect } from '../../../kits/hex/index.ts';
import { grown } from '../../drawing/packed-sheet.ts';
import { frame, type Pen, wipe } from '../../../ui/canvas/pen.ts';
import type { Camera } from '../../../ui/viewport/camera.ts';

/** What is in the window: `box` is on the hexes' plane, and `scale` is pixels to the hex. */
export type Visible = { readonly box: Rect; readonly scale: number; readonly moving: boolean };

type Paint = (pen: Pen, sight: Visible) => void;

/** Paints on the hexes' plane, perhaps only `near` some points. Undefined leaves the layer out. */
export type Painting = (Paint & { readonly near?: readonly Point[] }) | undefined;

/** How far from its points, in hexes, a painting may reach. */
const NEAR = 1.5;
/** A canvas's edges move in steps of so many pixels, so that it seldom changes size. */
const STEP = 64;

/** A smaller canvas is a quicker one, where there is no graphics card. */
export function near(points: readonly Point[], paint: Paint): Painting {
  return points.length === 0 ? undefined : Object.assign(paint, { near: points });
}

/** A canvas over the map, which is painted again only when its painting or the camera changes. */
export class CanvasLayer {
  readonly #pen: Pen;
  readonly #paper: Rect;
  readonly #painting: ReadonlySignal<Painting>;
  #shown: readonly unknown[] = [];

  constructor(canvas: HTMLCanvasElement, paper: Rect, painting: ReadonlySignal<Painting>) {
    this.#pen = canvas.getContext('2d')!;
    this.#paper = paper;
    this.#painting = painting;
  }

  draw({ framing, window }: Camera, moving: boolean): void {
    const [pen, painting, density] = [this.#pen, this.#painting.peek(), devicePixelRatio];
    const wanted = [painting, framing, window, moving];
    if (wanted.every((part, index) => part === this.#shown[index])) return;
    this.#shown = wanted;
    // Unlike `hidden`, this has nothing laid out again.
    pen.canvas.style.opacity = painting ? '' : '0';
    if (!painting) return;

    // From here on, pixels are the canvas's own. `x` and `y` are where the plane's origin is in the window.
    const scale = framing.scale * density;
    const [x, y] = [framing.x * density - this.#paper.x * scale, framing.y * density - this.#paper.y * scale];
    const box = painting.near && grown(boxRound(painting.near), NEAR);
    const [left, width] = stretch(window.width * density, box && [x + box.x * scale, box.width * scale]);
    const [top, height] = stretch(window.height * density, box && [y + box.y * scale, box.height * scale]);
    if (pen.canvas.width === width && pen.canvas.height === height) wipe(pen);
    else Object.assign(pen.canvas, { width, height });
    for (const [edge, pixels] of Object.entries({ left, top, width, height }))
      pen.canvas.style.setProperty(edge, `${pixels / density}px`);

    frame(pen, { x: x - left, y: y - top, scale });
    const shown = {
      x: (left - x) / scale,
      y: (top - y) / scale,
      width: width / scale,
      height: height / scale,
    };
    painting(pen, { box: grown(shown, 1), scale: framing.scale, moving });
  }
}

export function inSight({ box }: Visible, { x, y }: Point): boolean {
  return x > box.x && y > box.y && x < box.x + box.width && y < box.y + box.height;
}

/** The start and length of as much of the window's side as holds a part, or else of all of it. */
function stretch(side: number, part?: readonly [start: number, length: number]): [number, number] {
  const whole = Math.round(side);
  if (!part) return [0, whole];
  const start = clamp(STEP * Math.floor(part[0] / STEP), 0, whole - 1);
  return [start, clamp(STEP * Math.ceil((part[0] + part[1]) / STEP), start + 1, whole) - start];
}
