import { downwards, glow, line, loop, placed, shape, sideways } from '../../../../../ui/canvas/brush.ts';
import { disc, type Pen, slab } from '../../../../../ui/canvas/pen.ts';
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
  starfield,
  tree,
  tuft,
  wash,
} from './land.ts';

const LEAVES = ['#22793f', '#3fa04a', '#7ccb55'];
const MILL = { x: -290, y: 950 };
const COTTAGE = { x: 1010, y: 945 };

export function paintMeadow(land: Land): void {
  const { pen, night } = land;
  wash(land, downwards(pen, -100, 820, ['#2b86e6', '#63bdf7', '#bfeaff', '#fff6d2']));
  if (!night) glow(pen, -430, 110, 520, '#fff8c8', 0.95);
  if (!night) disc(pen, -430, 110, 62, '#fffbe2');
  scatter(land, 3, 210, (x, luck) =>
    cloud(pen, x, 40 + luck() * 560, 0.45 + 0.75 * luck(), '#fff', '#c4e0fa'),
  );
  mountains(land, 4, 790, '#9dbfe6', '#84a6d8', '#f6fbff');
  balloon(pen, 1140, 590, 0.9, '#f2484f');
  balloon(pen, 520, 700, 0.4, '#8a5be0');

  const [far, middle, near] = [
    rolling(800, 36, 170, 1),
    rolling(895, 42, 260, 4.4),
    rolling(1010, 22, 210, 2),
  ];
  ground(land, far, downwards(pen, 760, 920, ['#a5dc8c', '#6dbb86']));
  scatter(
    land,
    5,
    60,
    (x, luck) =>
      luck() < 0.6 && foliage(pen, x, far(x) + 50 * luck(), 12 + 10 * luck(), ['#4f9f78', '#6fba7c'], luck),
  );
  ground(land, middle, downwards(pen, 850, 1030, ['#a9e05c', '#4fae4a']), '#cdf284');
  shape(pen, 'M-310 950C-330 985-190 975-170 1030H-40C-90 965-270 975-272 950z', '#f0dba0');
  scatter(land, 6, 190, (x, luck) => {
    if (Math.abs(x - MILL.x) > 150 && Math.abs(x - COTTAGE.x) > 150)
      tree(pen, x, middle(x) + 30, 0.45 + 0.4 * luck(), LEAVES, luck);
  });
  placed(pen, MILL.x, MILL.y, 1, 0, () => windmill(pen));
  placed(pen, COTTAGE.x, COTTAGE.y, 1, 0, () => cottage(pen));
  for (const [x, y, size] of [
    [830, 975, 1],
    [-110, 950, -0.8],
    [1170, 968, -0.9],
  ] as const)
    placed(pen, x, y, size, 0, () => sheep(pen));
  ground(land, near, downwards(pen, 990, 1180, ['#6cc63f', '#23803a']), '#a4e860');
  tree(pen, -545, 1075, 1.9, LEAVES, luckOf(2));
  tree(pen, 1290, 1080, 2.1, LEAVES, luckOf(5));
  scatter(land, 7, 15, (x, luck) =>
    tuft(
      pen,
      x,
      near(x) + 14 + luck() * 210,
      0.4 + 0.5 * luck(),
      pick(luck, ['#2f9140', '#86d84f', '#47aa41']),
    ),
  );
  scatter(land, 8, 19, (x, luck) => {
    const down = luck();
    placed(pen, x, near(x) + 16 + down * 190, 0.6 + down, 0, () =>
      flower(pen, pick(luck, ['#fff', '#ffd93b', '#ff7c9c', '#fff', '#b79bff'])),
    );
  });

  nightfall(land, '#6668b4');
  if (!night) return;
  starfield(land, 9, 520);
  glow(pen, -430, 170, 300, '#dfe8ff', 0.6);
  disc(pen, -430, 170, 56, '#fff8dc');
  for (const [x, y] of [
    [MILL.x, MILL.y - 118],
    [COTTAGE.x - 44, COTTAGE.y - 42],
    [COTTAGE.x + 48, COTTAGE.y - 42],
  ] as const) {
    glow(pen, x, y, 70, '#ffc95a', 0.8);
    slab(pen, x - 10, y - 11, 20, 22, 3, '#ffe9a3');
  }
  scatter(land, 9, 60, (x, luck) => glow(pen, x, 800 + 300 * luck(), 9 + 9 * luck(), '#eaff8a'));
}

function flower(pen: Pen, colour: string): void {
  const petals = [0, 1, 2, 3, 4].map((petal) =>
    loop(5.5 * Math.sin(1.257 * petal), -5.5 * Math.cos(1.257 * petal), 4),
  );
  line(pen, 'M0 0Q3 8 1 16', 2, '#1f7434');
  shape(pen, petals.join(''), colour);
  disc(pen, 0, 0, 3, '#f59a1b');
}

function sheep(pen: Pen): void {
  line(pen, 'M-12-8v10M10-8v10', 4, '#43354a');
  shape(
    pen,
    loop(-13, -18, 12) + loop(0, -23, 13) + loop(12, -18, 12) + loop(0, -13, 16, 9),
    downwards(pen, -30, -4, ['#fff', '#dfe0ee']),
  );
  shape(pen, loop(25, -21, 8, 7) + loop(19, -27, 5, 2.5), '#43354a');
}

function balloon(pen: Pen, x: number, y: number, size: number, colour: string): void {
  placed(pen, x, y, size, 0, () => {
    line(pen, 'M-13 66l4 24M13 66l-4 24', 2, '#6b4226');
    slab(pen, -12, 88, 24, 18, 4, '#9a6234');
    [1, 0.68, 0.28].forEach((wide, band) =>
      shape(
        pen,
        `M${-14 * wide} 68C${-95 * wide} 0 ${-60 * wide} -66 0 -66C${60 * wide} -66 ${95 * wide} 0 ${14 * wide} 68z`,
        band === 1 ? '#fff3d6' : colour,
      ),
    );
    shape(
      pen,
      'M-14 68C-95 0-60-66 0-66C60-66 95 0 14 68z',
      sideways(pen, -60, 60, ['#ffffff44', '#ffffff00', '#2a164055']),
    );
  });
}

function windmill(pen: Pen): void {
  shape(pen, loop(14, 0, 100, 12), '#0000002a');
  shape(pen, 'M-68 0L-42-205H42L68 0Q0 14-68 0z', sideways(pen, -60, 68, ['#fffaf0', '#f6e6c8', '#c7ab8c']));
  shape(pen, 'M-68 0L-64-32Q0-20 64-32L68 0Q0 14-68 0z', sideways(pen, -60, 68, ['#c4b3a2', '#8b7b74']));
  shape(
    pen,
    'M-54-200Q-48-262 0-278Q48-262 54-200Q0-190-54-200z',
    sideways(pen, -54, 54, ['#f2694f', '#a82d33']),
  );
  shape(pen, 'M-17 6V-40a17 17 0 0 1 34 0V6z', '#7a4424');
  shape(pen, 'M-11-106v-16a11 11 0 0 1 22 0v16z', '#456a9c', 3, '#7a4424');
  for (let sail = 0; sail < 4; sail++) {
    const paint = (): void => {
      shape(pen, 'M4-40H40L46-178H4z', '#fffdf4ee', 3, '#8a5630');
      line(pen, 'M4-68H41M4-96H42M4-124H43M4-151H44M23-40L25-178', 2, '#b98a5a');
      line(pen, 'M0 0V-186', 7, '#6b4226');
    };
    placed(pen, 0, -212, 1, 0.55 + (sail * Math.PI) / 2, paint);
  }
  disc(pen, 0, -212, 11, '#4e2e1b');
}

function cottage(pen: Pen): void {
  shape(pen, loop(10, 0, 125, 12), '#0000002a');
  slab(pen, 44, -165, 26, 60, 3, '#b5654a');
  shape(pen, loop(62, -185, 13) + loop(78, -210, 17) + loop(104, -236, 21), '#ffffff99');
  slab(pen, -88, -84, 180, 86, 4, downwards(pen, -84, 0, ['#cdb08c', '#fff3d9', '#fbe9c6']));
  shape(
    pen,
    'M-108-72Q-92-140-62-146H66Q96-140 112-72Q0-62-108-72z',
    downwards(pen, -146, -66, ['#f58a54', '#bf3f34']),
  );
  line(pen, 'M-96-96Q0-88 100-96M-84-120Q0-114 88-120', 3, '#a8322f66');
  shape(pen, 'M-14 2V-36a16 16 0 0 1 32 0V2z', '#3b7fb8');
  for (const x of [-44, 48])
    shape(pen, `M${x - 13} -56h26v27h-26zM${x} -56v27M${x - 13} -43h26`, '#9fd5f5', 3, '#7a4424');
  for (const x of [-88, 92]) foliage(pen, x, -12, 26, LEAVES, luckOf(x));
}
