// What the drawing asks of a screen, an SVG file or a PDF page. Lengths are on the hexes' plane.
import type { Rect } from '../../kits/hex/index.ts';
import type { Raster } from './raster.ts';

/** `#rrggbb`, or `#rrggbbaa` to let what is below show. */
export type Colour = string;
/** Ends and joins are round. */
export type Ink = {
  readonly colour: Colour;
  readonly width: number /** The lengths of a dash and of a gap, from the start of each line. */;
  readonly dashes?: readonly [number, number];
};

/** A small picture round 0,0 that is used many times, so a pen prepares it once. */
export type Stamp = readonly { readonly path: PenPath; readonly fill?: Colour; readonly ink?: Ink }[];
/** No part of a stamp is further than this from its middle, across or down. */
export const STAMP_REACH = 0.62;

export type Face = 'upright' | 'italic';
export type Lettering = {
  readonly face: Face;
  readonly size: number;
  readonly colour: Colour;
  readonly align: 'start' | 'middle' | 'end';
  /** More room between letters, in ems. */
  readonly spacing?: number;
  /** An outline behind the letters. */
  readonly halo?: Ink;
};

export interface MapPen {
  /** By the non-zero rule. */
  fill(path: PenPath, colour: Colour): void;
  /** Back to bare paper, which has this colour unless it is real. */
  wipe(path: PenPath, paper: Colour): void;
  /** Whatever is drawn meanwhile shows only inside the path. */
  within(path: PenPath, draw: () => void): void;
  /** With each ink in turn. */
  stroke(path: PenPath, ...inks: Ink[]): void;
  stamp(stamp: Stamp, x: number, y: number): void;
  /** Stretched to fill the box, and cut to the path if there is one. */
  picture(raster: Raster, box: Rect, within?: PenPath): void;
  /** `y` is the baseline. */
  write(text: string, x: number, y: number, lettering: Lettering): void;
}

/** Part by part, for a pen that is preparing it. */
export function drawStamp(pen: MapPen, stamp: Stamp): void {
  for (const { path, fill, ink } of stamp) {
    if (fill) pen.fill(path, fill);
    if (ink) pen.stroke(path, ink);
  }
}

/** A canvas's context is one of these. */
export interface Tracer {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  quadraticCurveTo(viaX: number, viaY: number, x: number, y: number): void;
  closePath(): void;
}

const [MOVE, LINE, CURVE, CLOSE] = [0, 1, 2, 3];

export class PenPath {
  readonly #steps: number[] = [];

  get empty(): boolean {
    return this.#steps.length === 0;
  }

  move(x: number, y: number): this {
    this.#steps.push(MOVE, x, y);
    return this;
  }

  line(x: number, y: number): this {
    this.#steps.push(LINE, x, y);
    return this;
  }

  curve(viaX: number, viaY: number, x: number, y: number): this {
    this.#steps.push(CURVE, viaX, viaY, x, y);
    return this;
  }

  close(): this {
    this.#steps.push(CLOSE);
    return this;
  }

  /** Straight lines through x, y, x, y… */
  through(points: readonly number[]): this {
    this.move(points[0]!, points[1]!);
    for (let at = 2; at < points.length; at += 2) this.line(points[at]!, points[at + 1]!);
    return this;
  }

  /** A curve from the first of x, y, x, y… to the last, which rounds off those between. A doubled point stays sharp. */
  past(points: readonly number[]): this {
    const last = points.length - 2;
    this.move(points[0]!, points[1]!);
    for (let at = 2; at < last; at += 2) {
      const x = points[at]!;
      const y = points[at + 1]!;
      const nextX = points[at + 2]!;
      const nextY = points[at + 3]!;
      if (x === nextX && y === nextY) this.line(x, y);
      else if (x !== points[at - 2] || y !== points[at - 1])
        this.curve(x, y, (x + nextX) / 2, (y + nextY) / 2);
    }
    return this.line(points[last]!, points[last + 1]!);
  }

  /** Like `past`, but a ring, which is the same wherever it starts. */
  round(points: readonly number[]): this {
    const x = (points.at(-2)! + points[0]!) / 2;
    const y = (points.at(-1)! + points[1]!) / 2;
    return this.past([x, y, ...points, x, y]).close();
  }

  box(x: number, y: number, width: number, height: number): this {
    return this.through([x, y, x + width, y, x + width, y + height, x, y + height]).close();
  }

  /** Eight curves come within 0.4% of a circle. With a second radius it is an oval. */
  circle(x: number, y: number, radius: number, down = radius): this {
    const eighth = Math.PI / 4;
    const far = 1 / Math.cos(eighth / 2);
    this.move(x + radius, y);
    for (let step = 1; step <= 8; step++) {
      const via = (step - 0.5) * eighth;
      const to = step * eighth;
      this.curve(
        x + far * radius * Math.cos(via),
        y + far * down * Math.sin(via),
        x + radius * Math.cos(to),
        y + down * Math.sin(to),
      );
    }
    return this.close();
  }

  /** The part of a box that it may touch. Undefined if there is none. */
  boundsWithin(box: Rect): Rect | undefined {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    const reach = (x: number, y: number): void => {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    };
    this.trace({
      moveTo: reach,
      lineTo: reach,
      quadraticCurveTo(viaX, viaY, x, y) {
        reach(viaX, viaY);
        reach(x, y);
      },
      closePath() {},
    });
    const [x, y] = [Math.max(left, box.x), Math.max(top, box.y)];
    const [width, height] = [
      Math.min(right, box.x + box.width) - x,
      Math.min(bottom, box.y + box.height) - y,
    ];
    return width > 0 && height > 0 ? { x, y, width, height } : undefined;
  }

  trace(tracer: Tracer): void {
    const steps = this.#steps;
    for (let at = 0; at < steps.length;) {
      const step = steps[at++];
      if (step === MOVE) tracer.moveTo(steps[at++]!, steps[at++]!);
      else if (step === LINE) tracer.lineTo(steps[at++]!, steps[at++]!);
      else if (step === CURVE)
        tracer.quadraticCurveTo(steps[at++]!, steps[at++]!, steps[at++]!, steps[at++]!);
      else tracer.closePath();
    }
  }
}
