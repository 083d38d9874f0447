import { FONT_NAMES } from '../../core/font-names.ts';
import type { Face, Lettering } from './pen.ts';
import type { TextSurface } from './surface.ts';

export type FontFiles = Readonly<Record<Face, Uint8Array>> & {
  /** Canvases that have these fonts and the computer's own, for the letters that these lack. */
  readonly canvases?: () => ((width: number, height: number) => TextSurface) | undefined;
};

/** For a canvas. */
export function fontOf(face: Face, pixels: number): string {
  return `${pixels.toFixed(2)}px "${FONT_NAMES[face]}", serif`;
}

/** The letters of these scripts join, so they cannot be spaced out. */
export const JOINED = /[\p{sc=Arabic}\p{sc=Syriac}\p{sc=Devanagari}\p{sc=Bengali}]/u;

export function readsFromRight(text: string): boolean {
  return /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(text);
}

/** A map is laid out from the left, but words that begin in Arabic or Hebrew are read from the right. */
export function inOwnDirection(text: string): string {
  // An embedding, since a wrapped line may end an isolate that began in the line before, and would end this one.
  return readsFromRight(text) ? `\u202B${text}\u202C` : text;
}

/** How much of a text's width comes before the place where it is written. */
export const SHARE_BEFORE = { start: 0, middle: 0.5, end: 1 } as const;

/** Every hex has one, so a pen may have a quicker way to write them. */
export function isHexNumber(text: string, { halo, align }: Lettering): boolean {
  return !halo && align === 'middle' && /^(\d\d){2,3}$/.test(text);
}

/** Longer than this, a name would cover its neighbours and say no more. */
const LONGEST = 80;

/** One line, with accents joined to their letters, and nothing that a file format forbids. */
export function printable(text: string, longest = LONGEST): string {
  const letters = Array.from(
    text
      .slice(0, 8 * longest)
      .normalize('NFC')
      .replaceAll(/[\s\p{Cc}\p{Cs}\uFFFE\uFFFF]+/gu, ' ')
      .trim(),
  );
  return letters.length > longest ? `${letters.slice(0, longest - 1).join('')}…` : letters.join('');
}

const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[\p{M}\p{Cf}]/u, 0],
  [/[ .,'’]/, 0.25],
  [/[fijltIJ()-]/, 0.38],
  [/[mwMWЖШЩЮМжшщюæœÆŒ]/, 0.95],
  [/[acersz]/, 0.53],
  [/\p{Lu}/u, 0.73],
  [/\p{sc=Arabic}/u, 0.5],
  [/[\u2E80-\u{10FFFF}]/u, 1],
];
const widths = new Map<string, number>();

/** In ems. It is an estimate that needs no font, so that names stand in the same places in every format. */
export function widthOf(text: string): number {
  let width = 0;
  for (const letter of text.normalize('NFD')) {
    if (!widths.has(letter)) widths.set(letter, WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? 0.62);
    width += widths.get(letter)!;
  }
  return width;
}

/** In lines of at most so many ems. Only a word that is longer than a line is broken. */
export function wrapped(text: string, ems: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ').filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer) <= ems) lines.splice(-1, 1, longer);
    else {
      lines.push('');
      for (const letter of word) {
        if (widthOf(lines.at(-1) + letter) > ems) lines.push('');
        lines[lines.length - 1] += letter;
      }
    }
  }
  return lines;
}
