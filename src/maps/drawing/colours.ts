import type { Cover } from '../document/fields.ts';
import type { TerrainKind } from '../document/terrain.ts';
import type { Colour } from './pen.ts';

export const PAPER = '#faf4e4';
export const INK = '#2e251c';
export const RED = '#a5301f';
export const COAST = '#46707f';
export const RIVER = '#4b8db4';

/** A hex's colour: its terrain's, tinted by what covers it. */
export function groundColour({ colour, water }: TerrainKind, cover: Cover | undefined): Colour {
  if (!cover) return colour;
  return mix(colour, cover === 'forest' ? '#93b56f' : '#adc9a8', water ? 0.3 : 0.58);
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  const [a, b] = [channelsOf(from), channelsOf(to)];
  const mixed = a.map((value, channel) => Math.round(value + (b[channel]! - value) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** Red, green and blue, from 0 to 255. */
export function channelsOf(colour: Colour): [number, number, number] {
  const value = Number.parseInt(colour.slice(1, 7), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

/** From 0 to 1. */
export function opacityOf(colour: Colour): number {
  return colour.length > 7 ? Number.parseInt(colour.slice(7), 16) / 255 : 1;
}

export function isDark(colour: Colour): boolean {
  const [red, green, blue] = channelsOf(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue < 105;
}
