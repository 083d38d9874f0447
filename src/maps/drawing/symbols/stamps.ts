// A symbol's drawing, in a style's colours.
import { outline, type Placing } from '../outline.ts';
import { type Colour, drawStamp, type Ink, type MapPen, type Stamp } from '../pen.ts';
import { SYMBOL_ART, type Tone } from './art.ts';

export type Tones = Readonly<Record<Exclude<Tone, 'line' | 'bar' | 'glint'> | 'halo', Colour>>;

export const CLASSIC_TONES: Tones = {
  wall: '#f3ead2',
  shade: '#b3a78f',
  roof: '#b8503a',
  wood: '#c3945a',
  dark: '#2e251c',
  leaf: '#7fa65a',
  water: '#8ec1dc',
  gold: '#eec14f',
  red: '#c0392b',
  white: '#fffdf6',
  magic: '#8a68b8',
  halo: '#faf4e4',
};

const ART: ReadonlyMap<string, string> = new Map(Object.entries(SYMBOL_ART));
/** Of a drawing, across and down. */
const SIDE = 40;
/** Where it has no colours of its own, only a wide clearing sets it off from the ground. */
const WIDTHS = { clearing: 7, outline: 1.35, line: 1.15, glint: 1.2, bar: 2.5, halo: 5 };

const stamps = new WeakMap<Tones, Map<string, Map<number, Stamp>>>();

export function isSymbol(id: string): boolean {
  return ART.has(id);
}

/** `size` is its width in hexes. Undefined for an id that is not of the set. */
export function symbolStamp(id: string, size: number, tones: Tones): Stamp | undefined {
  const art = ART.get(id);
  return art === undefined ? undefined : artStamp(art, size, tones);
}

export function artStamp(art: string, size: number, tones: Tones): Stamp {
  if (!stamps.has(tones)) stamps.set(tones, new Map());
  const arts = stamps.get(tones)!;
  if (!arts.has(art)) arts.set(art, new Map());
  const sizes = arts.get(art)!;
  if (!sizes.has(size))
    sizes.set(
      size,
      stampOf(art, { x: 0, y: 0, unit: size / SIDE }, tones, 1 + 0.8 * Math.max(0, 0.7 - size)),
    );
  return sizes.get(size)!;
}

/** For a size that is used once, about a point of the pen's own plane. */
export function drawSymbolAt(pen: MapPen, id: string, x: number, y: number, size: number): void {
  const art = ART.get(id);
  if (art !== undefined) drawStamp(pen, stampOf(art, { x, y, unit: size / SIDE }, CLASSIC_TONES));
}

/** A small one needs `bolder` lines. */
function stampOf(art: string, { x, y, unit }: Placing, tones: Tones, bolder = 1): Stamp {
  const parts = art.split(';').map((part) => {
    const [, tone = '', steps = ''] = /(\w+) (.*)/s.exec(part)!;
    return { tone, path: outline(steps, { x, y, unit }) };
  });
  const fills: Readonly<Record<string, Colour>> = tones;
  const ink = (width: number, colour = tones.dark): Ink => ({
    colour,
    width: width * unit * bolder,
  });
  return [
    {
      path: outline(art.replaceAll(/[a-z;]+/g, ''), { x, y, unit }),
      ink: ink(tones.halo === tones.wall ? WIDTHS.clearing : WIDTHS.halo, tones.halo),
    },
    ...parts.map(({ tone, path }) => {
      if (tone === 'line' || tone === 'bar') return { path, ink: ink(WIDTHS[tone]) };
      if (tone === 'glint') return { path, ink: ink(WIDTHS.glint, tones.white) };
      return { path, fill: fills[tone]!, ink: ink(WIDTHS.outline) };
    }),
  ];
}
