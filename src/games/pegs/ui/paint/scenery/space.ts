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
  twice,
} from '../../../../../ui/canvas/brush.ts';
import type { Pen } from '../../../../../ui/canvas/pen.ts';
import { dice, type Dice, land, rolling, stars, wash, WORLD } from './land.ts';

export function paintSpace(pen: Pen, dark: boolean): void {
  const roll = dice(41);
  wash(pen, downwards(pen, -100, 1000, ['#07051f', '#170c40', '#2c1258']));
  pen.save();
  pen.globalCompositeOperation = 'lighter';
  for (let cloud = 0; cloud < 54; cloud++) {
    const x = WORLD.left + cloud * 64;
    const colour = ['#e0309c', '#5c38e8', '#1c8ce0', '#8c2cd0'][Math.floor(cloud / 3) % 4]!;
    glow(pen, x, 560 - x * 0.3 + roll(-190, 190), roll(200, 440), colour, dark ? 0.27 : 0.38);
  }
  for (let dust = 0; dust < 900; dust++) {
    const x = roll(WORLD.left, WORLD.right);
    pen.fillStyle = faint('#ffe0ff', roll(0.1, 0.55));
    pen.fillRect(x, 560 - x * 0.3 + roll(-130, 130) + roll(-130, 130), 1.6, 1.6);
  }
  pen.restore();
  stars(pen, 620, 950);
  placed(pen, 1090, 400, 1, -0.36, () => ringedPlanet(pen, roll));
  placed(pen, -260, 400, 0.72, 0.3, () => planet(pen, ['#b8fff0', '#30b4dc', '#2058b8'], roll));
  placed(pen, -380, 230, 0.22, 0, () => planet(pen, ['#ffffff', '#c8b8e0', '#7c68a8'], roll));
  placed(pen, 620, -110, 0.5, 0.5, () => planet(pen, ['#ffd0d8', '#f0609c', '#8c2c8c'], roll));
  placed(pen, -850, 260, 1.2, -0.4, () => planet(pen, ['#ffd0d8', '#f0609c', '#8c2c8c'], roll));
  placed(pen, -190, 170, 1, -0.55, () => {
    shape(pen, 'M0-7L300-16V16L0 7z', sideways(pen, 0, 300, ['#c8f4ffc0', '#6c9cff00']));
    glow(pen, 0, 0, 50, '#c8f4ff');
    oval(pen, 0, 0, 7, 7, '#ffffff');
  });

  wash(pen, downwards(pen, 660, 900, ['#ff70c000', '#ff70c058']));
  land(
    pen,
    (x) => rolling(865, 26, 70, 3)(x) - 34 * Math.abs(Math.sin(x / 83)),
    downwards(pen, 780, 940, ['#6c3ca0', '#341c68']),
  );
  land(pen, rolling(925, 12, 190, 1), downwards(pen, 900, 1280, ['#a484dc', '#54389c', '#20144c']));
  for (let crater = 0; crater < 60; crater++) {
    const [x, y] = [roll(WORLD.left, WORLD.right), roll(960, 1320)];
    const size = roll(14, 44) * (y / 500 - 1);
    oval(pen, x, y, size * 1.16, size * 0.34, '#d0b8ff48');
    oval(pen, x, y, size, size * 0.25, downwards(pen, y - size / 4, y + size / 4, ['#20144c', '#6448ac']));
  }
  placed(pen, -280, 965, 1.05, 0, () => rocket(pen));
  for (const [x, y, size] of [
    [1130, 985, 1.2],
    [1010, 1000, -0.6],
    [-130, 1000, 0.5],
    [700, 1190, 0.8],
    [1560, 990, 1],
    [-760, 990, -1],
  ] as const)
    placed(pen, x, y, size, 0, () => crystals(pen));
}

/** Of radius 120, in bands. */
function planet(pen: Pen, colours: readonly [string, string, string], roll: Dice): void {
  glow(pen, 0, 0, 270, colours[1], 0.7);
  pen.save();
  oval(pen, 0, 0, 120, 120, colours[1]);
  pen.clip();
  for (let y = -120; y < 120; y += roll(12, 26))
    line(
      pen,
      `M-130 ${y}Q0 ${y + roll(16, 36)} 130 ${y}`,
      roll(4, 16),
      faint(colours[roll(0, 1) > 0.5 ? 0 : 2], roll(0.3, 0.7)),
    );
  oval(pen, 0, 0, 121, 121, rounded(pen, 0, 0, 120, ['#ffffff58', '#ffffff00', '#14083c50', '#0c0428e8']));
  pen.restore();
}

function ringedPlanet(pen: Pen, roll: Dice): void {
  const rings = (from: number): void => {
    for (const [radius, width, colour] of [
      [160, 14, '#ffd8a890'],
      [184, 22, '#ffe8c8d0'],
      [212, 9, '#e0a0c0a0'],
    ] as const) {
      pen.save();
      pen.scale(1, 0.27);
      Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: 'butt' });
      pen.beginPath();
      pen.arc(0, 0, radius, from, from + Math.PI);
      pen.stroke();
      pen.restore();
    }
  };
  rings(Math.PI);
  planet(pen, ['#fff0c0', '#ffa050', '#c8484c'], roll);
  rings(0);
}

function rocket(pen: Pen): void {
  const hull = 'M0-270Q74-180 36-34H-36Q-74-180 0-270z';
  oval(pen, 10, 2, 96, 12, '#14083c60');
  twice(pen, () =>
    shape(pen, 'M36-116Q92-84 78 2Q62-40 30-44z', downwards(pen, -110, 0, ['#ff6058', '#a01c48'])),
  );
  shape(pen, 'M-24-36H24L30-16H-30z', '#3c3860');
  shape(pen, hull, '#f8f4ff');
  shape(
    pen,
    'M0-270Q26-238 37-204Q0-194-37-204Q-26-238 0-270zM-43-70Q0-60 43-70L40-54Q0-44-40-54z',
    '#f0484c',
  );
  shape(pen, hull, sideways(pen, -50, 50, ['#ffffff00', '#ffffff00', '#28106090']));
  oval(pen, 0, -150, 25, 25, '#8c88b0');
  oval(pen, 0, -150, 19, 19, rounded(pen, 0, -150, 19, ['#e0ffff', '#40b8f0', '#1c3c9c']));
}

function crystals(pen: Pen): void {
  glow(pen, 0, -50, 190, '#50f0ff', 0.55);
  for (const [x, size, turn] of [
    [-24, 0.7, -0.55],
    [26, 0.8, 0.45],
    [0, 1.1, -0.06],
    [38, 0.4, 1],
  ] as const) {
    placed(pen, x, 0, size, turn, () => {
      shape(
        pen,
        'M-14 4L-22-100 0-134 22-100 14 4z',
        downwards(pen, -130, 0, ['#e8ffff', '#48d8f8', '#4048c8']),
      );
      shape(pen, 'M2 4L4-96 0-134 22-100 14 4z', '#2018a058');
    });
  }
}
