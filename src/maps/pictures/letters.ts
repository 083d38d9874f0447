import type { PackedSheet } from '../drawing/packed-sheet.ts';
import { realmWords } from '../drawing/names/realms.ts';
import { printable } from '../drawing/text.ts';

export const IN_BOTH_FONTS = /[ -~\u00a0-\u017e\u0218-\u021b]/u;

/** The characters of a sheet's names, labels and realms, and of some other words, that have to be looked up in the fonts. */
export function unusualLetters({ places, realms }: PackedSheet, words: readonly string[]): string[] {
  const texts = [...places.values()]
    .flatMap(({ name = '', label = '' }) => [name, label])
    .map((text) => printable(text));
  const capitals = realms.map((realm) => realmWords(realm?.name ?? ''));
  return [...new Set([...texts, ...capitals, ...words].join(''))].filter(
    (letter) => !IN_BOTH_FONTS.test(letter),
  );
}
