// Black lines on white, as if drawn with a pen. At full detail it has no grey, so a photocopy loses nothing.
import { brightness, channelsOf, mix } from '../colours.ts';
import { brow, crown, fir, type Motif, MOTIFS, placed, skyline } from './motifs.ts';
import { type Ink, PenPath, type Stamp } from '../pen.ts';
import { FINE, type GroundKind, type Theme } from './theme.ts';
import { wobble } from '../wobble.ts';

const [BLACK, WHITE] = ['#000000', '#ffffff'];
const LETTERS = { colour: BLACK, halo: WHITE };

function nib(width: number): Ink {
  return { colour: BLACK, width };
}

/** Strokes from points spread along one line of x, y, x, y… to points spread along another. */
function hatch(from: readonly number[], to: readonly number[], count: number): PenPath {
  const at = (line: readonly number[], share: number): [number, number] => {
    const place = share * (line.length / 2 - 1);
    const first = 2 * Math.floor(place);
    const part = (axis: number): number =>
      line[first + axis]! + (line[first + axis + 2]! - line[first + axis]!) * (place % 1);
    return [part(0), part(1)];
  };
  const path = new PenPath();
  for (let stroke = 0; stroke < count; stroke++)
    path.move(...at(from, (stroke + 0.6) / (count + 0.4))).line(...at(to, (stroke + 0.6) / (count + 0.4)));
  return path;
}

const peak: Motif = (x, y, size, _ground, chance) => {
  const { left, top, right, ridge } = skyline(chance);
  const put = (...points: number[]): number[] => placed(x, y, size, points);
  const outline = new PenPath().through(put(...left, ...top, ...right));
  return [
    { path: outline, fill: WHITE },
    {
      path: hatch(put(...top, ...right), put(top[0]!, -0.36, ...ridge.slice(0, 6), 0.06, 0, 0.24, 0.02), 11),
      ink: nib(0.011),
    },
    { path: new PenPath().through(put(...top, ...ridge.slice(0, 6))), ink: nib(0.015) },
    { path: new PenPath().through(put(...left.slice(4), -0.1, -0.11, -0.13, -0.05)), ink: nib(0.01) },
    { path: outline, ink: nib(0.024) },
  ];
};

const hill: Motif = (x, y, size, _ground, chance) => {
  const put = (points: number[]): number[] => placed(x, y, size, points);
  const outline = new PenPath().past(put(brow(0.02 * chance())));
  return [
    { path: outline, fill: WHITE, ink: nib(0.019) },
    {
      path: hatch(
        put([0.04, -0.14, 0.11, -0.08, 0.17, -0.02]),
        put([0.01, -0.08, 0.05, -0.02, 0.14, 0.01]),
        4,
      ),
      ink: nib(0.01),
    },
  ];
};

const tree: Motif = (x, y, size, _ground, chance) => {
  const put = (...points: number[]): number[] => placed(x, y, size, points);
  const foot = { path: new PenPath().through(put(0, -0.06, 0, 0, 0.05, 0)), ink: nib(0.016) };
  if (chance() > 0.45) return [foot, { path: fir(x, y, size), fill: BLACK, ink: nib(0.008) }];
  return [
    foot,
    { path: crown(x, y, size), fill: WHITE, ink: nib(0.015) },
    { path: new PenPath().past(put(0.052, -0.135, 0.05, -0.085, 0, -0.078)), ink: nib(0.011) },
  ];
};

function blackened(motif: Motif): Motif {
  return (...given) =>
    motif(...given).map(({ path, fill }) => (fill ? { path, fill: BLACK } : { path, ink: nib(0.013) }));
}

/** What colour would have said: that this is sea or plain and not an empty hex, or which of two like kinds it is. */
function garnish({ kind, cover, twin }: GroundKind, variety: number): Stamp {
  const [x, y] = [0.16 * wobble(variety, 1, 9), 0.12 + 0.12 * wobble(variety, 2, 9)];
  const isBare = kind.symbol === 'none';
  const lines = (...all: number[][]): Stamp => [
    { path: all.reduce((path, line) => path.past(placed(x, y, 1, line)), new PenPath()), ink: nib(0.011) },
  ];
  if (isBare && kind.water && twin === 1)
    return lines([-0.14, -0.16, 0.1, -0.16], [-0.06, -0.08, 0.16, -0.08], [-0.12, 0, 0.04, 0]);
  if (twin > 0) return badge(twin - 1);
  if (!isBare || cover || variety > 1) return [];
  return kind.water
    ? lines([-0.14, -0.03, -0.09, 0.03, -0.02, -0.05], [-0.02, -0.05, 0.04, 0.03, 0.12, -0.03])
    : lines([-0.03, 0, -0.055, -0.05], [0, 0, 0, -0.065], [0.03, 0, 0.055, -0.05], [0.09, 0, 0.14, 0]);
}

/** A row of one to three small shapes, of four kinds, hollow or solid. */
function badge(index: number): Stamp {
  const corners = [12, 3, 4, 4][index % 4]!;
  const turn = index % 4 === 2 ? Math.PI / 4 : 0;
  const count = 1 + (Math.floor(index / 8) % 3);
  const path = new PenPath();
  for (let shape = 0; shape < count; shape++) {
    const points = Array.from({ length: corners }, (_, corner) => turn + (2 * Math.PI * corner) / corners);
    const x = 0.15 * (shape - (count - 1) / 2);
    path
      .through(points.flatMap((angle) => [x + 0.055 * Math.sin(angle), -0.2 - 0.055 * Math.cos(angle)]))
      .close();
  }
  return [
    { path, ink: { colour: WHITE, width: 0.06 } },
    { path, fill: index % 8 < 4 ? WHITE : BLACK, ink: nib(0.014) },
  ];
}

export const BLACK_INK: Theme = {
  style: 'ink',
  paper: WHITE,
  ink: BLACK,
  accent: BLACK,
  secret: BLACK,
  mist: WHITE,
  coloured: false,
  brushed: false,
  groundReach: 1.25,
  // Only for a view from afar.
  groundColour({ colour, water }, cover) {
    const darkness = Math.max(0, 0.87 - brightness(...channelsOf(colour)) / 255);
    return mix(WHITE, BLACK, water ? 0.1 : Math.min(0.6, 1.2 * darkness + (cover ? 0.16 : 0)));
  },
  // An engraver's lines, which follow the shore and grow fainter out to sea. White leaves only the rim of each black.
  shallows(scale) {
    const rings = scale >= FINE ? [0.92, 0.52, 0.24] : scale >= 5 ? [0.7] : [];
    return rings.flatMap((width, ring) => [
      nib(width),
      { colour: WHITE, width: width - Math.max(0.016 + 0.005 * ring, 0.8 / scale) },
    ]);
  },
  grid: (scale) => nib(Math.max(0.005, (scale < 20 ? 0.14 : 0.24) / scale)),
  coast: nib(0.036),
  numbers: { dark: BLACK, pale: BLACK },
  motifsFrom: 16,
  motifs: {
    mountains: peak,
    hills: hill,
    trees: tree,
    dots: blackened(MOTIFS.dots),
    crosses: blackened(MOTIFS.crosses),
    hatching: blackened(MOTIFS.hatching),
    reeds: blackened(MOTIFS.reeds),
    waves: blackened(MOTIFS.waves),
    grass: blackened(MOTIFS.grass),
    dunes: blackened(MOTIFS.dunes),
    ice: blackened(MOTIFS.ice),
  },
  spots: {
    mountains: [
      [
        [-0.06, 0.16, 1.4],
        [0.2, 0.36, 0.85],
      ],
      [
        [0.06, 0.18, 1.45],
        [-0.22, 0.36, 0.8],
      ],
      [
        [0, 0.1, 1.2],
        [-0.22, 0.3, 0.8],
        [0.2, 0.38, 0.85],
      ],
    ],
  },
  garnish,
  river: nib(0.048),
  lines: {
    road: [BLACK, WHITE],
    canal: [BLACK, WHITE],
    wall: [BLACK, WHITE],
    border: [WHITE, BLACK],
    trail: [WHITE, BLACK],
    ferry: [WHITE, BLACK],
    cliff: [WHITE, BLACK],
  },
  tones: {
    wall: WHITE,
    shade: WHITE,
    roof: BLACK,
    wood: WHITE,
    dark: BLACK,
    leaf: WHITE,
    water: WHITE,
    gold: WHITE,
    red: BLACK,
    white: WHITE,
    magic: WHITE,
    halo: WHITE,
  },
  buildings: { village: 0.3, town: 0.44, city: 0.58, capital: 0.72 },
  letters: { town: LETTERS, land: LETTERS, water: LETTERS },
};
