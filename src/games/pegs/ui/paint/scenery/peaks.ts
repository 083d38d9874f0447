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
import { dice, type Dice, land, rolling, stars, wash, WORLD } from './land.ts';

const SHORE = 800;

export function paintPeaks(pen: Pen, dark: boolean): void {
  const roll = dice(31);
  const sky = dark
    ? ['#060a28', '#101c50', '#24387c', '#6a5ca8']
    : ['#0e1648', '#22348a', '#6a58b8', '#ffb0b8'];
  wash(pen, downwards(pen, -100, 720, sky));
  stars(pen, 520, 560);
  aurora(pen, rolling(190, 70, 260, 4.4), ['#b060ff', '#e070e0'], 0.3);
  aurora(pen, rolling(340, 85, 220, 1.2), ['#4c8cff', '#48ffb8'], 0.62);
  for (let x = WORLD.left; x < WORLD.right; x += 210)
    placed(pen, x + roll(-40, 40), SHORE, roll(0.45, 0.66), 0, () =>
      mountain(pen, ['#b4b4ec', '#7878c4', '#5c5cac'], roll),
    );
  for (const [x, size] of [
    [-820, 1],
    [1620, 1.05],
    [-270, 1.08],
    [1080, 1],
    [330, 0.72],
  ] as const)
    placed(pen, x, SHORE, size, 0, () => mountain(pen, ['#f4f4ff', '#8c9ce0', '#34408c'], roll));
  wash(pen, downwards(pen, 640, SHORE, ['#b8c0ff00', '#b8c0ff70']));
  for (let x = WORLD.left; x < WORLD.right; x += roll(8, 22)) {
    const high = roll(22, 44) * (1.2 + 0.5 * Math.sin(x / 120));
    shape(pen, `M${x - 13} ${SHORE + 2}l13 ${-high}l13 ${high}z`, '#222c68');
  }
  wash(pen, downwards(pen, SHORE, 940, ['#2c4490', '#4c94c0', '#8ce0dc']), SHORE);
  for (let gleam = 0; gleam < 110; gleam++)
    oval(
      pen,
      roll(WORLD.left, WORLD.right),
      roll(SHORE + 8, 930),
      roll(30, 100),
      1.5,
      gleam % 2 ? '#a0ffe040' : '#ffffff30',
    );

  const bank = (x: number): number => rolling(945, 10, 110, 2)(x) - Math.min(85, ((x - 400) / 68) ** 2);
  land(pen, bank, downwards(pen, 840, 1020, ['#f0f4ff', '#98acec']));
  placed(pen, 1060, 905, 1, 0, () => cabin(pen));
  land(pen, rolling(985, 16, 170, 5), downwards(pen, 950, 1300, ['#e4ecff', '#8ca0e4', '#5060b0']));
  for (const [x, y, size] of PINES) placed(pen, x, y, size, 0, () => pine(pen));
  placed(pen, -190, 985, 1, 0, () => snowman(pen));
  for (let flake = 0; flake < 260; flake++) {
    const [x, y, size] = [roll(WORLD.left, WORLD.right), roll(200, 1300), roll(1.4, 4)];
    if (Math.abs(x - 400) > 400 || y > 1000) oval(pen, x, y, size, size, faint('#ffffff', roll(0.4, 0.9)));
  }
}

const PINES = [
  [-290, 900, 0.7],
  [-390, 1000, 1.35],
  [-110, 915, 0.45],
  [1230, 990, 1.3],
  [930, 920, 0.5],
  [-620, 950, 1],
  [-900, 990, 1.3],
  [1480, 940, 0.9],
  [1760, 990, 1.3],
  [60, 1240, 0.7],
  [740, 1250, 0.8],
] as const;

/** A curtain of upright rays, brightest at its hem. */
function aurora(
  pen: Pen,
  hem: (x: number) => number,
  [top, foot]: readonly [string, string],
  strength: number,
): void {
  pen.save();
  pen.globalCompositeOperation = 'lighter';
  const ray = downwards(pen, -1, 0.1, [
    faint(top, 0),
    faint(top, 0.12),
    faint(top, 0.25),
    faint(foot, 0.4),
    faint(foot, 0.8),
    faint(foot, 0),
  ]);
  for (let x = WORLD.left; x < WORLD.right; x += 5) {
    pen.save();
    pen.transform(1, 0, -34, 290 + 50 * Math.sin(x / 37) + 24 * Math.sin(x / 11), x, hem(x));
    Object.assign(pen, {
      fillStyle: ray,
      globalAlpha: strength * (0.36 + 0.1 * Math.sin(x / 90) + 0.05 * Math.sin(x / 8)),
    });
    pen.fillRect(0, -1, 15, 1.1);
    pen.restore();
  }
  pen.restore();
}

/** The colours are of snow in the light, snow in the shade, and rock. */
function mountain(pen: Pen, [light, shade, rock]: readonly [string, string, string], roll: Dice): void {
  const slope = (reach: number, rough: number): string[] =>
    [1, 2, 3, 4, 5, 6, 7].map(
      (step) => `${(reach * step) / 7 + (step % 2 ? rough : -rough) * roll(0.2, 1)} ${step * 60 - 420}`,
    );
  const [left, spine, right] = [slope(-370, 16), slope(50, 34), slope(380, -16)];
  const outline = `M0-420L${left.join('L')}L${right.toReversed().join('L')}z`;
  pen.clip(new Path2D(outline));
  shape(pen, outline, downwards(pen, -420, 0, [light, light, shade]));
  shape(pen, `M0-420L${spine.join('L')}H420V-420z`, downwards(pen, -420, 0, [shade, shade, rock]));
  let snowline = 'M-400 0';
  for (let x = -400, up = true; x <= 400; x += roll(18, 40), up = !up)
    snowline += `L${x} ${up ? roll(-250, -170) : roll(-160, -90)}`;
  shape(pen, `${snowline}L400 0z`, faint(rock, 0.78));
}

function pine(pen: Pen): void {
  oval(pen, 10, 2, 74, 10, '#30408c40');
  line(pen, 'M0 0V-40', 16, '#2c2038');
  for (let tier = 0; tier < 5; tier++) {
    placed(pen, 0, -28 - tier * 50, 1 - tier * 0.17, 0, () => {
      shape(
        pen,
        'M0-110Q40-40 92-4L58-4 50 10 20 2 0 14-22 2-50 10-58-4-92-4Q-40-40 0-110z',
        downwards(pen, -80, 10, ['#0c2440', '#17545c']),
      );
      shape(
        pen,
        'M0-112Q34-54 74-18Q52-10 38-28Q24-10 4-30Q-16-8-34-28Q-52-8-76-18Q-34-54 0-112z',
        downwards(pen, -90, -10, ['#9cb0ec', '#f8fbff']),
      );
    });
  }
}

function cabin(pen: Pen): void {
  line(pen, 'M44-150q-22-30 2-54t-6-60', 16, downwards(pen, -270, -150, ['#ffffff00', '#ffffff70']));
  shape(pen, 'M32-90V-146H56V-80z', '#4c3c50');
  shape(pen, 'M-72 6V-70L0-126 72-70V6z', downwards(pen, -120, 6, ['#4c2820', '#94542c']));
  line(pen, 'M-70-10H70M-70-28H70M-70-46H70M-70-64H70M-50-82H50', 2, '#30141080');
  line(pen, 'M-88-62L0-130 88-62', 20, '#f4f8ff');
  glow(pen, -28, -36, 150, '#ffbc50', 0.75);
  shape(pen, 'M-48-54h38v34h-38zM-9-98h18v18h-18z', '#ffe89c');
  line(pen, 'M-29-54v34M-48-37h38', 3, '#5c3020');
  shape(pen, 'M16 6V-46Q33-62 50-46V6z', '#381c1c');
  oval(pen, 0, 10, 100, 11, '#e8eeff');
}

function snowman(pen: Pen): void {
  oval(pen, 6, 2, 52, 9, '#30408c40');
  line(pen, 'M-26-62L-62-88M26-62L60-80', 4, '#4c2c20');
  for (const [y, size] of [
    [-34, 40],
    [-90, 27],
  ] as const)
    oval(pen, 0, y, size, size, rounded(pen, 0, y, size, ['#ffffff', '#f0f4ff', '#8ca0e4']));
  line(pen, 'M-22-70Q0-60 22-70M12-66l8 26', 9, '#e2433f');
  shape(pen, 'M-26-108H26V-114H16V-140H-16V-114H-26z', '#222048');
  shape(pen, 'M2-92L28-86 2-83z', '#ff8a2c');
  for (const x of [-8, 10]) oval(pen, x, -97, 3, 3, '#222048');
}
