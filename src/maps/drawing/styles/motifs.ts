// The single trees, peaks and tufts that terrain symbols are made of. Light falls from the upper left.
import type { TerrainSymbol } from '../../document/terrain.ts';
import { isDark, mix } from '../colours.ts';
import { type Colour, PenPath, type Stamp } from '../pen.ts';

/** Draws at x, y, which is the middle of its foot. `size` is about 1, and `chance` gives numbers from -1 to 1. */
export type Motif = (x: number, y: number, size: number, ground: Colour, chance: () => number) => Stamp;

const LINE = 0.018;

function inkOn(ground: Colour, strength: number, hue = '#3d2a16'): Colour {
  return mix(ground, isDark(ground) ? '#fffaf0' : hue, strength);
}

/** Turns x, y, x, y… about the foot into places in the stamp. */
export function placed(x: number, y: number, size: number, points: readonly number[]): number[] {
  return points.map((value, index) => (index % 2 === 0 ? x : y) + value * size);
}

/** A motif of lines alone. */
function strokes(
  shape: 'through' | 'past',
  lines: readonly (readonly number[])[],
  strength: number,
  hue?: Colour,
): Motif {
  return (x, y, size, ground) => {
    const path = new PenPath();
    for (const line of lines) path[shape](placed(x, y, size, line));
    return [{ path, ink: { colour: inkOn(ground, strength, hue), width: LINE } }];
  };
}

/** A peak, as x, y, x, y…: up to its top, down again, and the ridge from the top to the foot. */
export function skyline(chance: () => number): Record<'left' | 'top' | 'right' | 'ridge', number[]> {
  const top = [0.03 * chance(), -0.42];
  const left = [-0.3, 0, -0.19, -0.15 + 0.03 * chance(), -0.13, -0.19 + 0.02 * chance()];
  const right = [0.11, -0.25 + 0.02 * chance(), 0.16, -0.23 + 0.03 * chance(), 0.31, 0];
  const ridge = [-0.025, -0.28, 0.035 + 0.02 * chance(), -0.19, -0.02, -0.09, 0.05, 0.035];
  return { left, top, right, ridge };
}

/** A hill's outline. */
export function brow(lean: number): number[] {
  return [-0.22, 0, -0.16, -0.04, -0.08 + lean, -0.17, 0.06 + lean, -0.17, 0.15, -0.04, 0.22, 0];
}

export function fir(x: number, y: number, size: number): PenPath {
  const half = [0.05, -0.14, 0.03, -0.14, 0.075, -0.045];
  const other = [-0.075, -0.045, -0.03, -0.14, -0.05, -0.14];
  return new PenPath().through(placed(x, y, size, [0, -0.25, ...half, ...other])).close();
}

/** Of a tree in leaf. */
export function crown(x: number, y: number, size: number): PenPath {
  const lobe = (step: number, radius: number): [number, number] => {
    const angle = (step / 6) * 2 * Math.PI;
    return [x + size * radius * Math.cos(angle), y + size * (radius * Math.sin(angle) - 0.125)];
  };
  const path = new PenPath().move(...lobe(0, 0.07));
  for (let step = 1; step <= 6; step++) path.curve(...lobe(step - 0.5, 0.108), ...lobe(step, 0.07));
  return path.close();
}

const peak: Motif = (x, y, size, ground, chance) => {
  const { left, top, right, ridge } = skyline(chance);
  const path = (...points: number[]): PenPath => new PenPath().through(placed(x, y, size, points));
  const ink = inkOn(ground, 0.72);
  return [
    { path: path(...left, ...top, ...right, 0.05, 0.035).close(), fill: mix(ground, '#fffaf0', 0.55) },
    {
      path: path(
        0.31,
        0,
        0.05,
        0.035,
        ...ridge.slice(4, 6),
        ...ridge.slice(2, 4),
        ...ridge.slice(0, 2),
        ...top,
        ...right,
      ).close(),
      fill: mix(ground, '#4a3524', 0.4),
    },
    { path: path(...left, ...top, ...right), ink: { colour: ink, width: LINE * 1.15 } },
    { path: path(...top, ...ridge.slice(0, 6)), ink: { colour: ink, width: LINE * 0.6 } },
  ];
};

const hill: Motif = (x, y, size, ground, chance) => {
  const lean = 0.02 * chance();
  const shade = [
    0.01 + lean,
    -0.165,
    0.07 + lean,
    -0.15,
    0.15,
    -0.04,
    0.22,
    0,
    0.22,
    0,
    0.05,
    0.005,
    0.05,
    0.005,
    0.08,
    -0.09,
    0.01 + lean,
    -0.165,
  ];
  const path = (points: number[]): PenPath => new PenPath().past(placed(x, y, size, points));
  return [
    { path: path(brow(lean)).close(), fill: mix(ground, '#fffaf0', 0.25) },
    { path: path(shade).close(), fill: mix(ground, '#6b4a22', 0.3) },
    { path: path(brow(lean)), ink: { colour: inkOn(ground, 0.58), width: LINE } },
  ];
};

const tree: Motif = (x, y, size, ground, chance) => {
  const leaf = mix(ground, isDark(ground) ? '#8fbf6a' : '#5d8f48', 0.72 + 0.14 * chance());
  const ink = { colour: inkOn(leaf, 0.62, '#1d3318'), width: LINE * 0.8 };
  const path = (...points: number[]): PenPath => new PenPath().through(placed(x, y, size, points));
  const trunk = { path: path(0, 0, 0, -0.06), ink: { ...ink, width: LINE * 1.1 } };
  if (chance() > 0.35) return [trunk, { path: fir(x, y, size), fill: mix(leaf, '#2c5a3a', 0.4), ink }];
  return [
    trunk,
    { path: crown(x, y, size), fill: leaf, ink },
    {
      path: new PenPath().circle(x - 0.02 * size, y - 0.145 * size, 0.036 * size),
      fill: mix(leaf, '#f0f5b8', 0.35),
    },
  ];
};

const dot: Motif = (x, y, size, ground) => [
  { path: new PenPath().circle(x, y - 0.08, 0.02 * size), fill: inkOn(ground, 0.5) },
];

const reeds = strokes(
  'through',
  [
    [-0.12, 0, 0.12, 0],
    [-0.06, 0.04, 0.07, 0.04],
    [0, 0, 0, -0.14],
    [-0.035, 0, -0.06, -0.1],
    [0.035, 0, 0.06, -0.1],
    [-0.07, 0, -0.1, -0.05],
    [0.07, 0, 0.1, -0.05],
  ],
  0.7,
  '#1f5560',
);
const waves = strokes(
  'past',
  [[-0.15, -0.06, -0.1, -0.12, -0.05, -0.02, 0, -0.12, 0.05, -0.02, 0.1, -0.12, 0.15, -0.06]],
  0.45,
  '#1f4a66',
);
const grass = strokes(
  'past',
  [
    [0, 0, 0, -0.06, 0.01, -0.12],
    [-0.03, 0, -0.035, -0.05, -0.07, -0.085],
    [0.03, 0, 0.04, -0.05, 0.075, -0.08],
  ],
  0.5,
  '#2f4416',
);
const dunes = strokes(
  'past',
  [
    [-0.2, 0, -0.08, -0.03, 0.02, -0.13, 0.02, -0.13, 0.1, -0.04, 0.2, -0.01],
    [0.02, -0.13, 0.04, -0.05, -0.02, 0.01],
  ],
  0.45,
);
const ice = strokes(
  'through',
  [
    [0, 0, 0, -0.16],
    [-0.07, -0.04, 0.07, -0.12],
    [-0.07, -0.12, 0.07, -0.04],
  ],
  0.45,
  '#2a5c80',
);
const cross = strokes(
  'through',
  [
    [0, -0.02, 0, -0.14],
    [-0.06, -0.08, 0.06, -0.08],
  ],
  0.55,
);
const hatch = strokes(
  'through',
  [
    [-0.13, 0.02, 0.03, -0.18],
    [-0.03, 0.02, 0.13, -0.18],
  ],
  0.45,
);

export const MOTIFS: Readonly<Record<Exclude<TerrainSymbol, 'none'>, Motif>> = {
  mountains: peak,
  hills: hill,
  trees: tree,
  dots: dot,
  crosses: cross,
  hatching: hatch,
  reeds,
  waves,
  grass,
  dunes,
  ice,
};
