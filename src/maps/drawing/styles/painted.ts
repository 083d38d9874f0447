// Deep colours that run into each other, with lit and shaded peaks and thick woods.
import { STANDARD_TERRAINS } from '../../document/terrain.ts';
import { channelsOf, colourOf, mix } from '../colours.ts';
import { brow, crown, fir, type Motif, MOTIFS, placed, skyline } from './motifs.ts';
import { type Colour, PenPath } from '../pen.ts';
import { CLASSIC_TONES } from '../symbols/stamps.ts';
import { FINE, type Spot, type Theme } from './theme.ts';

const DARK = '#2a1e12';
const CREAM = '#fbf0d2';

const OWN_COLOURS: Readonly<Record<string, Colour>> = {
  sea: '#33708f',
  lake: '#4a93ab',
  plain: '#b7bf72',
  hills: '#b9ad68',
  mountain: '#968a6b',
};
/** By the colour, since a map may give a standard kind another. */
const REPAINTED = new Map(STANDARD_TERRAINS.map(({ id, colour }) => [colour, OWN_COLOURS[id]]));

function deepened(colour: Colour): Colour {
  const channels = channelsOf(colour);
  const grey = (channels[0] + channels[1] + channels[2]) / 3;
  return colourOf(channels.map((value) => 0.95 * grey + 1.25 * (value - grey)));
}

function shadow(x: number, y: number, across: number, down: number): { path: PenPath; fill: Colour } {
  return { path: new PenPath().circle(x, y, across, down), fill: '#1c261433' };
}

const peak: Motif = (x, y, size, ground, chance) => {
  const { left, top, right, ridge } = skyline(chance);
  const path = (...points: number[]): PenPath => new PenPath().through(placed(x, y, size, points));
  const lit = mix(ground, '#efe0bd', 0.62);
  const dark = mix(ground, '#3c3a48', 0.66);
  const [tipX = 0] = top;
  const snowLine = [ridge[0]!, ridge[1]! + 0.02];
  const snow = [
    {
      path: path(...top, tipX * 0.45 - 0.075, -0.29, -0.055, -0.3, -0.05, -0.25, ...snowLine).close(),
      fill: '#fffdf6',
    },
    {
      path: path(...top, tipX * 0.3 + 0.08, -0.3, 0.05, -0.3, 0.035, -0.24, 0.01, -0.28, ...snowLine).close(),
      fill: '#bfc9dc',
    },
  ];
  return [
    shadow(x + 0.04 * size, y - 0.005, 0.29 * size, 0.065 * size),
    { path: path(...left, ...top, ...right, 0.05, 0.035, -0.12, 0.03).close(), fill: lit },
    {
      path: path(
        -0.3,
        0,
        -0.23,
        -0.07,
        -0.15,
        -0.04,
        -0.08,
        -0.08,
        0,
        -0.04,
        0.05,
        0.035,
        -0.12,
        0.03,
      ).close(),
      fill: mix(lit, ground, 0.55),
    },
    {
      path: path(...left.slice(4), -0.09, -0.12, -0.11, -0.07, -0.06, 0, -0.15, -0.06).close(),
      fill: mix(lit, dark, 0.45),
    },
    {
      path: path(...top, ...ridge, ...right.slice(4), ...right.slice(2, 4), ...right.slice(0, 2)).close(),
      fill: dark,
    },
    {
      path: path(...right.slice(2, 4), 0.1, -0.14, 0.13, -0.09, 0.1, 0, 0.18, -0.09).close(),
      fill: mix(dark, lit, 0.28),
    },
    ...(size > 1.15 ? snow : []),
    { path: path(...left, ...top, ...right), ink: { colour: mix(ground, '#241c18', 0.82), width: 0.016 } },
  ];
};

const hill: Motif = (x, y, size, ground, chance) => {
  const lean = 0.02 * chance();
  const path = (...points: number[]): PenPath => new PenPath().past(placed(x, y, size, points));
  const foot = [0.22, 0, 0, 0.05, -0.22, 0];
  return [
    shadow(x + 0.04 * size, y, 0.22 * size, 0.045 * size),
    { path: path(...brow(lean), ...foot).close(), fill: mix(ground, '#4d5226', 0.42) },
    {
      path: path(...brow(lean).slice(0, 6), 0.03 + lean, -0.17, 0.09, -0.09, 0.04, 0.04, -0.22, 0).close(),
      fill: mix(ground, '#e6df9a', 0.3),
    },
    {
      path: path(-0.15, -0.04, -0.07 + lean, -0.155, 0.03 + lean, -0.15, -0.03, -0.07, -0.15, -0.04).close(),
      fill: mix(ground, '#fbf3bd', 0.55),
    },
    { path: path(...brow(lean)), ink: { colour: `${mix(ground, '#33290f', 0.7)}d0`, width: 0.013 } },
  ];
};

const tree: Motif = (x, y, size, ground, chance) => {
  const leaf = mix(ground, mix('#3c7238', '#7c9c3a', (chance() + 1) / 2), 0.85);
  const ink = { colour: '#1b2f18', width: 0.011 };
  const under = [
    shadow(x + 0.025 * size, y - 0.01, 0.085 * size, 0.035 * size),
    {
      path: new PenPath().through(placed(x, y, size, [0, 0, 0, -0.06])),
      ink: { colour: '#43301a', width: 0.022 },
    },
  ];
  if (chance() > 0.4) {
    const lit = placed(
      x,
      y,
      size,
      [0, -0.235, -0.005, -0.055, -0.062, -0.055, -0.02, -0.145, -0.038, -0.147],
    );
    return [
      ...under,
      { path: fir(x, y, size), fill: mix(leaf, '#173f30', 0.7), ink },
      { path: new PenPath().through(lit).close(), fill: mix(leaf, '#3f7c50', 0.6) },
    ];
  }
  return [
    ...under,
    { path: crown(x, y, size), fill: mix(leaf, '#1f4526', 0.45), ink },
    { path: crown(x - 0.012 * size, y - 0.046 * size, 0.74 * size), fill: leaf },
    { path: crown(x - 0.024 * size, y - 0.112 * size, 0.36 * size), fill: mix(leaf, '#e3ec8f', 0.5) },
  ];
};

const dune: Motif = (x, y, size, ground) => {
  const path = (...points: number[]): PenPath => new PenPath().past(placed(x, y, 1.25 * size, points));
  const crest = [0.02, -0.13, 0.02, -0.13, 0.05, -0.06, -0.03, 0.02];
  return [
    { path: path(-0.21, 0, -0.08, -0.04, ...crest).close(), fill: mix(ground, '#fff6d6', 0.5) },
    { path: path(0.2, 0, 0.1, -0.05, ...crest).close(), fill: mix(ground, '#94591f', 0.38) },
  ];
};

const reeds: Motif = (x, y, size, ...rest) => [
  { path: new PenPath().circle(x, y + 0.01, 0.17 * size, 0.055 * size), fill: '#6aa9b0b0' },
  ...MOTIFS.reeds(x, y, size, ...rest),
];

/** Rows of three, four, three and two trees, which close up with those of the next hex. */
const THICKET = [
  { y: -0.17, row: [-0.2, 0.02, 0.22] },
  { y: 0.04, row: [-0.36, -0.12, 0.12, 0.36] },
  { y: 0.25, row: [-0.26, 0, 0.26] },
  { y: 0.44, row: [-0.13, 0.14] },
].flatMap(({ y, row }) => row.map((x): Spot => [1.13 * x, 1.08 * y, 1.28]));

export const PAINTED: Theme = {
  style: 'painted',
  paper: '#f1e4c3',
  ink: DARK,
  accent: '#a32a1c',
  secret: '#6a2fa8',
  mist: '#d9cfb8',
  coloured: true,
  brushed: true,
  groundReach: 1.6,
  groundColour({ colour, water }, cover) {
    const bare = REPAINTED.get(colour) ?? (water ? mix(deepened(colour), '#2a6a8c', 0.4) : deepened(colour));
    return cover ? mix(bare, cover === 'forest' ? '#587f3c' : '#6f9678', water ? 0.3 : 0.68) : bare;
  },
  shallows(scale) {
    if (scale < FINE) return scale < 3 ? [] : [1.6, 0.7].map((width) => ({ width, colour: '#8fdcd048' }));
    return [
      ...[1.7, 1.3, 0.95, 0.65, 0.4].map((width) => ({ width, colour: '#8fdcd02c' })),
      { width: 0.17, colour: '#f2fbef88' },
    ];
  },
  grid: (scale) => ({ colour: scale < 20 ? '#1e1a101c' : '#1e1a1034', width: Math.max(0.012, 0.7 / scale) }),
  coast: { colour: '#3f3a26', width: 0.024 },
  numbers: { dark: '#2a1e12a0', pale: '#fffaf098' },
  motifsFrom: 6,
  motifs: { ...MOTIFS, mountains: peak, hills: hill, trees: tree, dunes: dune, reeds },
  spots: {
    mountains: [
      [
        [-0.03, 0.2, 1.5],
        [0.24, 0.42, 0.9],
      ],
      [
        [0.02, 0.22, 1.5],
        [-0.26, 0.42, 0.85],
      ],
      [
        [0, 0.12, 1.35],
        [-0.25, 0.32, 0.9],
        [0.2, 0.43, 0.95],
      ],
    ],
    hills: [
      [
        [-0.14, 0.02, 1.4],
        [0.14, 0.32, 1.45],
      ],
      [
        [0.14, 0, 1.35],
        [-0.12, 0.3, 1.5],
      ],
      [
        [0, -0.08, 1.2],
        [-0.24, 0.18, 1.1],
        [0.16, 0.35, 1.3],
      ],
    ],
    trees: [THICKET],
  },
  grove: [
    [-0.36, -0.06, 1.1],
    [0.37, -0.04, 1.1],
    [0.2, -0.24, 1.05],
    [-0.4, 0.2, 1.15],
    [0.4, 0.22, 1.15],
    [-0.25, 0.38, 1.2],
    [0, 0.48, 1.2],
    [0.24, 0.42, 1.2],
  ],
  river: { colour: '#3d84a6', width: 0.085 },
  lines: {
    road: ['#6b4a26', '#ecd39a'],
    canal: ['#24506a', '#7cc0d8'],
    wall: [DARK, '#cfc5ae'],
    border: [`${CREAM}b0`, '#6e1a1a'],
    trail: [`${CREAM}70`, '#50300f'],
    ferry: ['#1c405860', CREAM],
    cliff: [`${CREAM}70`, '#45321e'],
  },
  tones: { ...CLASSIC_TONES, wall: '#efe1c0', shade: '#a3947c', dark: DARK, halo: `${CREAM}38` },
  buildings: { village: 0.32, town: 0.48, city: 0.62, capital: 0.78 },
  letters: {
    town: { colour: DARK, halo: `${CREAM}e6` },
    land: { colour: '#54230f', halo: `${CREAM}cc` },
    water: { colour: '#eaf6f2', halo: '#1f4c66a0' },
  },
};
