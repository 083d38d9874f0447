import { downwards, glow, line, loop, placed, shape, sideways } from '../../../../../ui/canvas/brush.ts';
import { disc, type Pen, ring, slab } from '../../../../../ui/canvas/pen.ts';
import {
  cloud,
  foliage,
  ground,
  type Land,
  luckOf,
  mountains,
  nightfall,
  pick,
  rolling,
  scatter,
  tree,
  tuft,
  wash,
} from './land.ts';

const RED = ['#8f2626', '#cf4526', '#f57c35'];
const GOLD = ['#b5541c', '#ec9424', '#ffd04d'];
const MILL = { x: -265, y: 975 };

export function paintSawmill(land: Land): void {
  const { pen, night } = land;
  wash(land, downwards(pen, -100, 800, ['#6a6fc4', '#e592a0', '#ffc47e', '#fff0b8']));
  glow(pen, 960, 610, 600, '#fff3bd', 0.95);
  disc(pen, 960, 610, 74, '#fffbe6');
  scatter(land, 2, 300, (x, luck) =>
    cloud(pen, x, 90 + luck() * 400, 0.5 + 0.6 * luck(), '#ffe9d2', '#eda3a4'),
  );
  mountains(land, 11, 800, '#d99aa0', '#bd8499');
  for (const [row, tone] of ['#b97d84', '#8a6274', '#4f5560'].entries()) {
    const skyline = rolling(810 + 62 * row, 24, 190, 2 * row);
    scatter(land, 3 + row, 30 + 16 * row, (x, luck) =>
      placed(pen, x, skyline(x) + 12, (0.4 + 0.2 * row) * (0.7 + 0.6 * luck()), 0, () => pine(pen, tone)),
    );
    ground(
      land,
      skyline,
      downwards(pen, 800 + 62 * row, 960 + 62 * row, [tone, row < 2 ? '#f3b98e' : '#8a5a3c']),
    );
  }
  scatter(land, 7, 150, (x, luck) =>
    tree(pen, x, 975 + 20 * luck(), 0.55 + 0.45 * luck(), pick(luck, [RED, GOLD]), luck),
  );
  const floor = rolling(990, 12, 200, 1);
  ground(land, floor, downwards(pen, 980, 1200, ['#c98a35', '#8a4a24', '#54291e']), '#edb352');
  shape(
    pen,
    'M-190 985C-260 1040-120 1060-250 1300V3000H40V1300C-10 1090-130 1050-85 985z',
    downwards(pen, 985, 1150, ['#bfe6ee', '#3f8fbd']),
    5,
    '#6b4226',
  );
  line(pen, 'M-170 1020h40M-150 1050h55M-165 1085h36M-110 1100h44', 3, '#ffffffaa');
  placed(pen, MILL.x, MILL.y + 20, 1, 0, () => mill(pen));
  placed(pen, 965, 1045, 1, 0, () => logs(pen, 4));
  placed(pen, 1140, 1075, 0.8, 0, () => logs(pen, 2));

  for (const [x, way] of [
    [-545, 1],
    [1270, -1],
  ] as const) {
    placed(pen, x, 1100, way, 0, () => {
      shape(
        pen,
        'M-75 0Q-35-40-38-400Q-40-800-60-1300H10Q14-980 22-900Q70-960 170-1010L180-992Q70-920 30-820Q22-200 44-70Q52-20 90 0z',
        sideways(pen, -50, 50, ['#3c2119', '#6b3d24', '#a3652f']),
      );
      line(pen, 'M-14-80Q-8-200-16-330M8-380Q2-500 6-640M-20-520Q-16-640-24-780', 4, '#2f191466');
    });
  }
  // A tall window sees further up into the leaves.
  for (let y = 110 * Math.floor(land.seen.y / 110); y < -200; y += 110)
    scatter(land, 20 - y, 105, (x, luck) =>
      foliage(pen, x, y + 40 * luck(), 115, pick(luck, [RED, GOLD, GOLD]), luck),
    );
  scatter(land, 8, 105, (x, luck) =>
    foliage(
      pen,
      x,
      -120 + 130 * Math.min(1, Math.abs(x - 360) / 800) ** 2 + 40 * luck(),
      105,
      pick(luck, [RED, GOLD, GOLD]),
      luck,
    ),
  );
  scatter(land, 9, 40, (x, luck) =>
    tuft(pen, x, 1020 + 190 * luck(), 0.4 + 0.4 * luck(), x > -240 && x < 20 ? '#00000000' : '#6f6a26'),
  );
  scatter(land, 10, 12, (x, luck) => {
    const y = luck() < 0.22 ? 1000 * luck() : 1005 + 210 * luck();
    placed(pen, x, y, 0.6 + 0.6 * luck(), 6 * luck(), () =>
      shape(pen, 'M-13 0Q-2-12 14 0Q-2 12-13 0', pick(luck, ['#e2492b', '#ffc23d', '#f58a2b'])),
    );
  });
  for (const [x, size] of [
    [-440, 1.2],
    [-402, 0.75],
    [800, 1],
    [832, 0.6],
  ] as const)
    placed(pen, x, 1072 + 8 * luckOf(x)(), size, 0, () => toadstool(pen));

  nightfall(land, '#8a74b8');
  for (const x of [MILL.x - 78, MILL.x - 8]) {
    glow(pen, x, MILL.y - 62, night ? 90 : 40, '#ffc95a', 0.8);
    shape(
      pen,
      `M${x - 16} ${MILL.y - 80}h32v36h-32zM${x} ${MILL.y - 80}v36m-16-18h32`,
      '#ffe28f',
      4,
      '#3c2119',
    );
  }
}

function pine(pen: Pen, tone: string): void {
  shape(pen, 'M0-190L26-132 14-134 42-78 24-82 56-18H6V4H-6V-18H-56L-24-82-42-78-14-134-26-132z', tone);
}

function toadstool(pen: Pen): void {
  slab(pen, -7, -26, 14, 28, 6, '#fbeed5');
  shape(pen, 'M-27-20C-24-56 24-56 27-20Q0-13-27-20z', downwards(pen, -48, -16, ['#ff5a45', '#c2222b']));
  shape(pen, loop(-12, -30, 4) + loop(3, -39, 4) + loop(14, -27, 3), '#fff');
}

function logs(pen: Pen, rows: number): void {
  shape(pen, loop(20, 2, 34 * rows + 30, 13), '#00000033');
  for (let row = 0; row < rows; row++) {
    for (let log = rows - row - 1; log >= 0; log--) {
      const [x, y] = [(log - (rows - row - 1) / 2) * 50, -24 - 43 * row];
      line(pen, `M${x} ${y}l46-16`, 50, row % 2 ? '#6b3d24' : '#5a321f');
    }
  }
  for (let row = 0; row < rows; row++) {
    for (let log = 0; log < rows - row; log++) {
      const [x, y] = [(log - (rows - row - 1) / 2) * 50, -24 - 43 * row];
      shape(pen, loop(x, y, 23), (row + log) % 2 ? '#f2c987' : '#e6b46c', 4, '#4a2819');
      for (const radius of [3, 9, 15]) ring(pen, x, y, radius, 1.6, '#b57a3c');
    }
  }
}

function mill(pen: Pen): void {
  shape(pen, loop(-20, 2, 170, 14), '#00000033');
  slab(pen, -112, -262, 32, 90, 3, '#7d7078');
  shape(pen, loop(-92, -284, 15) + loop(-72, -312, 20) + loop(-40, -342, 26), '#fff3e688');
  shape(pen, 'M-135 0V-140L-35-236 65-140V0z', sideways(pen, -135, 65, ['#7d4326', '#b06c35']));
  for (let y = -20; y > -160; y -= 21) line(pen, `M-135 ${y}H65`, 3, '#4a281977');
  slab(pen, -141, -22, 212, 26, 5, '#7d7078');
  line(pen, 'M-156-126L-35-242 86-126', 26, '#3c2119');
  line(pen, 'M-156-131L-35-247 86-131', 17, '#3f7f78');
  shape(pen, loop(-35, -172, 17), '#3c2119', 4, '#d9a05b');
  placed(pen, 122, -66, 1, 0, () => {
    for (let spoke = 0; spoke < 12; spoke++)
      placed(pen, 0, 0, 1, (spoke * Math.PI) / 6, () => line(pen, 'M0 0V-80m-9 0h18', 7, '#5a321f'));
    ring(pen, 0, 0, 66, 15, '#4a2819');
    ring(pen, 0, 0, 66, 8, '#b9793d');
    shape(pen, loop(0, 0, 13), '#8d8792', 4, '#3c2119');
    shape(pen, loop(-34, 76, 22, 11) + loop(4, 78, 28, 14) + loop(40, 76, 20, 10), '#f4fdff');
  });
}
