import {
  downwards,
  faint,
  glow,
  line,
  oval,
  placed,
  rounded,
  shape,
  sideways,
} from '../../../../../ui/canvas/brush.ts';
import type { Ink, Pen } from '../../../../../ui/canvas/pen.ts';
import { dice, type Dice, land, rolling, stars, wash, WORLD } from './land.ts';

const CAPS = [
  ['#ffd2a8', '#ff5c6c', '#9c1c5c'],
  ['#d8fff8', '#3ce0e0', '#1c62b0'],
  ['#ffe0ff', '#c470ff', '#5c2cb0'],
] as const;

export function paintForest(pen: Pen, dark: boolean): void {
  const roll = dice(21);
  const air = dark
    ? ['#0a1030', '#14305a', '#1c6c74', '#58b08c']
    : ['#1c2458', '#1f5c80', '#38a890', '#d0f0a0'];
  wash(pen, downwards(pen, -100, 860, air));
  stars(pen, 200, 380);
  glow(pen, 500, 270, 520, '#d8ffe8', 0.6);
  oval(pen, 500, 270, 84, 84, rounded(pen, 500, 270, 84, ['#f4fff0c0', '#cfeedcb0']));
  for (const [depth, colour] of ['#2c8484', '#1a6070', '#103c54'].entries()) {
    const ground = 790 + depth * 55;
    for (let x = WORLD.left + depth * 70; x < WORLD.right; x += roll(110, 200) * (1 + depth * 0.7)) {
      const ink = downwards(pen, -300, 0, [faint(colour, 0.55 + depth * 0.22), colour]);
      // A clearing lets the moon through, and keeps the field calm.
      if (depth === 0 ? Math.abs(x - 500) > 110 : Math.abs(x - 400) > 250 + 110 * depth * Number(x > 400))
        placed(
          pen,
          x,
          ground + 40,
          (roll(0, 1) > 0.5 ? 1 : -1) * (0.45 + depth * 0.22),
          roll(-0.05, 0.05),
          () => shape(pen, TREE, ink),
        );
    }
    land(pen, rolling(ground, 18, 140, depth * 3), colour);
    wash(pen, downwards(pen, ground - 260, ground + 160, ['#9cf0c000', '#9cf0c02c', '#9cf0c000']));
  }
  for (const [x, size] of [
    [-400, 1.5],
    [1215, -1.55],
    [-950, -1.4],
    [1800, 1.4],
  ] as const) {
    placed(pen, x, 990, size, 0, () => {
      shape(pen, TREE, sideways(pen, -60, 60, ['#0a1024', '#1c1c38', '#3c4058']));
      line(pen, 'M-10-40Q6-200-8-330M20-120Q30-260 16-440M-24-380Q-14-480-22-620', 3, '#060a1880');
    });
  }
  for (const [row, colour] of ['#14585c', '#0d3c48', '#082430'].entries())
    canopy(pen, 70 - row * 60, colour, roll);
  for (const [x, y] of [
    [-270, 300],
    [-170, 190],
    [1070, 260],
    [980, 160],
    [-720, 260],
    [1540, 280],
  ] as const)
    lantern(pen, x, y);

  land(pen, rolling(955, 14, 120, 7), downwards(pen, 930, 1250, ['#1c6c50', '#0c3034', '#06141f']));
  for (let blade = 0; blade < 420; blade++) {
    const [x, y] = [roll(WORLD.left, WORLD.right), 960 + roll(0, 18) ** 2];
    shape(
      pen,
      `M${x} ${y}q0 -20 ${roll(-14, 14)} ${roll(-44, -20)}q-2 24 6 36z`,
      blade % 3 ? '#14584a' : '#35a06a',
    );
  }
  for (const [x, y, size, tint] of MUSHROOMS) placed(pen, x, y, size, 0.08, () => mushroom(pen, CAPS[tint]));
  for (const [x, y, size] of [
    [-420, 1030, 1.2],
    [-90, 1030, -0.8],
    [900, 1030, 0.8],
    [1240, 1030, -1.2],
    [400, 1260, 1],
  ] as const)
    for (const turn of [-0.9, -0.35, 0.25])
      placed(pen, x, y, size, turn, () => fern(pen, downwards(pen, -170, 0, ['#48c880', '#0c4038'])));
  for (let fly = 0; fly < 130; fly++) {
    const [x, y, size] = [roll(WORLD.left, WORLD.right), roll(250, 1200), roll(1.5, 3.4)];
    if (Math.abs(x - 400) < 400 && y < 1000) continue;
    glow(pen, x, y, size * 9, '#e4ff70', 0.7);
    oval(pen, x, y, size, size, '#fbffd0');
  }
}

const TREE =
  'M-110 10Q-46-10-42-120Q-30-380-44-600Q-110-720-210-790L-196-812Q-100-760-40-690L-50-2600H30L26-500Q90-640 150-800L174-792Q130-600 34-460Q34-240 48-110Q56-14 124 10z';
const MUSHROOMS = [
  [-250, 985, 1.25, 0],
  [-345, 1000, -0.62, 1],
  [-160, 1005, 0.42, 2],
  [1090, 990, -1.15, 1],
  [1180, 1005, 0.6, 2],
  [985, 1005, -0.5, 0],
  [70, 990, 0.4, 1],
  [730, 990, -0.45, 2],
  [130, 1200, 0.6, 0],
  [660, 1210, -0.7, 1],
  [-720, 990, 1, 2],
  [1500, 990, 1, 0],
] as const;

/** Leaves hang lowest at the sides, as an arch over the field. */
function canopy(pen: Pen, y: number, colour: string, roll: Dice): void {
  const edge = (x: number): number => y - 90 + Math.min(150, ((x - 400) / 55) ** 2);
  placed(pen, 0, 0, -1, Math.PI, () => land(pen, (x) => -edge(x), colour));
  for (let x = WORLD.left; x < WORLD.right; x += 9)
    oval(
      pen,
      x,
      edge(x) + roll(-14, 34) * (1 + Math.sin(x / 45 + y)),
      roll(20, 34),
      roll(9, 14),
      colour,
      roll(0.5, 2.6),
    );
}

function lantern(pen: Pen, x: number, y: number): void {
  line(pen, `M${x} 0V${y - 24}`, 2, '#081c28');
  glow(pen, x, y, 140, '#ffbc50', 0.7);
  oval(pen, x, y, 21, 25, rounded(pen, x + 4, y + 6, 26, ['#fffbe0', '#ffc84c', '#e86c24']));
  line(pen, `M${x - 8} ${y - 24}h16M${x - 7} ${y + 24}h14`, 5, '#4c2418');
  line(pen, `M${x - 3} ${y - 22}q-16 22 0 44M${x + 3} ${y - 22}q16 22 0 44`, 1.2, '#c8602090');
}

function mushroom(pen: Pen, cap: (typeof CAPS)[number]): void {
  glow(pen, 0, -150, 260, cap[1], 0.5);
  shape(
    pen,
    'M-30 4Q-10-70-18-150H18Q16-70 34 4Q0 16-30 4z',
    sideways(pen, -26, 32, ['#fff6e0', '#e0c8c0', '#7c6c90']),
  );
  oval(pen, 0, -146, 92, 20, downwards(pen, -160, -126, [cap[2], cap[0]]));
  shape(pen, 'M-100-148C-96-262 96-262 100-148Q0-172-100-148z', rounded(pen, 0, -180, 104, cap));
  for (const [x, y, size] of [
    [-56, -184, 13],
    [-10, -210, 15],
    [40, -190, 12],
    [-12, -176, 7],
    [72, -168, 7],
  ] as const)
    oval(pen, x, y, size, size * 0.68, '#fffbeee0', x / 110);
}

function fern(pen: Pen, ink: Ink): void {
  for (let pair = 1; pair <= 13; pair++) {
    const [x, y, size] = [pair * pair * 0.45, -pair * 13, 21 - pair * 1.3];
    for (const side of [-1, 1])
      oval(pen, x + side * size * 0.9, y + side * pair * 0.5, size, 4.6, ink, pair * 0.05 - side * 0.3);
  }
}
