import { create } from 'fontkit';
import { quote } from '../../core/bad-input.ts';
import type { PackedSheet } from '../drawing/packed-sheet.ts';
import { type FontFiles, printable } from '../drawing/text.ts';

/** A warning, if the font lacks any character of a sheet's names and labels, or of some other words. */
export function lettersLacking(
  { places }: PackedSheet,
  words: readonly string[],
  fonts: FontFiles,
  format: 'png' | 'pdf',
): string[] {
  const texts = [...places.values()].flatMap(({ name = '', label = '' }) => [name, label]).map(printable);
  const faces = Object.values(fonts)
    .map((file) => create(file))
    .flatMap((font) => ('fonts' in font ? font.fonts : font));
  const lacking = (letter: string): boolean =>
    !/\p{Default_Ignorable_Code_Point}/u.test(letter) &&
    faces.some((face) => !face.hasGlyphForCodePoint(letter.codePointAt(0)!));
  const letters = [...new Set([...texts, ...words].join(''))].filter(lacking);
  if (letters.length === 0) return [];
  const what = letters.length === 1 ? 'character, which shows as a box' : 'characters, which show as boxes';
  // A canvas falls back on the fonts that are installed.
  const unless = format === 'png' ? ' unless this computer has another font that will do' : '';
  return [
    `the map’s font lacks ${letters.length} ${what}${unless}: ${quote(letters.join(' '))}. An SVG keeps every name as text`,
  ];
}
