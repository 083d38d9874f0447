import { create } from 'fontkit';
import { quote } from '../../core/bad-input.ts';
import type { FontFiles } from '../drawing/text.ts';

/** A warning, if the font lacks any of these characters. */
export function lettersLacking(wanted: readonly string[], fonts: FontFiles, format: 'png' | 'pdf'): string[] {
  const faces = Object.values(fonts)
    .map((file) => create(file))
    .flatMap((font) => ('fonts' in font ? font.fonts : font));
  const lacking = (letter: string): boolean =>
    !/\p{Default_Ignorable_Code_Point}/u.test(letter) &&
    faces.some((face) => !face.hasGlyphForCodePoint(letter.codePointAt(0)!));
  const letters = wanted.filter(lacking);
  if (letters.length === 0) return [];
  const what = letters.length === 1 ? 'character, which shows as a box' : 'characters, which show as boxes';
  // A canvas falls back on the fonts that are installed.
  const unless = format === 'png' ? ' unless this computer has another font that will do' : '';
  return [
    `the map’s font lacks ${letters.length} ${what}${unless}: ${quote(letters.join(' '))}. An SVG keeps every name as text`,
  ];
}
