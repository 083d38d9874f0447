import { downwards, glow, oval, placed, rounded, sideways } from '../../../../../ui/canvas/brush.ts';
import { type Pen, slab } from '../../../../../ui/canvas/pen.ts';
import { FIELD } from '../../../rules/objects.ts';
import type { Scenery } from '../../../rules/setup.ts';
import { paintBeach } from './beach.ts';
import { paintForest } from './forest.ts';
import { wash } from './land.ts';
import { paintPeaks } from './peaks.ts';
import { paintReef } from './reef.ts';
import { paintSpace } from './space.ts';

type Look = {
  /** `dark` is the page's theme. */
  readonly paint: (pen: Pen, dark: boolean) => void;
  /** What the walls, the blocks and the panels are made of: light, middling and dark. */
  readonly stuff: readonly [string, string, string];
  /** The bucket's colours, in the same order. */
  readonly pail: readonly [string, string, string];
  /** The tints of the glass behind the pegs, from top to bottom. It deepens the scenery, so that they stand out. */
  readonly glass: readonly string[];
};

export const LOOKS: Record<Scenery, Look> = {
  beach: {
    paint: paintBeach,
    stuff: ['#f7cf8c', '#c0843f', '#5a3115'],
    pail: ['#ffb494', '#f0482c', '#8c1420'],
    glass: ['#2c4c90', '#1c5098', '#105c9c', '#1470b4', '#3894cc', '#40a0c0', '#e0c0b4'],
  },
  reef: {
    paint: paintReef,
    stuff: ['#ffe4e0', '#e8909c', '#78305c'],
    pail: ['#b0ffe8', '#20c0a8', '#0c5468'],
    glass: ['#20507c', '#285c90', '#3c6ca8', '#6888c0', '#98a0d0'],
  },
  forest: {
    paint: paintForest,
    stuff: ['#c9a06c', '#7d5434', '#2e1a14'],
    pail: ['#f0c080', '#b8682c', '#542410'],
    glass: ['#8888b0', '#60789c', '#40688c', '#34607c', '#80a0b0'],
  },
  peaks: {
    paint: paintPeaks,
    stuff: ['#f6fdff', '#9fc6ee', '#35508f'],
    pail: ['#ffb0b8', '#e8384c', '#7c1038'],
    glass: ['#a0a0c8', '#7088b0', '#5058a0', '#48549c', '#505ca0'],
  },
  space: {
    paint: paintSpace,
    stuff: ['#ece8ff', '#9490c4', '#322c60'],
    pail: ['#ffc0f0', '#e0389c', '#601468'],
    glass: ['#d0c8e0', '#9888c0', '#8878b8', '#8878b8', '#8070b0'],
  },
};

export const GOLD = ['#fff6c4', '#f5b92e', '#8f520c'] as const;
/** The thickness of the walls, which stand outside the field. */
const WALL = 16;
/** How far the walls and the glass go on below the field. */
const SILL = 16;

/** The scenery as far as the canvas goes, and on it the field's glass and walls. */
export function paintBackdrop(pen: Pen, scenery: Scenery, dark: boolean): void {
  const { paint, stuff, glass } = LOOKS[scenery];
  const [light, middling, shade] = stuff;
  const [width, height] = [FIELD.width, FIELD.height + SILL];
  pen.save();
  paint(pen, dark);
  pen.restore();

  pen.save();
  pen.clip(new Path2D(`M0 0H${width}V${height}H0z`));
  pen.globalCompositeOperation = 'multiply';
  wash(pen, downwards(pen, 0, height, glass));
  pen.globalCompositeOperation = 'source-over';
  wash(pen, '#0a103024');
  glow(pen, width / 2, 30, 330, '#80c0ff', 0.35);
  pen.restore();
  const rail = [shade, light, middling, middling, shade];
  for (const side of [1, -1]) {
    placed(pen, side > 0 ? 0 : width, 0, side, 0, () => {
      slab(
        pen,
        -WALL - 26,
        -WALL,
        WALL + 66,
        height + WALL,
        0,
        sideways(pen, -WALL - 26, 40, ['#00000000', '#00001880', '#00000000']),
      );
      slab(
        pen,
        -WALL,
        -WALL,
        WALL,
        height + WALL,
        3,
        sideways(pen, -WALL, 0, side > 0 ? rail : rail.toReversed()),
      );
    });
  }
  slab(pen, -WALL, -WALL, width + 2 * WALL, WALL, 3, downwards(pen, -WALL, 0, rail));
  for (const x of [-WALL / 2, width + WALL / 2]) {
    for (let y = 195; y < height; y += 203)
      slab(
        pen,
        x - WALL / 2 - 2,
        y,
        WALL + 4,
        12,
        3,
        sideways(pen, x - 14, x + 12, [GOLD[1], GOLD[0], GOLD[1], GOLD[2]]),
      );
    oval(pen, x, -WALL / 2, 14, 14, rounded(pen, x, -WALL / 2, 14, GOLD));
  }
}
