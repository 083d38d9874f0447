import { quote } from '../../core/bad-input.ts';
import { t } from '../../core/language.ts';
import type { TextSurface } from '../drawing/surface.ts';
import { fontOf } from '../drawing/text.ts';

/** Unicode gives these to no character, so they show what a canvas draws when none of its fonts will do. */
const NO_CHARACTERS = ['\u0378', '\u{50000}'];

/** Those that neither the map's font nor any of the computer's can draw. */
export function undrawable(letters: Iterable<string>, surface: TextSurface): string[] {
  surface.font = fontOf('upright', 100);
  function sizeOf(letter: string): string {
    const size = surface.measureText(letter);
    return [
      size.width,
      size.actualBoundingBoxLeft,
      size.actualBoundingBoxRight,
      size.actualBoundingBoxAscent,
      size.actualBoundingBoxDescent,
    ].join();
  }
  const boxes = NO_CHARACTERS.map(sizeOf);
  return [...letters].filter(
    (letter) => !/[\s\p{Default_Ignorable_Code_Point}]/u.test(letter) && boxes.includes(sizeOf(letter)),
  );
}

/** A warning, unless there are none. */
export function lettersLacking(letters: readonly string[]): string[] {
  if (letters.length === 0) return [];
  return [
    t(
      'no font was found for {count, plural, one {# character, which shows as a box} other {# characters, which show as boxes}}: {letters}. Install one for that script, such as Noto, and try again',
      { count: letters.length, letters: quote(letters.join(' ')) },
    ),
  ];
}
