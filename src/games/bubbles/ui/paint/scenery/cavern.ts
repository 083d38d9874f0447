import { downwards, glow, line, loop, placed, shape, sideways } from '../../../../../ui/canvas/brush.ts';
import { disc, type Pen, slab } from '../../../../../ui/canvas/pen.ts';
import { ground, type Land, type Luck, luckOf, pick, rolling, scatter, wash } from './land.ts';

/** Each from its lit face to its shaded one. */
const GEMS = {
  ice: ['#d4fdff', '#4fdcf2', '#1c86c7'],
  rose: ['#ffdcf6', '#f773d3', '#a62fae'],
  violet: ['#e9dcff', '#a980ff', '#5d3ccf'],
} as const;
type Gem = (typeof GEMS)[keyof typeof GEMS];

export function paintCavern(land: Land): void {
  const { pen, seen } = land;
  wash(land, downwards(pen, 0, 960, ['#1b1445', '#2c2a78', '#23709c', '#4fd0cf']));
  glow(pen, -280, 720, 520, '#7ff3ff', 0.4);
  glow(pen, 1020, 720, 520, '#f78bff', 0.4);
  for (const [row, [light, shade]] of (
    [
      ['#3a5ea3', '#2f4c90'],
      ['#3d3d8c', '#2b2a6e'],
      ['#35286c', '#1d1545'],
    ] as const
  ).entries()) {
    const roof = 130 - 85 * row;
    scatter(land, 2 + row, 78 + 22 * row, (x, luck) =>
      spike(pen, x, roof - 10, (0.5 + luck()) * (330 - 50 * row), light, shade),
    );
    shape(
      pen,
      `M${seen.x - 5} ${roof}h${seen.width + 10}V${Math.min(roof, seen.y) - 5}H${seen.x - 5}z`,
      downwards(pen, roof - 160, roof, ['#150f36', shade]),
    );
    if (row < 2)
      scatter(land, 6 + row, 120, (x, luck) =>
        spike(pen, x, 915 + 12 * row, -(0.3 + luck()) * (230 - 50 * row), light, shade),
      );
  }
  scatter(land, 9, 44, (x, luck) => {
    const y = 120 + 430 * luck() ** 2;
    line(pen, `M${x} ${y}v-110`, 1.5, downwards(pen, y - 110, y, ['#9ffff000', '#9ffff077']));
    glow(pen, x, y, 13, '#9ffff0');
  });

  ground(land, () => 915, downwards(pen, 915, 1030, ['#55dbd8', '#1d6aa6', '#22337f']), '#c4fff6');
  scatter(land, 10, 30, (x, luck) =>
    line(pen, `M${x} ${926 + 80 * luck()}h${20 + 60 * luck()}`, 2.5, '#d9fffb55'),
  );
  const floor = rolling(1005, 22, 95, 2);
  cluster(pen, -330, 1010, 2.2, GEMS.ice, luckOf(3));
  cluster(pen, 1110, 1015, 2.4, GEMS.rose, luckOf(8));
  ground(land, floor, downwards(pen, 980, 1180, ['#453580', '#1a123d']), '#8573d1');
  scatter(land, 11, 55, (x, luck) => {
    placed(pen, x, 1050 + 160 * luck(), 0.4 + luck(), 0, () => {
      shape(pen, 'M-24 0L-16-16 4-21 22-10 26 0z', '#2a1f59');
      shape(pen, 'M-24 0L-16-16 4-21 0-7z', '#54449a');
    });
  });
  scatter(land, 12, 135, (x, luck) =>
    cluster(pen, x, floor(x) + 25 + 30 * luck(), 0.35 + 0.4 * luck(), pick(luck, Object.values(GEMS)), luck),
  );
  cluster(pen, -530, 1090, 1.4, GEMS.violet, luckOf(5));
  placed(pen, 880, 1062, 1, 0, () => cart(pen));
  for (const x of [-150, -112, -84]) placed(pen, x, 1075, 1.5 + (x + 84) / 90, 0, () => mushroom(pen));
}

/** It hangs down by `length`, or stands up if that is negative. */
function spike(pen: Pen, x: number, y: number, length: number, light: string, shade: string): void {
  const half = 22 + Math.abs(length) / 9;
  const side = `q${0.55 * half} ${0.15 * length} ${0.62 * half} ${0.5 * length}T${x} ${y + length}`;
  shape(
    pen,
    `M${x - half} ${y}${side}Q${x + 0.2 * half} ${y + 0.8 * length} ${x + 0.42 * half} ${y + 0.45 * length}T${x + half} ${y}z`,
    sideways(pen, x - half / 2, x + half / 2, [light, shade]),
  );
}

function cluster(pen: Pen, x: number, y: number, size: number, [light, body, shade]: Gem, luck: Luck): void {
  placed(pen, x, y, size, 0, () => {
    glow(pen, 0, -55, 165, body, 0.6);
    for (const lean of [-0.95, 0.9, -0.45, 0.42, 0.02]) {
      const top = -(165 - 95 * Math.abs(lean)) * (0.85 + 0.3 * luck());
      const prism = (): void => {
        shape(
          pen,
          `M-12 10L-19 ${top + 26}L0 ${top}L19 ${top + 26}L12 10z`,
          downwards(pen, top, 10, [body, shade]),
        );
        shape(
          pen,
          `M-12 10L-19 ${top + 26}L0 ${top}L-6 ${top + 32}L-4 10z`,
          downwards(pen, top, 10, [light, body]),
        );
        shape(pen, `M12 10L19 ${top + 26}L9 ${top + 32}L6 10z`, shade);
        shape(pen, `M0 ${top}L-6 ${top + 32}H9z`, light);
        line(pen, `M0 ${top}L-6 ${top + 32}L-5 ${top / 3}`, 1, '#ffffffaa');
      };
      placed(pen, 20 * lean, 0, 1, lean, prism);
    }
  });
}

function mushroom(pen: Pen): void {
  glow(pen, 0, -34, 56, '#8dffc4', 0.55);
  line(pen, 'M0 0Q4-16 0-32', 5, '#d9fff0');
  shape(pen, 'M-19-29C-16-52 16-52 19-29Q0-24-19-29z', downwards(pen, -47, -26, ['#d4ffe6', '#35d69a']));
}

function cart(pen: Pen): void {
  line(pen, 'M-130 4H130', 6, '#8f86b8');
  glow(pen, 0, -96, 110, '#ffd45a', 0.55);
  for (const [x, y] of [
    [-42, -90],
    [38, -90],
    [-16, -102],
    [14, -106],
    [0, -88],
  ] as const)
    placed(pen, x, y, 1, x, () =>
      shape(
        pen,
        'M-18 4L-11-13 8-16 19 0 8 14-10 14z',
        downwards(pen, -16, 14, ['#fff3ad', '#eda21f']),
        2,
        '#a8650f',
      ),
    );
  shape(pen, 'M-68-84H68L54-18H-54z', downwards(pen, -84, -18, ['#a3683f', '#573149']), 3);
  slab(pen, -74, -90, 148, 13, 5, '#9d96c2');
  line(pen, 'M-32-76L-28-20M32-76L28-20', 7, '#78709f');
  for (const x of [-34, 34]) {
    shape(pen, loop(x, -14, 16), '#3a3163', 4, '#9d96c2');
    disc(pen, x, -14, 4, '#d5d0ee');
  }
}
