import { clamp } from '../../core/maths.ts';
import type { Colour } from './pen.ts';

export const PAPER = '#faf4e4';
export const INK = '#2e251c';
export const RED = '#a5301f';

export function mix(from: Colour, to: Colour, share: number): Colour {
  const [a, b] = [channelsOf(from), channelsOf(to)];
  return colourOf(a.map((value, channel) => value + (b[channel]! - value) * share));
}

/** `opacity` is from 0 to 1. */
export function faded(colour: Colour, opacity: number): Colour {
  return colourOf([...channelsOf(colour), 255 * opacity]);
}

export function colourOf(channels: readonly number[]): Colour {
  return `#${channels
    .map((value) =>
      Math.round(clamp(value, 0, 255))
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;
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

/** From 0 to 255. */
export function brightness(red: number, green: number, blue: number): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

export function isDark(colour: Colour): boolean {
  return brightness(...channelsOf(colour)) < 105;
}
