// A symbol's drawing, in a style's colours.
import { outline, type Placing } from './outline.ts';
import { type Colour, drawStamp, type MapPen, type Stamp } from './pen.ts';
import { SYMBOL_ART, type Tone } from './symbol-art.ts';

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
const WIDTHS = { outline: 1.35, line: 1.15, glint: 1.2, bar: 2.5, halo: 5 };

const stamps = new WeakMap<Tones, Map<string, Stamp>>();

/** `size` is its width in hexes. Undefined for an id that is not of the set. */
export function symbolStamp(id: string, size: number, tones: Tones): Stamp | undefined {
  const art = ART.get(id);
  if (art === undefined) return undefined;
  if (!stamps.has(tones)) stamps.set(tones, new Map());
  const known = stamps.get(tones)!;
  const key = `${id} ${size}`;
  if (!known.has(key)) known.set(key, stampOf(art, { x: 0, y: 0, unit: size / SIDE }, tones));
  return known.get(key);
}

/** For a size that is used once, about a point of the pen's own plane. */
export function drawSymbolAt(pen: MapPen, id: string, x: number, y: number, size: number): void {
  const art = ART.get(id);
  if (art !== undefined) drawStamp(pen, stampOf(art, { x, y, unit: size / SIDE }, CLASSIC_TONES));
}

function stampOf(art: string, { x, y, unit }: Placing, tones: Tones): Stamp {
  const parts = art.split(';').map((part) => {
    const [, tone = '', steps = ''] = /(\w+) (.*)/s.exec(part)!;
    return { tone, path: outline(steps, { x, y, unit }) };
  });
  const fills: Readonly<Record<string, Colour>> = tones;
  const ink = (width: number, colour = tones.dark): Stamp[number]['ink'] & {} => ({
    colour,
    width: width * unit,
  });
  return [
    ...parts.map(({ path }) => ({ path, ink: ink(WIDTHS.halo, tones.halo) })),
    ...parts.map(({ tone, path }) => {
      if (tone === 'line' || tone === 'bar') return { path, ink: ink(WIDTHS[tone]) };
      if (tone === 'glint') return { path, ink: ink(WIDTHS.glint, tones.white) };
      return { path, fill: fills[tone]!, ink: ink(WIDTHS.outline) };
    }),
  ];
}
