import type { Pen } from './pen.ts';

/** Something that is painted once, about its middle, and then only copied. Its size is in field units. */
export type Picture = {
  /** Pictures with the same key are taken to look the same. */
  readonly key: string;
  readonly width: number;
  readonly height: number;
  readonly paint: (pen: Pen) => void;
};

/** `across` and `down` stretch it further than `size` does, before it is turned clockwise by `turn` radians. */
export type Pose = {
  readonly size?: number;
  readonly across?: number;
  readonly down?: number;
  readonly turn?: number;
  readonly alpha?: number;
};

/** Where a frame's pictures are put, from the back to the front. */
export interface Surface {
  put(picture: Picture, x: number, y: number, pose?: Pose): void;
}

/** A family of pictures of one size. Each member is made once, so that asking for it in every frame costs nothing. */
export function pictures<Kind extends string | number>(
  name: string,
  width: number,
  height: number,
  paint: (pen: Pen, kind: Kind) => void,
): (kind: Kind) => Picture {
  const made = new Map<Kind, Picture>();
  return (kind) => {
    if (!made.has(kind))
      made.set(kind, { key: `${name} ${kind}`, width, height, paint: (pen) => paint(pen, kind) });
    return made.get(kind)!;
  };
}

/** Paints at once with a pen, as a preview or a designer does. */
export function surfaceOf(pen: Pen): Surface {
  return {
    put({ paint }, x, y, { size = 1, across = 1, down = 1, turn = 0, alpha = 1 } = {}) {
      pen.save();
      pen.translate(x, y);
      pen.rotate(turn);
      pen.scale(size * across, size * down);
      pen.globalAlpha *= alpha;
      paint(pen);
      pen.restore();
    },
  };
}
