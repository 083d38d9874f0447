// The usual military map symbols, in a frame of 60 by 40, and the marks of size that stand on it.
import type { Colour, MapPen } from '../drawing/pen.ts';
import { inkOn, LIGHT } from './inks.ts';
import { outline, type Placing } from '../drawing/outline.ts';
import type { UnitSize, UnitSymbol } from './portable/face.ts';

type Parts = { readonly lines?: string; readonly solid?: string };

const FRAME = 'M-30-20H30V20H-30Z';
const CROSS = 'M-29.5-19.5L29.5 19.5M-29.5 19.5L29.5-19.5';
const TRACK = 'M-11-10H11Q21-10 21 0 21 10 11 10H-11Q-21 10-21 0-21-10-11-10Z';
const HORSE = 'M-30 20L30-20V20Z';

const UNITS: Readonly<Record<UnitSymbol, Parts>> = {
  infantry: { lines: CROSS },
  cavalry: { solid: HORSE },
  artillery: { solid: 'O0 0 9' },
  armour: { lines: TRACK },
  guard: { lines: CROSS, solid: 'M-30-20L0 0-30 20ZM30-20L0 0 30 20Z' },
  mechanised: { lines: CROSS + TRACK },
  motorised: { lines: `${CROSS}M0-20V20` },
  airborne: { lines: `${CROSS}M-10 15Q-5 7 0 15 5 7 10 15` },
  mountain: { lines: CROSS, solid: 'M-9 20L0 7 9 20Z' },
  marines: { lines: `${CROSS}M-15 16Q-11 11-7.5 14.5-4 18 0 14.5 4 11 7.5 14.5 11 18 15 14` },
  reconnaissance: { lines: 'M-29.5 19.5L29.5-19.5' },
  'horse-artillery': { lines: 'M-29.5 19.5L29.5-19.5', solid: 'O0 0 9' },
  'armoured-artillery': { lines: TRACK, solid: 'O0 0 5.5' },
  rockets: { lines: 'M-9-7L0-14 9-7M-9 0L0-7 9 0', solid: 'O0 8 6.5' },
  'anti-tank': { lines: 'M-29.5 19.5L0-19.5 29.5 19.5' },
  'anti-air': { lines: 'M-29.5 19.5Q0-14 29.5 19.5' },
  engineers: { lines: 'M-17 8V-7H17V8M0-7V8' },
  signals: { lines: 'M-29.5-19.5L0 8V-8L29.5 19.5' },
  medical: { lines: 'M0-20V20M-30 0H30' },
  supply: { lines: 'M-30 9H30' },
  transport: { lines: 'O0 0 13M-13 0H13M0-13V13M-9-9L9 9M-9 9L9-9' },
  headquarters: { lines: 'M-20-9V9M-20 0H-6M-6-9V9M2 0Q2-9 11-9 20-9 20 0 20 9 11 9 2 9 2 0ZM14 4L21 11' },
  garrison: { lines: 'M-19 7V-7H-7V7H7V-7H19V7' },
  fortress: { solid: 'M-21 14V-13H-12V-5H-4.5V-13H4.5V-5H12V-13H21V14H5V5H-5V14Z' },
  aircraft: { solid: 'M0 0Q-22-17-22 0-22 17 0 0ZM0 0Q22-17 22 0 22 17 0 0Z' },
  helicopter: { solid: 'M0 0L-20-10V10ZM0 0L20-10V10Z' },
  ship: { lines: 'M0-14V14M-8-7H8M-16 2Q-12 14 0 14 12 14 16 2' },
};

export function isUnitSymbol(symbol: string | undefined): symbol is UnitSymbol {
  return symbol !== undefined && Object.hasOwn(UNITS, symbol);
}

/** `weight` is the width of its lines, which a small counter needs more of. */
export function drawUnitSymbol(
  pen: MapPen,
  symbol: UnitSymbol,
  at: Placing,
  fill: Colour = LIGHT,
  weight = 3.2,
): void {
  const { lines = '', solid = '' } = UNITS[symbol];
  const colour = inkOn(fill);
  const width = weight * at.unit;
  pen.fill(outline(FRAME, at), fill);
  pen.fill(outline(solid, at), colour);
  pen.stroke(outline(lines, at), { colour, width });
  pen.stroke(outline(FRAME, at), { colour, width });
}

const MARKS: Readonly<Record<UnitSize, readonly ['dot' | 'bar' | 'cross', number]>> = {
  squad: ['dot', 1],
  section: ['dot', 2],
  platoon: ['dot', 3],
  company: ['bar', 1],
  battalion: ['bar', 2],
  regiment: ['bar', 3],
  brigade: ['cross', 1],
  division: ['cross', 2],
  corps: ['cross', 3],
  army: ['cross', 4],
  'army-group': ['cross', 5],
};

/** The room that the marks take above the frame. */
export const MARKS_HEIGHT = 14;

/** `at` is the middle of the frame. */
export function drawUnitSize(pen: MapPen, size: UnitSize, at: Placing, colour: Colour): void {
  const [mark, count] = MARKS[size];
  const steps = { dot: 'O0 0 1.7', bar: 'M0-4V4', cross: 'M-3.3-3.8L3.3 3.8M3.3-3.8L-3.3 3.8' }[mark];
  const pitch = mark === 'bar' ? 7 : 11;
  for (let index = 0; index < count; index++) {
    const x = at.x + (index - (count - 1) / 2) * pitch * at.unit;
    const path = outline(steps, { ...at, x, y: at.y - 28.5 * at.unit });
    if (mark === 'dot') pen.fill(path, colour);
    pen.stroke(path, { colour, width: 2.6 * at.unit });
  }
}
