import { EDGE, glow, line, oval, rounded, shape, sideways } from '../../../../ui/canvas/brush.ts';
import { disc, slab } from '../../../../ui/canvas/pen.ts';
import { pictures, type Surface } from '../../../../ui/canvas/picture.ts';
import { BALL, CANNON } from '../../rules/field.ts';
import type { Scenery } from '../../rules/setup.ts';
import { GUNNER, type Mood, putEyes } from './gunners.ts';
import { GOLD } from './scenery/index.ts';

/** From the cannon's middle to its mouth. */
export const BARREL = 84;

/** A ball is silver, or in a duel of its side's colour, unless a power has changed it. */
export type BallLook = 'plain' | 'first' | 'second' | 'ghost' | 'fire';

export const BALL_COLOURS: Record<BallLook, readonly [light: string, body: string, shade: string]> = {
  plain: ['#ffffff', '#e4ecff', '#68749c'],
  first: ['#fffbe0', '#ffd83c', '#b87008'],
  second: ['#ffe4ec', '#ff5c8c', '#a01048'],
  ghost: ['#ffffff', '#d0b0ff', '#7040e0'],
  fire: ['#ffffe0', '#ffb020', '#f03808'],
};

export const BALL_PICTURE = pictures<BallLook>('ball', 64, 64, (pen, look) => {
  const colours = BALL_COLOURS[look];
  const isCharmed = look === 'ghost' || look === 'fire';
  if (isCharmed) glow(pen, 0, 0, 32, colours[2], 2);
  disc(pen, 0, 0, BALL.radius + 1.5, isCharmed ? colours[0] : EDGE);
  disc(pen, 0, 0, BALL.radius, rounded(pen, 0, 0, BALL.radius, colours));
  oval(pen, -3.4, -4.6, 3.4, 2.2, '#ffffff', -0.6);
  if (look === 'second') line(pen, 'M-7 6L7-2', 3, '#ffffff');
  if (look === 'ghost') for (const x of [-3.2, 3.2]) oval(pen, x, 0, 1.7, 2.6, EDGE);
});

/** It points down, and its middle is half way along it. */
const BARREL_PICTURE = pictures<BallLook>('barrel', 56, BARREL, (pen, band) => {
  const brass = sideways(pen, -22, 22, [GOLD[2], GOLD[0], GOLD[1], GOLD[1], GOLD[2]]);
  const tube = 'M-22-40H22L16 28H-16z';
  line(pen, tube, 4.4, EDGE);
  shape(pen, tube, sideways(pen, -21, 21, ['#283058', '#a8bce8', '#56649c', '#38406c', '#1c2040']));
  for (const [y, half, high] of [
    [6, 20, 7],
    [25, 22, 13],
  ] as const) {
    slab(pen, -half - 2, y - 2, 2 * half + 4, high + 4, 6, EDGE);
    slab(pen, -half, y, 2 * half, high, 4, y < 10 && band !== 'plain' ? BALL_COLOURS[band][1] : brass);
  }
});

export type CannonPose = {
  readonly aim: number;
  readonly mood: Mood;
  readonly ball: BallLook;
  readonly loaded: boolean;
  /** From 1, at the launch, to 0. */
  readonly recoil: number;
  /** In radians from straight down. Positive is to the right. */
  readonly gaze: number;
};

export function putCannon(on: Surface, scenery: Scenery, pose: CannonPose): void {
  const { aim, mood, ball, loaded, recoil, gaze } = pose;
  const angle = (aim * Math.PI) / 1800;
  const along = (far: number): [number, number] => [
    CANNON.x + far * Math.sin(angle),
    CANNON.y + far * Math.cos(angle),
  ];
  if (loaded) on.put(BALL_PICTURE(ball), ...along(BARREL - 2));
  on.put(BARREL_PICTURE(ball), ...along(BARREL / 2 - 18 * recoil), {
    turn: -angle,
    across: 1 + 0.2 * recoil,
  });
  const [x, y] = along(-5 * recoil);
  on.put(GUNNER[scenery](mood), x, y);
  putEyes(on, x, y, mood, gaze);
}
