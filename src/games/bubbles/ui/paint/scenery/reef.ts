import { downwards, glow, line, loop, placed, rounded, shape } from '../../../../../ui/canvas/brush.ts';
import { disc, type Pen, ring } from '../../../../../ui/canvas/pen.ts';
import { ground, type Land, type Luck, luckOf, nightfall, pick, rolling, scatter, wash } from './land.ts';

const CORALS = [
  ['#ff6f91', '#ffb3c4'],
  ['#ff9248', '#ffd08a'],
  ['#b06bf0', '#e0bcff'],
  ['#f7d046', '#fff3ad'],
] as const;
const WRECK = { x: -290, y: 975 };

export function paintReef(land: Land): void {
  const { pen, seen } = land;
  wash(land, downwards(pen, -80, 1050, ['#5fe6e6', '#1aa9d6', '#1173bd', '#0d4a96']));
  scatter(land, 2, 150, (x, luck) => {
    const [wide, lean] = [25 + 70 * luck(), (x + 300) * 0.3];
    shape(
      pen,
      `M${x} ${seen.y - 5}h${wide}L${x + lean + 2.6 * wide} 950h${-2.6 * wide}z`,
      downwards(pen, -100, 500 + 450 * luck(), ['#eaffff50', '#eaffff00']),
    );
  });
  scatter(land, 3, 42, (x, luck) =>
    line(pen, `M${x} ${-120 + 200 * luck()}q25-12 50 0t50 0`, 2 + 4 * luck(), '#e6ffff40'),
  );
  placed(pen, 1050, 660, 1, 0, () => whale(pen));
  ground(land, rolling(830, 70, 110, 1), downwards(pen, 740, 1000, ['#1670b4', '#0f539e']));
  scatter(land, 4, 75, (x, luck) => kelp(pen, x, 960, 150 + 230 * luck(), '#0f6aa0', luck));
  ground(land, rolling(935, 36, 90, 3), downwards(pen, 890, 1040, ['#1a63a8', '#123f86']), '#3b8ccb');
  placed(pen, WRECK.x, WRECK.y, 1, -0.13, () => wreck(pen));
  for (const [x, y, colour] of [
    [-130, 660, '#ffd84a'],
    [430, 760, '#8fe6ff'],
    [1180, 130, '#ffffff'],
    [-480, 300, '#c9f6ff'],
  ] as const) {
    const luck = luckOf(x);
    for (let nth = 0; nth < 9; nth++)
      placed(pen, x + 190 * (luck() - 0.5), y + 110 * (luck() - 0.5), 0.3 + 0.2 * luck(), 0, () =>
        fish(pen, colour),
      );
  }

  const sand = rolling(1015, 18, 150, 2);
  for (const x of [-575, -520, -50, 775, 1215, 1270])
    kelp(pen, x, 1050, 330 + 260 * luckOf(x)(), x % 2 ? '#1fae7c' : '#128a6c', luckOf(x));
  ground(land, sand, downwards(pen, 990, 1200, ['#f5dfa6', '#c9a874', '#8d8272']), '#fff3c9');
  scatter(land, 5, 30, (x, luck) => line(pen, `M${x} ${1045 + 170 * luck()}q18-7 36 0`, 3, '#a9855455'));
  scatter(land, 6, 82, (x, luck) => {
    const [y, size, [body, tip]] = [
      sand(x) + 14 + 36 * luck(),
      x > -30 && x < 750 ? 0.6 : 0.85 + 0.7 * luck(),
      pick(luck, CORALS),
    ];
    placed(pen, x, y, size, 0, () => {
      shape(pen, loop(4, 2, 46, 8), '#0a2f6b33');
      pick(luck, [antlers, antlers, sponges, brain])(pen, body, tip, luck);
    });
  });
  scatter(land, 7, 210, (x, luck) =>
    placed(pen, x, 1085 + 70 * luck(), 1, 6 * luck(), () =>
      shape(pen, 'M0-17L5-5 18-5 8 4 11 16 0 9-11 16-8 4-18-5-5-5z', '#f4603e', 5, '#f4603e'),
    ),
  );
  placed(pen, 900, 810, -1.15, 0, () => fish(pen, '#ff8330', '#fff'));
  placed(pen, 985, 860, -0.75, 0, () => fish(pen, '#ff8330', '#fff'));
  placed(pen, -470, 760, 1, 0, () => fish(pen, '#ffd84a', '#27408f'));

  nightfall(land, '#7f86c4');
  for (const [x, y, size] of [
    [-500, 520, 1],
    [-420, 620, 0.6],
    [1215, 400, 0.85],
  ] as const)
    placed(pen, x, y, size, 0.15, () => jellyfish(pen));
  scatter(land, 8, 34, (x, luck) => {
    const [y, radius] = [1000 * luck(), 2 + 7 * luck() ** 3];
    ring(pen, x, y, radius, 1.4, '#ffffff66');
  });
}

function kelp(pen: Pen, x: number, y: number, height: number, ink: string, luck: Luck): void {
  const phase = 6 * luck();
  const sway = (up: number): number => x + 16 * Math.sin(up / 60 + phase);
  let stem = `M${sway(0)} ${y}`;
  for (let up = 26, way = 1; up < height; up += 26, way = -way) {
    stem += `L${sway(up)} ${y - up}`;
    shape(pen, `M${sway(up)} ${y - up}q${34 * way} -4 ${34 * way} -56q${-32 * way} 16 ${-34 * way} 56`, ink);
  }
  line(pen, stem, 5, ink);
}

function antlers(pen: Pen, body: string, tip: string, luck: Luck): void {
  function branch(x: number, y: number, turn: number, depth: number): void {
    const length = 14 + 5 * depth + 8 * luck();
    const [toX, toY] = [x + length * Math.sin(turn), y - length * Math.cos(turn)];
    line(pen, `M${x} ${y}L${toX} ${toY}`, 7 + 2.5 * depth, body);
    if (depth === 0) return disc(pen, toX, toY, 4, tip);
    for (const way of [-1, 1]) branch(toX, toY, 0.75 * turn + way * (0.35 + 0.35 * luck()), depth - 1);
  }
  branch(0, 0, 0, 3);
}

function sponges(pen: Pen, body: string, tip: string, luck: Luck): void {
  for (const x of [-20, 20, 0]) {
    const top = -45 - 45 * luck();
    shape(
      pen,
      `M${x / 2 - 8} 2Q${x - 16} ${top / 2} ${1.3 * x - 13} ${top}h26Q${x + 16} ${top / 2} ${x / 2 + 8} 2z`,
      downwards(pen, top, 30, [tip, body, '#5a3a8c']),
    );
    shape(pen, loop(1.3 * x, top, 12, 5), '#4a2468', 3, tip);
  }
}

function brain(pen: Pen, body: string, tip: string): void {
  shape(pen, 'M-42 2C-48-58 48-58 42 2Q0 10-42 2z', rounded(pen, 0, -14, 46, [tip, body, '#7a3f86']));
  line(pen, 'M-32-6q2-14 11-9t9-10 12-6 13 3M-16 0q2-12 11-9t10-8 13 0 13 8M10 0q7-10 16-2', 3, '#ffffff77');
}

function fish(pen: Pen, body: string, stripe?: string): void {
  shape(pen, 'M-22 0L-46-17Q-39 0-46 17zM-12-14Q0-34 14-16z', body);
  shape(pen, 'M-28 0C-12-27 22-25 34 0C22 24-12 26-28 0z', body);
  if (!stripe) return;
  line(pen, 'M9-16Q3 0 9 16M-11-13Q-15 0-11 13', 6, stripe);
  disc(pen, 21, -4, 4.5, '#fff');
  disc(pen, 22, -4, 2.6, '#1c1c3a');
}

function jellyfish(pen: Pen): void {
  glow(pen, 0, 0, 110, '#ffb3f0', 0.5);
  for (const x of [-24, -8, 8, 24]) line(pen, `M${x} 12q-12 22 0 42t0 ${44 - Math.abs(x)}`, 4, '#ffd3f7aa');
  shape(
    pen,
    'M-42 12C-46-52 46-52 42 12q-10 10-21 0q-10 10-21 0q-10 10-21 0q-10 10-21 0z',
    downwards(pen, -36, 18, ['#fff0fd', '#f78be0cc']),
  );
  line(pen, 'M-28-8Q-22-24-6-27', 4, '#fff');
}

function whale(pen: Pen): void {
  shape(
    pen,
    'M-190 0C-190-75-60-80 40-42Q120-14 150-52Q135-85 112-96Q160-98 172-72Q198-92 232-80Q196-66 182-42C150 50-20 78-130 52Q-190 36-190 0z',
    '#1266ad',
  );
  shape(pen, 'M-186 16Q-90 44 20 52Q-60 70-130 52Q-176 40-186 16z', '#3b93cf');
  shape(pen, 'M-60 40Q-40 100 10 104Q0 70-14 44z', '#0f5a9f');
  disc(pen, -122, 8, 5, '#0a3c7a');
}

function wreck(pen: Pen): void {
  line(pen, 'M-10-90V-330M-85-268H70M105-100L112-215', 11, '#3c3654');
  shape(
    pen,
    'M-78-262H64Q78-210 58-160L36-186 20-150-4-178-34-146-46-184-72-168Q-58-215-78-262z',
    downwards(pen, -262, -150, ['#cfe9ee', '#7db1cf']),
  );
  line(pen, 'M-10-325L-185-135M-10-325L170-110', 2, '#3c365488');
  shape(
    pen,
    'M-190-140H-105L-95-100H120Q160-104 205-135Q190-10 110 30H-140Q-185-30-190-140z',
    downwards(pen, -140, 30, ['#94684f', '#3f3556']),
  );
  line(pen, 'M-183-78Q0-52 186-80M-172-44Q0-18 170-46M-158-10Q0 12 145-10', 3, '#2f284766');
  line(pen, 'M-192-140H-105L-95-100H120Q160-104 207-136', 8, '#c49a6a');
  for (const x of [-120, -50, 20]) shape(pen, loop(x, -52, 13), '#14295c', 5, '#d8b25a');
  shape(pen, 'M70-60l26 10 22-14-4 30 14 24-34-6-24 14 6-28z', '#14204c');
}
