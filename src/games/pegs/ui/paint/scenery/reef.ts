import {
  downwards,
  faint,
  glow,
  line,
  oval,
  placed,
  rounded,
  shape,
} from '../../../../../ui/canvas/brush.ts';
import type { Pen } from '../../../../../ui/canvas/pen.ts';
import { dice, type Dice, land, rolling, wash, WORLD } from './land.ts';

const CORALS = [
  ['#ffb0c4', '#f2527f', '#9c2466'],
  ['#ffd98a', '#ff9440', '#b8452c'],
  ['#e0b8ff', '#a463f0', '#532c9c'],
  ['#b0ffe0', '#35d0a8', '#13707c'],
] as const;
type Coral = (typeof CORALS)[number];

export function paintReef(pen: Pen, dark: boolean): void {
  const roll = dice(11);
  const water = dark
    ? ['#1a93b4', '#0c5a92', '#0a3070', '#081848']
    : ['#6ff0e4', '#16aed0', '#0c68b0', '#0b2f7c'];
  wash(pen, downwards(pen, -150, 1000, water));
  glow(pen, 250, -200, 1000, '#d8fff4', dark ? 0.4 : 0.8);
  for (let ripple = 0; ripple < 150; ripple++)
    oval(pen, roll(WORLD.left, WORLD.right), 70 - roll(0, 22) ** 2, roll(30, 90), roll(2, 5), '#eafffb26');
  for (let shaft = 0; shaft < 22; shaft++) {
    const [wide, light] = [roll(25, 90), faint('#d8fff4', roll(0.12, 0.34))];
    placed(pen, 250, -900, 1, (shaft - 11) * 0.095 + roll(0, 0.05), () =>
      shape(pen, `M0 0L${-wide} 1900H${wide}z`, downwards(pen, 500, 1900, [light, '#d8fff400'])),
    );
  }
  placed(pen, 430, 430, 1.25, -0.1, () => shape(pen, WHALE, '#06306a38'));
  land(pen, rolling(760, 70, 130, 4), downwards(pen, 620, 1000, ['#0a4a9066', '#0a2c7466']));
  for (let stem = 0; stem < 26; stem++)
    kelp(pen, roll(WORLD.left, WORLD.right), roll(250, 480), '#0a3c7c', roll);
  land(pen, rolling(870, 40, 90, 9), downwards(pen, 780, 1000, ['#0c3a80', '#0a2260']));
  for (const [x, y, way] of [
    [-270, 270, 1],
    [1090, 500, -1],
    [420, -110, 1],
    [-800, 500, -1],
    [1600, 300, 1],
  ] as const) {
    for (let one = 0; one < 16; one++)
      placed(pen, x + roll(-130, 130), y + roll(-35, 35) + roll(-25, 25), way * roll(0.25, 0.42), -0.15, () =>
        shape(pen, FISH, '#d6fbff90'),
      );
  }
  for (const x of [-410, -345, -130, 930, 1215, 1290, -900, 1700])
    kelp(pen, x, roll(480, 760), downwards(pen, 250, 1000, ['#63dc8c', '#0c6a66']), roll);

  land(pen, rolling(965, 12, 110, 2), downwards(pen, 940, 1300, ['#7fb8c0', '#2c5c94', '#14306c']));
  for (const [x, y, size] of [
    [-310, 1010, 1.15],
    [1120, 1015, -1.2],
    [-850, 1010, -1],
    [1650, 1010, 1],
    [90, 1240, 0.8],
    [720, 1250, -0.85],
    [130, 1010, -0.42],
    [660, 1010, 0.5],
  ] as const)
    placed(pen, x, y, size, 0, () => garden(pen, roll));
  for (const [x, y, size] of [
    [1130, 200, 1],
    [1020, 330, 0.55],
    [-640, 200, 0.9],
  ] as const)
    placed(pen, x, y, size, 0.2, () => jellyfish(pen));
  for (const [x, y, size, tint] of [
    [-250, 560, 1, 1],
    [-330, 630, 0.65, 1],
    [1090, 640, -0.9, 0],
    [1500, 560, -1, 1],
  ] as const)
    placed(pen, x, y, size, -0.1, () => fish(pen, CORALS[tint]));
  for (let bubble = 0; bubble < 70; bubble++) {
    const [x, y, size] = [
      [-190, -390, 990, 1200, -700, 1500][bubble % 6]! + roll(-28, 28),
      roll(-100, 850),
      roll(2.5, 9),
    ];
    oval(
      pen,
      x,
      y,
      size,
      size,
      rounded(pen, x, y, size, ['#ffffffcc', '#ffffff10', '#ffffff20', '#ffffff90']),
    );
  }
}

const WHALE =
  'M-260-10Q-250-84-120-80Q40-76 150-14Q196 4 226-30Q232-70 280-84Q272-50 256-24Q290-16 312 14Q264 14 236 4Q190 62 60 66Q-10 70-60 66Q-40 110 0 130Q-90 124-124 58Q-256 44-260-10z';
const FISH = 'M46 0Q20-34-22-6L-46-22Q-38 0-46 22L-22 6Q20 34 46 0z';

function kelp(pen: Pen, x: number, height: number, ink: string | CanvasGradient, roll: Dice): void {
  const phase = roll(0, 6);
  let [stem, leaves] = [`M${x} 1000`, ''];
  for (let up = 0, side = 1; up < height; up += 24, side = -side) {
    const [along, y] = [x + 20 * Math.sin(up / 75 + phase), 1000 - up];
    const reach = side * (46 - (22 * up) / height);
    stem += `L${along} ${y}`;
    leaves += `M${along} ${y}q${reach} -8 ${reach} -62q${-reach * 0.85} 18 ${-reach} 62z`;
  }
  line(pen, stem, 4, ink);
  shape(pen, leaves, ink);
}

/** A rock with all that grows on it. */
function garden(pen: Pen, roll: Dice): void {
  placed(pen, -60, -110, 1, -0.2, () => staghorn(pen, CORALS[0], roll));
  placed(pen, 70, -70, 0.75, 0.35, () => staghorn(pen, CORALS[1], roll));
  shape(
    pen,
    'M-190 20Q-180-90-110-110Q-70-150-10-116Q60-110 90-66Q160-60 180 20Q0 44-190 20z',
    downwards(pen, -140, 30, ['#4560a8', '#141c54']),
  );
  for (const [x, high] of [
    [-140, 96],
    [-112, 130],
    [-86, 84],
  ] as const) {
    placed(pen, x, -10, 1, (x + 112) / 150, () => {
      shape(
        pen,
        `M-9 0Q-20 ${-high / 2}-16 ${-high}H16Q20 ${-high / 2} 9 0z`,
        downwards(pen, -high, 0, CORALS[2]),
      );
      oval(pen, 0, -high, 16, 7, CORALS[2][0]);
      oval(pen, 0, -high, 11, 4, CORALS[2][2]);
    });
  }
  for (const [x, y, size, tint] of [
    [-10, -34, 46, 3],
    [120, -4, 32, 0],
    [-56, 4, 26, 1],
  ] as const) {
    oval(pen, x, y, size, size * 0.8, rounded(pen, x, y, size, CORALS[tint]));
    for (let pore = 1; pore < 26; pore++) {
      const out = size * 0.17 * Math.sqrt(pore);
      oval(
        pen,
        x + out * Math.cos(pore * 2.4),
        y + out * 0.8 * Math.sin(pore * 2.4),
        2.4,
        2,
        faint(CORALS[tint][2], 0.5),
      );
    }
  }
  for (let arm = -6; arm <= 6; arm++) {
    line(pen, `M58 16q${arm * 2} -30 ${arm * 7} ${Math.abs(arm) * 4 - 58}`, 5, '#ffd45e');
    oval(pen, 58 + arm * 7, Math.abs(arm) * 4 - 42, 4, 4, '#fff6c8');
  }
}

function staghorn(pen: Pen, colours: Coral, roll: Dice): void {
  const ink = downwards(pen, -190, 0, colours);
  const branch = (x: number, y: number, way: number, depth: number): void => {
    const length = roll(30, 38) + depth * 4;
    const [toX, toY] = [x + length * Math.sin(way), y - length * Math.cos(way)];
    line(pen, `M${x} ${y}Q${toX} ${(y + toY) / 2} ${toX} ${toY}`, 6 + depth * 3, ink);
    if (depth > 0)
      for (const side of [-1, 1]) branch(toX, toY, way * 0.75 + side * roll(0.35, 0.7), depth - 1);
  };
  branch(0, 10, 0, 4);
}

function jellyfish(pen: Pen): void {
  glow(pen, 0, -10, 150, '#ff9ce8', 0.55);
  for (let arm = -3; arm <= 3; arm++)
    line(
      pen,
      `M${arm * 12} 6q14 30 0 56t${arm * 3} ${64 - Math.abs(arm) * 8}`,
      arm % 2 ? 6 : 2,
      downwards(pen, 0, 130, ['#ffd0f4d0', '#ffd0f410']),
    );
  shape(
    pen,
    'M-54 6C-58-70 58-70 54 6q-9 12-18 2q-9 12-18 2q-9 10-18 0q-9 10-18 0q-9 10-18-2q-9 10-18-2z',
    rounded(pen, 0, -14, 58, ['#ffffff', '#ffa8ece0', '#c466e8b0']),
  );
}

function fish(pen: Pen, colours: Coral): void {
  shape(pen, 'M20-14Q0-42-18-10zM12 14Q0 36-12 10z', colours[2]);
  pen.clip(new Path2D(FISH));
  shape(pen, FISH, downwards(pen, -22, 26, colours));
  line(pen, 'M20-24Q10 0 20 24M-6-24Q-12 0-6 24', 8, '#fffaf0');
  oval(pen, 32, -3, 3.4, 3.4, '#1a1030');
}
