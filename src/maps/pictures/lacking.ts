// Letters that the map's font does not have.
import { quote } from '../../core/bad-input.ts';
import type { Survey } from '../drawing/survey.ts';
import { type FontFiles, printable } from '../drawing/text.ts';

/** Both faces have all of these, so most maps need not open a font to know. */
export const SURELY_THERE = /^[ -~¡-¬®-ſȘ-țΆΈ-ΊΌΎ-ΡΣ-ώЀ-џ–—‘’“”…]*$/;

/** The letters in a sheet's names and labels, and in some other words, that a face lacks. */
export async function lettersLacking(
  { places }: Survey,
  words: readonly string[],
  fonts: FontFiles,
): Promise<string[]> {
  const texts = [...places.values()].flatMap(({ name = '', label = '' }) => [name, label]).map(printable);
  const doubtful = new Set([...texts, ...words].filter((text) => !SURELY_THERE.test(text)).join(''));
  if (doubtful.size === 0) return [];
  const { create } = await import('fontkit');
  const faces = Object.values(fonts).map((file) => create(file));
  return [...doubtful].filter(
    (letter) =>
      !/\p{Default_Ignorable_Code_Point}/u.test(letter) &&
      faces.some((face) => !face.hasGlyphForCodePoint(letter.codePointAt(0)!)),
  );
}

export function warningsAbout(letters: readonly string[], format: 'png' | 'pdf'): string[] {
  if (letters.length === 0) return [];
  const outcome =
    format === 'pdf'
      ? 'Each is printed as a box; SVG keeps them as text'
      : 'They are drawn in another font if this computer has one, or else as boxes';
  return [
    `the map’s font lacks ${letters.length === 1 ? 'the character' : 'the characters'} ${quote(letters.join(' '))}. ${outcome}`,
  ];
}
