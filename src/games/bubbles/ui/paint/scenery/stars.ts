import {
  downwards,
  glow,
  line,
  loop,
  placed,
  rounded,
  shape,
  sideways,
} from '../../../../../ui/canvas/brush.ts';
import { disc, type Pen } from '../../../../../ui/canvas/pen.ts';
import { ground, type Land, mountains, pick, rolling, scatter, starfield, wash } from './land.ts';

export function paintStars(land: Land): void {
  const { pen } = land;
  wash(land, downwards(pen, -100, 980, ['#0b0d33', '#1b1a5c', '#40277f', '#9a4a9e']));
  scatter(land, 2, 85, (x, luck) =>
    glow(
      pen,
      x,
      430 - 0.28 * (x - 360) + 240 * (luck() - 0.5),
      150 + 170 * luck(),
      pick(luck, ['#e05bd0', '#4f8dff', '#8a5bff', '#3fd0e0']),
      0.3,
    ),
  );
  starfield(land, 3, 960);
  placed(pen, 1040, 720, 1, -0.33, () => ringedPlanet(pen));
  placed(pen, -440, 620, 1, 0.3, () => homeWorld(pen));
  shape(pen, loop(1220, 190, 30), rounded(pen, 1220, 190, 30, ['#ffc2a8', '#e0604f', '#4a1f5c']));
  shape(pen, loop(560, 770, 20), rounded(pen, 560, 770, 20, ['#d2fff0', '#4fc2b0', '#2b2a78']));
  placed(pen, -470, 150, 1, -0.45, () => comet(pen));

  mountains(land, 5, 1010, '#6b56ad', '#463585');
  ground(land, rolling(945, 20, 130, 1), downwards(pen, 920, 1020, ['#9484cf', '#5d4ba1']), '#c6b8f2');
  const floor = rolling(1000, 14, 230, 4);
  ground(land, floor, downwards(pen, 985, 1200, ['#d9d0f5', '#9787cc', '#54458f']), '#f7f2ff');
  scatter(land, 6, 62, (x, luck) => {
    const down = luck();
    placed(pen, x, floor(x) + 24 + 190 * down, (0.35 + 0.6 * luck()) * (0.7 + down), 0, () => {
      shape(pen, loop(0, 1, 47, 14), '#ece5ffaa');
      shape(pen, loop(0, 0, 40, 10), downwards(pen, -10, 10, ['#54458f', '#a394d6']));
    });
  });
  placed(pen, -190, 1035, 1, -0.05, () => rocket(pen));
  line(pen, 'M880 1050V925', 5, '#f7f2ff');
  shape(pen, 'M882 928q26-4 48 10t48 14q-26 16-50 18t-46 12z', '#3fd0c0');
  shape(pen, loop(906, 954, 12), rounded(pen, 906, 954, 12, ['#fff', '#ffb3f0']));
}

function ringedPlanet(pen: Pen): void {
  function rings(from: number): void {
    for (const [radius, width, tone] of [
      [170, 20, '#f7d9a8cc'],
      [198, 14, '#e79fb4bb'],
      [220, 6, '#ffe9c999'],
    ] as const) {
      pen.save();
      pen.scale(1, 0.26);
      Object.assign(pen, { strokeStyle: tone, lineWidth: width, lineCap: 'butt' });
      pen.beginPath();
      pen.arc(0, 0, radius, from, from + Math.PI);
      pen.stroke();
      pen.restore();
    }
  }
  glow(pen, 0, 0, 260, '#ffb98a', 0.4);
  rings(Math.PI);
  disc(
    pen,
    0,
    0,
    115,
    downwards(pen, -115, 115, [
      '#ffe9b8',
      '#f7b267',
      '#ffe0a3',
      '#ec8a5a',
      '#ffd08f',
      '#f29a62',
      '#ffdca6',
      '#dd6f5c',
    ]),
  );
  disc(pen, 0, 0, 115.5, rounded(pen, 0, 0, 115, ['#ffffff44', '#ffffff00', '#2b1a6e44', '#2b1a6eee']));
  rings(0);
}

function homeWorld(pen: Pen): void {
  glow(pen, 0, 0, 190, '#5ab8ff', 0.7);
  disc(pen, 0, 0, 84, '#2f8ff0');
  shape(
    pen,
    'M-62-44Q-36-76-8-62T-6-30-26-8-12 24-30 56-48 14-62-44M22-50Q52-62 68-28T56 6 44 44 22 8 22-50',
    '#5fd07a',
  );
  line(pen, 'M-66 6q24-12 46-4M4-22q26-12 56 2M-14 52q24 6 50-8M-30-66q18-8 40-6', 8, '#ffffffcc');
  disc(pen, 0, 0, 84.5, rounded(pen, 0, 0, 84, ['#ffffff55', '#ffffff00', '#14145c55', '#14145cf0']));
}

function comet(pen: Pen): void {
  shape(pen, 'M0-9L300-26V26L0 9z', sideways(pen, 0, 300, ['#d6f6ffcc', '#7fb8ff33', '#7fb8ff00']));
  glow(pen, 0, 0, 46, '#bff0ff');
  disc(pen, 0, 0, 9, '#fff');
}

function rocket(pen: Pen): void {
  const hull = 'M0-300C62-235 66-120 38-44H-38C-66-120-62-235 0-300z';
  shape(pen, loop(16, 4, 100, 13), '#2b1a6e55');
  shape(pen, 'M-26-46H26L34-20H-34z', '#54507a');
  for (const way of [-1, 1])
    placed(pen, 0, 0, way, 0, () =>
      shape(pen, 'M44-135Q98-92 84 2Q66-46 34-56z', way > 0 ? '#b02a44' : '#f2484f'),
    );
  shape(pen, hull, sideways(pen, -56, 56, ['#e6e2fa', '#fff', '#d5cff0', '#8d82c2']));
  shape(
    pen,
    'M0-300Q30-268 42-228Q0-216-42-228Q-30-268 0-300z',
    sideways(pen, -42, 42, ['#ff7a70', '#b02a44']),
  );
  shape(pen, loop(0, -168, 24), rounded(pen, 0, -168, 24, ['#e2fbff', '#4fb4f2', '#23479c']), 7, '#e6ad3c');
  line(pen, 'M0-108V-8', 9, '#d6384a');
}
