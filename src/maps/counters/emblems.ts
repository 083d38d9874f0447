// Chess pieces and markers. Each lies within 50 of its middle.
import { mix } from '../drawing/colours.ts';
import type { Colour, MapPen } from '../drawing/pen.ts';
import { DARK, inkOn, LIGHT } from './inks.ts';
import { outline, type Placing } from '../drawing/outline.ts';
import type { ChessSymbol, MarkerSymbol } from './portable/face.ts';

type Emblem = {
  /** Filled and outlined, from the back to the front. */
  readonly parts: readonly string[];
  /** Drawn on those, in whichever ink shows. */
  readonly lines?: string;
  readonly solid?: string;
  /** What fills it, unless the face says. */
  readonly colour: Colour;
};

const [RED, GOLD, STEEL, BLUE] = ['#c8321e', '#f2c230', '#d5dbe0', '#4f86c6'];
const FOOT = 'M-31 45V40Q-31 33-23 33H23Q31 33 31 40V45Z';
const COLLAR = 'M-21 33Q-25 28-20 23H20Q25 28 21 33Z';

/** A ring of points, at the two reaches by turns. */
function starOf(points: number, outer: readonly number[], inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const reach = index % 2 ? inner : outer[(index / 2) % outer.length]!;
    const angle = (index * Math.PI) / points;
    return `${(reach * Math.sin(angle)).toFixed(1)} ${(-reach * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join(' ')}Z`;
}

const EMBLEMS: Readonly<Record<Exclude<ChessSymbol | MarkerSymbol, 'stone'>, Emblem>> = {
  king: {
    parts: [
      'M-3.5-48H3.5V-42H10V-35H3.5V-24H-3.5V-35H-10V-42H-3.5Z',
      'M0 4Q-13-12-10-20-7-27 0-27 7-27 10-20 13-12 0 4Z',
      'M-20 23Q-22 14-32 5-42-6-35-16-27-24-15-18-4-12 0 3 4-12 15-18 27-24 35-16 42-6 32 5 22 14 20 23Z',
      COLLAR,
      FOOT,
    ],
    lines: 'M0 3V22',
    colour: LIGHT,
  },
  queen: {
    parts: [
      'M-20 23L-38-24-20-2-20-34-7-5 0-38 7-5 20-34 20-2 38-24 20 23Z',
      'O-38-26 5.5O-20-36 5.5O0-41 5.5O20-36 5.5O38-26 5.5',
      COLLAR,
      FOOT,
    ],
    lines: 'M-19 14Q0 8 19 14',
    colour: LIGHT,
  },
  rook: {
    parts: [
      'M-16-14H16L19 23H-19Z',
      'M-26-39H-14V-30H-6V-39H6V-30H14V-39H26V-22L17-13H-17L-26-22Z',
      COLLAR,
      FOOT,
    ],
    colour: LIGHT,
  },
  bishop: {
    parts: [
      'M-9 8H9L16 23H-16Z',
      'O0-41 6',
      'M-14 8Q-25-3-19-15-13-27 0-35 13-27 19-15 25-3 14 8Z',
      'M-17 8H17Q20 11.5 17 15H-17Q-20 11.5-17 8Z',
      COLLAR,
      FOOT,
    ],
    lines: 'M0-20V-2M-8-12H8',
    colour: LIGHT,
  },
  knight: {
    parts: [
      'M-20 33Q-20 18-8 9 0 3 0-6-8-1-16 1L-24 9Q-29 11-34 7-40 3-37-3L-22-26Q-19-31-14-33L-14-45-5-37 1-45 5-35Q34-27 28 33Z',
      FOOT,
    ],
    lines: 'M9-26Q23-14 20 22',
    solid: 'O-14-20 3O-31 0 1.8',
    colour: LIGHT,
  },
  pawn: {
    parts: ['M-7-2H7Q8 20 22 33H-22Q-8 20-7-2Z', 'O0-21 14', 'M-14-9H14Q19-4.5 14 0H-14Q-19-4.5-14-9Z', FOOT],
    colour: LIGHT,
  },
  star: { parts: [starOf(5, [48], 20)], colour: GOLD },
  flag: {
    parts: ['M-28-38Q-12-48 4-38 20-29 38-38V6Q20 15 4 6-12-4-28 6Z', 'M-35-45H-28V46H-35Z'],
    colour: RED,
  },
  crown: {
    parts: ['M-33 20L-42-24-18-2 0-32 18-2 42-24 33 20Z', 'O-42-27 6O0-35 6O42-27 6', 'M-35 20H35V35H-35Z'],
    colour: GOLD,
  },
  shield: {
    parts: ['M0-45Q18-35 37-36V-2Q37 30 0 47-37 30-37-2V-36Q-18-35 0-45Z'],
    lines: 'M0-32V33M-26-8H26',
    colour: BLUE,
  },
  swords: {
    parts: [
      'M44-44L41-29-18 26-26 18 29-41Z',
      'M-44-44L-41-29 18 26 26 18-29-41Z',
      'M-34 7L-7 34-12 39-22 29-37 45-45 37-29 22-39 12Z',
      'M34 7L7 34 12 39 22 29 37 45 45 37 29 22 39 12Z',
    ],
    colour: STEEL,
  },
  blast: { parts: [starOf(12, [49, 36, 44], 22)], solid: 'O0 0 7', colour: '#f08a24' },
  flame: {
    parts: [
      'M2-48Q4-28 19-14 22-20 22-27 38-8 34 17 29 45 0 46-29 45-34 18-36 0-23-16-21-7-15-3-19-30 2-48Z',
      'M0 4Q18 22 15 34 12 45 0 46-12 45-15 34-17 22 0 4Z',
    ],
    colour: '#f08a24',
  },
  skull: {
    parts: ['M-21 42V25Q-39 17-38-7-36-43 0-43 36-43 38-7 39 17 21 25V42Z'],
    lines: 'M-8 31V41M8 31V41',
    solid: 'O-16-3 10O16-3 10M0 8L6 21H-6Z',
    colour: LIGHT,
  },
  target: {
    parts: ['O0 0 43'],
    lines: 'O0 0 25M0-42V-14M0 14V42M-42 0H-14M14 0H42',
    solid: 'O0 0 5',
    colour: LIGHT,
  },
  arrow: { parts: ['M0-46L38-2H15V44H-15V-2H-38Z'], colour: LIGHT },
  cross: { parts: ['M-40-26L-26-40 0-14 26-40 40-26 14 0 40 26 26 40 0 14-26 40-40 26-14 0Z'], colour: RED },
  tick: { parts: ['M-45 4L-31-10-13 9 31-37 45-23-13 37Z'], colour: '#4c9a4a' },
  question: {
    parts: [
      'M-28-18Q-27-45 1-45 28-44 28-21 28-8 16 0 8 5 8 17H-9Q-10 0 2-8 10-14 10-21 9-29 0-29-10-29-11-18Z',
      'O0 35 10',
    ],
    colour: LIGHT,
  },
  hourglass: {
    parts: [
      'M-25-37H25Q25-12 5 0 25 12 25 37H-25Q-25 12-5 0-25-12-25-37Z',
      'M-32-45H32V-37H-32ZM-32 37H32V45H-32Z',
    ],
    solid: 'M-14-20H14L0-5ZM0 14L18 32H-18Z',
    colour: LIGHT,
  },
  trench: {
    parts: ['M-47 6H-33V-20H-3V6H3V-20H33V6H47V20H21V-6H15V20H-15V-6H-21V20H-47Z'],
    colour: '#a9824f',
  },
  coin: { parts: ['O0 0 43'], lines: 'O0 0 33', solid: starOf(5, [21], 9), colour: GOLD },
  sun: { parts: [starOf(12, [48], 29), 'O0 0 24'], colour: GOLD },
  cloud: {
    parts: ['M-27 27Q-47 26-47 8-46-8-29-9-26-31-4-31 13-30 18-15 32-17 35-3 47 1 47 13 46 27 30 27Z'],
    colour: STEEL,
  },
  snow: { parts: [starOf(6, [48], 13), starOf(6, [22], 19)], colour: '#e6f3ff' },
  lightning: { parts: ['M-4-47H25L8-13H30L-18 48-5 5H-27Z'], colour: GOLD },
  heart: {
    parts: ['M0 43Q-44 8-43-16-41-39-21-39-6-39 0-22 6-39 21-39 41-39 43-16 44 8 0 43Z'],
    colour: RED,
  },
  diamond: { parts: ['M0-47Q15-21 35 0 15 21 0 47-15 21-35 0-15-21 0-47Z'], colour: RED },
  club: {
    parts: [
      'M-15 45Q-4 33-4 17-11 29-24 28-43 26-43 7-42-12-24-13-17-13-12-9-21-17-20-27-18-45 0-45 18-45 20-27 21-17 12-9 17-13 24-13 42-12 43 7 43 26 24 28 11 29 4 17 4 33 15 45Z',
    ],
    colour: DARK,
  },
  spade: {
    parts: [
      'M0-46Q41-11 40 10 38 28 22 28 10 28 4 18 4 33 15 45H-15Q-4 33-4 18-10 28-22 28-38 28-40 10-41-11 0-46Z',
    ],
    colour: DARK,
  },
};

export function isEmblem(symbol: string): symbol is keyof typeof EMBLEMS {
  return Object.hasOwn(EMBLEMS, symbol);
}

/** A light rim keeps a dark emblem apart from a dark ground. */
export function drawEmblem(
  pen: MapPen,
  symbol: keyof typeof EMBLEMS,
  at: Placing,
  ground: Colour,
  fill: Colour = EMBLEMS[symbol].colour,
): void {
  const { parts, lines = '', solid = '' } = EMBLEMS[symbol];
  const ink = inkOn(fill);
  const paths = parts.map((part) => outline(part, at));
  if (ink === LIGHT && inkOn(ground) === LIGHT)
    for (const path of paths) pen.stroke(path, { colour: LIGHT, width: 8 * at.unit });
  for (const path of paths) {
    pen.fill(path, fill);
    pen.stroke(path, { colour: DARK, width: 3.2 * at.unit });
  }
  pen.stroke(outline(lines, at), { colour: ink, width: 3 * at.unit });
  pen.fill(outline(solid, at), ink);
}

/** A polished stone. A pen has no gradients, so its shine is many discs. */
export function drawStone(pen: MapPen, at: Placing, colour: Colour): void {
  const rings = 24;
  const rim = mix(colour, '#000000', 0.3);
  for (let ring = 0; ring < rings; ring++) {
    const share = ring / rings;
    const shade = share < 0.3 ? mix(rim, colour, share / 0.3) : mix(colour, '#ffffff', (share - 0.3) ** 2);
    const middle = (-17 * share).toFixed(2);
    pen.fill(outline(`O${middle} ${middle} ${(49 * (1 - share)).toFixed(2)}`, at), shade);
  }
  pen.stroke(outline('O0 0 49', at), { colour: mix(colour, '#000000', 0.55), width: 1.5 * at.unit });
}
