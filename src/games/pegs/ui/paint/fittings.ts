// What stands round the pegs: the bucket, the finale's bowls, and the two glass tubes beside the field.
import {
  downwards,
  EDGE,
  faint,
  line,
  oval,
  rounded,
  shape,
  sideways,
  sparkle,
} from '../../../../ui/canvas/brush.ts';
import { disc, type Pen, ring, slab } from '../../../../ui/canvas/pen.ts';
import { type Picture, pictures } from '../../../../ui/canvas/picture.ts';
import { BOWLS } from '../../rules/arcade.ts';
import { BUCKET } from '../../rules/field.ts';
import { FIELD } from '../../rules/objects.ts';
import type { Scenery } from '../../rules/setup.ts';
import { GOLD, LOOKS } from './scenery/index.ts';

function paintVessel(pen: Pen, half: number, [light, body, shade]: readonly string[]): void {
  const side = `M${-half} 0Q${2 - half} 36 ${18 - half} 42H${half - 18}Q${half - 2} 36 ${half} 0z`;
  line(pen, side, 4, EDGE);
  shape(pen, side, sideways(pen, -half, half, [shade!, light!, body!, body!, shade!]));
  oval(pen, 0, 0, half + 5, 12, EDGE);
  oval(pen, 0, 0, half + 3, 10, sideways(pen, -half, half, [GOLD[1], GOLD[0], GOLD[1], GOLD[2]]));
  oval(pen, 0, -0.5, half - 5, 6, downwards(pen, -6, 6, ['#0c0618', shade!]));
}

/** Its middle is that of its mouth. */
export const BUCKET_PICTURE = pictures<Scenery>('bucket', BUCKET.width + 16, 92, (pen, scenery) => {
  const half = BUCKET.width / 2;
  shape(
    pen,
    `M${6 - half} 0L${-half} -44H${half}L${half - 6} 0z`,
    downwards(pen, -44, 0, ['#fff0a000', '#fff0a050']),
  );
  paintVessel(pen, half, LOOKS[scenery].pail);
  for (const [x, size] of [
    [-32, 6],
    [0, 10],
    [32, 6],
  ] as const)
    sparkle(pen, x, 26, size, '#fffaf0');
});

export const BOWL_WIDTH = FIELD.width / BOWLS.length;
const BOWL_COLOURS = [
  ['#b8e8ff', '#2e90f0', '#143c9c'],
  ['#f4c8ff', '#b850f0', '#501890'],
  ['#ffd8a0', '#f84838', '#8c1028'],
] as const;

/** The nearer the middle, the warmer its colour. */
export function bowlColours(bowl: number): readonly [string, string, string] {
  return BOWL_COLOURS[Math.min(bowl, BOWLS.length - 1 - bowl, BOWL_COLOURS.length - 1)]!;
}

export const BOWL = pictures<number>('bowl', BOWL_WIDTH, 300, (pen, bowl) => {
  const [half, colours] = [BOWL_WIDTH / 2 - 6, bowlColours(bowl)];
  slab(
    pen,
    4 - half,
    -150,
    2 * half - 8,
    150,
    0,
    downwards(pen, -150, 0, [faint(colours[1], 0), faint(colours[1], 0.7)]),
  );
  paintVessel(pen, half, colours);
});

/** In field units. The dial sits on top of the glass. */
export const TUBE = { width: 40, top: 330, bottom: 850, dial: 272, dialRadius: 42 } as const;

export function paintTube(pen: Pen, x: number, scenery: Scenery): void {
  const { width, top, bottom, dial, dialRadius } = TUBE;
  const [light, middling, shade] = LOOKS[scenery].stuff;
  const [left, high] = [x - width / 2, bottom - top];
  slab(pen, left - 8, top - 22, width + 22, high + 46, 24, '#00001840');
  slab(pen, left - 11, top - 30, width + 22, high + 48, 24, EDGE);
  slab(
    pen,
    left - 9,
    top - 28,
    width + 18,
    high + 44,
    22,
    sideways(pen, left - 9, left + width + 9, [light, middling, middling, shade]),
  );
  slab(pen, left - 2, top - 6, width + 4, high + 12, 14, EDGE);
  slab(
    pen,
    left,
    top - 4,
    width,
    high + 8,
    12,
    sideways(pen, left, left + width, ['#0c1030', '#303c78', '#1c2450', '#0c1030']),
  );
  disc(pen, x + 2, dial + 5, dialRadius + 3, '#00001840');
  disc(pen, x, dial, dialRadius + 2, EDGE);
  disc(pen, x, dial, dialRadius, rounded(pen, x, dial, dialRadius, [GOLD[0], GOLD[0], GOLD[1], GOLD[2]]));
  disc(pen, x, dial, dialRadius - 8, rounded(pen, x, dial, dialRadius, ['#4458a8', '#141840']));
  ring(pen, x, dial, dialRadius - 8, 2, EDGE);
}

export const METER_BARS = 25;
const BAR = (TUBE.bottom - TUBE.top) / METER_BARS;

/** Where a bar of the meter stands, counted from the bottom. */
export function barAt(bar: number): number {
  return TUBE.bottom - (bar + 0.5) * BAR;
}

export const METER_BAR: (colour: string) => Picture = pictures<string>(
  'bar',
  TUBE.width,
  BAR,
  (pen, colour) => {
    const half = TUBE.width / 2 - 3;
    slab(pen, -half, 1.5 - BAR / 2, 2 * half, BAR - 3, 5, colour);
    slab(
      pen,
      -half,
      1.5 - BAR / 2,
      2 * half,
      BAR - 3,
      5,
      downwards(pen, -BAR / 2, BAR / 2, ['#ffffffc0', '#ffffff00', '#40000050']),
    );
  },
);

export const GUIDE_DOT = pictures<string>('dot', 16, 16, (pen, colour) => {
  disc(pen, 0, 0, 6, faint(EDGE, 0.7));
  disc(pen, 0, 0, 4.2, colour);
});

/** Where the ball will be as it bounces. */
export const GUIDE_RING = pictures<string>('guide ring', 28, 28, (pen, colour) => {
  ring(pen, 0, 0, 9, 6, faint(EDGE, 0.6));
  ring(pen, 0, 0, 9, 3, colour);
});
