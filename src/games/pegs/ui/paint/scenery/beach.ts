import {
  downwards,
  faint,
  glow,
  line,
  oval,
  placed,
  shape,
  sideways,
} from '../../../../../ui/canvas/brush.ts';
import type { Pen } from '../../../../../ui/canvas/pen.ts';
import { dice, land, rolling, stars, wash, WORLD } from './land.ts';

const DAY = {
  sky: ['#1479d6', '#3fb0f0', '#a5e6f7', '#fff3cf'],
  sun: { x: 1170, y: 365, colour: '#fff7cf' },
  cloud: ['#ffffff', '#f2f9ff', '#b9ddf5'],
  isles: ['#79c2cf', '#3fa394'],
  sea: ['#1283c4', '#14b4d0', '#5fe6d6', '#b9f7df'],
  foam: '#ffffff',
  sand: ['#ffe9b0', '#f6cd83', '#e3a95e'],
  leaf: ['#0f6b45', '#1f9a4c', '#63c84f'],
  bark: ['#5c3519', '#b07b45'],
  rock: ['#9c8c86', '#4d4a5c'],
};
const SUNSET: typeof DAY = {
  sky: ['#171447', '#4a2478', '#c2457e', '#ffb066'],
  sun: { x: -215, y: 610, colour: '#ffd98a' },
  cloud: ['#7b3f8f', '#c9588c', '#ffab84'],
  isles: ['#8a3f7c', '#4a2560'],
  sea: ['#b1507e', '#53307c', '#2c3f80', '#3f6f99'],
  foam: '#ffd9d0',
  sand: ['#c98a78', '#8d5a62', '#4f3450'],
  leaf: ['#131433', '#1c2a48', '#2f4a5a'],
  bark: ['#1d1330', '#5d3648'],
  rock: ['#6b4468', '#251a3c'],
};
type Colours = typeof DAY;

const HORIZON = 660;

/** Noon in the light theme, and sunset in the dark. */
export function paintBeach(pen: Pen, dark: boolean): void {
  const colours = dark ? SUNSET : DAY;
  const roll = dice(3);
  const { sun } = colours;
  wash(pen, downwards(pen, -120, HORIZON, colours.sky));
  if (dark) stars(pen, 160, 220);
  for (let ray = 0; ray < 14; ray++) {
    const light = (): void =>
      shape(pen, 'M0 0L-110 1100H110z', downwards(pen, 0, 1100, ['#fff6d02e', '#fff6d000']));
    placed(pen, sun.x, sun.y, 1, ray * 0.449, light);
  }
  glow(pen, sun.x, sun.y, 460, sun.colour, 0.95);
  oval(pen, sun.x, sun.y, 66, 66, '#fffdf0');
  for (const [x, y, size] of CLOUDS) placed(pen, x, y, size, 0, () => cloud(pen, colours));
  for (const [x, y, size] of GULLS)
    placed(pen, x, y, size, 0.15, () =>
      shape(pen, 'M-24-4Q-10-16 0 0Q10-16 24-6Q10-9 0 5Q-10-9-24-4z', colours.foam),
    );

  placed(pen, 190, HORIZON + 2, 1, 0, () => shape(pen, ISLE, colours.isles[0]!));
  for (const x of [640, -760, 1600])
    placed(pen, x, HORIZON + 2, -0.55, 0, () => shape(pen, ISLE, colours.isles[1]!));
  wash(pen, downwards(pen, HORIZON, 900, colours.sea), HORIZON);
  for (let wave = 0; wave < 420; wave++) {
    const depth = roll(0, 1) ** 1.6;
    const x = wave % 4 ? roll(WORLD.left, WORLD.right) : sun.x + roll(-1, 1) * roll(20, 90 + 120 * depth);
    const shine = faint(wave % 4 ? colours.foam : sun.colour, roll(0.15, 0.6));
    oval(pen, x, HORIZON + 5 + depth * 200, roll(8, 20) * (1 + depth * 1.6), 0.8 + depth * 1.4, shine);
  }
  placed(pen, 500, 722, 0.8, 0, () => boat(pen));
  placed(pen, 1090, 750, 1, 0, () => lighthouse(pen, colours));

  land(pen, rolling(858, 13, 120, 2), faint(colours.foam, 0.35));
  land(pen, rolling(880, 14, 150, 1), colours.foam);
  land(pen, rolling(893, 14, 150, 1.06), colours.sand[1]!);
  land(pen, rolling(910, 13, 150, 1.15), downwards(pen, 900, 1250, colours.sand));
  for (let grain = 0; grain < 500; grain++) {
    const [x, y] = [roll(WORLD.left, WORLD.right), roll(940, WORLD.bottom)];
    oval(pen, x, y, roll(1, 4), 1.2, grain % 2 ? '#7a4a2030' : '#ffffff50');
  }
  for (const [x, y, size] of STARFISH) placed(pen, x, y, size, x, () => starfish(pen));
  placed(pen, 1040, 960, 1, 0, () => parasol(pen));
  for (const [x, y, size] of PALMS) placed(pen, x, y, size, 0, () => palm(pen, colours));
  if (dark) wash(pen, downwards(pen, 500, 1100, ['#2a145000', '#2a145050']));
}

const CLOUDS = [
  [-250, 170, 1.2],
  [150, 470, 0.6],
  [650, 560, -0.55],
  [1010, 110, 1.1],
  [-120, 540, -0.6],
  [330, -110, 1.2],
  [-800, 330, -1.3],
  [1650, 170, 1.3],
] as const;
const GULLS = [
  [1010, 400, 1],
  [1050, 350, 0.7],
  [-170, 300, -0.8],
  [620, -70, 1],
] as const;
const STARFISH = [
  [-160, 975, 1],
  [170, 965, 0.7],
  [1190, 990, 0.8],
  [640, 1130, 1.3],
  [110, 1170, 1],
] as const;
const PALMS = [
  [-700, 980, -0.9],
  [-440, 960, 0.72],
  [-380, 1010, 1.12],
  [1700, 1000, -1.1],
  [1900, 960, 0.85],
] as const;
const ISLE = 'M-260 0Q-170-14-120-62Q-84-112-60-118L-28-114Q10-60 60-48Q100-76 140-50Q200-10 280 0z';

function cloud(pen: Pen, colours: Colours): void {
  pen.fillStyle = downwards(pen, -95, 22, colours.cloud);
  pen.beginPath();
  pen.roundRect(-160, -16, 330, 38, 19);
  for (const [x, y, radius] of [
    [-98, -16, 34],
    [-44, -38, 52],
    [22, -44, 58],
    [82, -22, 40],
    [124, -8, 26],
  ] as const) {
    pen.moveTo(x + radius, y);
    pen.arc(x, y, radius, 0, 2 * Math.PI);
  }
  pen.fill();
}

function boat(pen: Pen): void {
  oval(pen, 0, 10, 62, 5, '#00204030');
  shape(pen, 'M-48-8H52Q42 10 26 10H-34z', '#c8402c');
  shape(pen, 'M0-112Q38-62 44-14H0z', '#fffaf0');
  shape(pen, 'M-5-96Q-24-50-44-14H-5z', '#ffd45e');
}

function lighthouse(pen: Pen, { rock, foam, leaf }: Colours): void {
  oval(pen, 10, 34, 170, 14, faint(foam, 0.6));
  shape(pen, 'M-140 34L-112-6-78-16-56-52H66L96-20 132-8 160 34Q0 50-140 34z', downwards(pen, -50, 40, rock));
  shape(pen, 'M-56-52L-30-10-62 38-140 34-112-6-78-16zM30-30L66-52 96-20 70 20z', '#ffffff18');
  shape(pen, 'M-64-44Q-50-66 0-64T74-44Q40-34 10-42-30-32-64-44z', leaf[1]!);
  shape(pen, 'M-36-54L-23-250H23L36-54Q0-46-36-54z', '#fffaf0');
  shape(
    pen,
    'M-33-96L-30-140Q0-134 30-140L33-96Q0-88-33-96zM-27-180L-25-220Q0-215 25-220L27-180Q0-174-27-180z',
    '#e2432f',
  );
  shape(
    pen,
    'M-36-54L-23-250H23L36-54Q0-46-36-54z',
    sideways(pen, -36, 36, ['#ffffff20', '#00000000', '#1a104070']),
  );
  shape(pen, 'M-7-51V-72Q0-82 7-72V-51z', '#34304a');
  glow(pen, 0, -272, 110, '#fff2a8', 0.9);
  shape(pen, 'M-17-256h34v-32h-34z', '#fff6b8');
  line(pen, 'M-31-252H31M-17-256v-32M17-256v-32', 5, '#34304a');
  shape(pen, 'M-25-286Q0-322 25-286z', '#e2432f');
}

function parasol(pen: Pen): void {
  oval(pen, 0, 14, 110, 16, '#5a301030');
  shape(pen, 'M-90 4H40L70 34H-70z', '#2c9fd8');
  line(pen, 'M-60 6l20 26M-24 6l22 26M12 6l24 26', 7, '#fffaf0');
  placed(pen, 40, 10, 1, -0.2, () => {
    line(pen, 'M0 0V-160', 5, '#8a6a4a');
    const gores = [-100, -60, -20, 20, 60];
    for (const [gore, x] of gores.entries()) {
      const path = `M0-168Q${x * 0.85}-162 ${x}-106Q${x + 20}-118 ${x + 40}-106Q${(x + 40) * 0.85}-162 0-168z`;
      shape(pen, path, gore % 2 ? '#fffaf0' : '#f0503c');
    }
  });
}

function starfish(pen: Pen): void {
  for (const [width, colour] of [
    [12, '#c9452e'],
    [7, '#ff8a5c'],
  ] as const)
    line(pen, 'M0-20V0L19-6M12 16L0 0-12 16M-19-6L0 0', width, colour);
}

function palm(pen: Pen, { bark, leaf }: Colours): void {
  oval(pen, 50, 2, 110, 13, '#5a301038');
  for (let joint = 0; joint < 21; joint++) {
    const share = joint / 20;
    placed(pen, 120 * share * share, -520 * share, 1.15 - 0.5 * share, share * 0.42, () =>
      shape(pen, 'M-20 4Q0 14 20 4L25-36H-25z', sideways(pen, -25, 25, bark)),
    );
  }
  const fronds = [
    [0.75, 0],
    [0.2, 0],
    [-0.85, 1],
    [-0.3, 2],
    [0.42, 1],
  ] as const;
  for (const [turn, shade] of fronds) {
    for (const side of [0.92, -1])
      placed(pen, 128, -540, side, turn + side * 0.08, () => frond(pen, leaf, shade));
  }
  for (const [x, y] of [
    [112, -522],
    [142, -518],
    [127, -505],
  ] as const)
    oval(pen, x, y, 15, 16, sideways(pen, x - 15, x + 15, bark));
}

function frond(pen: Pen, leaf: readonly string[], shade: number): void {
  let [path, upper] = ['', ''];
  for (let blade = 1; blade <= 19; blade++) {
    const share = blade / 19;
    const [x, y] = [200 * share, -130 * share + 150 * share * share];
    const length = 14 + 44 * Math.sin(share * 2.7);
    path += `M${x - 12} ${y - 2}q4 ${length * 0.7} ${14 + 14 * share} ${length}q-4 ${-length * 0.5} 2 ${-length}z`;
    upper += `M${x - 14} ${y + 2}q10 ${-length * 0.4} 36 ${-length * 0.42 + 26 * share}l-16 ${length * 0.42 - 20 * share}z`;
  }
  for (const blades of [path, upper])
    shape(pen, blades, downwards(pen, -50, 60, [leaf[shade]!, leaf[Math.max(0, shade - 1)]!]));
  line(pen, 'M0 0Q100-65 200 20', 4, leaf[shade]!);
}
