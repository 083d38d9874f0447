// Symbols by what people call them: the built-in ones, and a map's own pictures.
import { builtIn, translated, t } from '../../../core/language.ts';
import { withCommas } from '../../../core/words.ts';
import { plainLetters } from '../../document/plain-letters.ts';
import type { Fields } from '../../document/fields.ts';
import { noteIn, symbolsIn } from '../../document/marks.ts';
import type { OwnPicture } from '../../document/own-pictures.ts';
import { realmName } from '../../document/realms.ts';
import type { Sheet } from '../../document/sheet.ts';
import { shownRealm } from '../../europe/realm-names.ts';
import { type MapSymbol, SYMBOL_SET } from './set.ts';

const OWN_GROUP = builtIn('Your pictures');

/** In these scripts a word may begin anywhere: Chinese has no spaces, and Arabic joins on its article. */
const UNSPACED = /[\p{sc=Han}\p{sc=Arabic}]/u;

/** Own pictures come first. */
function symbolsOf(pictures: readonly OwnPicture[]): MapSymbol[] {
  const own = pictures.map(({ id, name }) => ({ id, name, group: OWN_GROUP, words: [] }));
  return [...own.toSorted((a, b) => a.name.localeCompare(b.name, 'en')), ...SYMBOL_SET];
}

/** In English, as files have it. An id that names no symbol stands for itself. */
export function symbolName(pictures: readonly OwnPicture[], id: string): string {
  const named = pictures.find((each) => each.id === id) ?? SYMBOL_SET.find((each) => each.id === id);
  return named?.name ?? (id.startsWith('picture:') ? builtIn('A removed picture') : id);
}

/** A hex's realm, its symbols and its note, as far as it has them. */
export function markWords({ pictures }: Sheet, fields: Fields, longestNote = Infinity): string[] {
  const realm = realmName(fields);
  const note = noteIn(fields)?.replaceAll(/\s+/g, ' ');
  return [
    realm && shownRealm(realm),
    withCommas(symbolsIn(fields).map((id) => translated(symbolName(pictures, id)))),
    note && t('“{note}”', { note: note.length > longestNote ? `${note.slice(0, longestNote)}…` : note }),
  ].flatMap((words) => words || []);
}

/** The id of the symbol with this id or name, in any case. A built-in id comes before a picture's name. */
export function symbolCalled(pictures: readonly OwnPicture[], text: string): string | undefined {
  const [symbols, wanted] = [symbolsOf(pictures), plainLetters(text.trim())];
  return (
    symbols.find(({ id }) => id === wanted) ?? symbols.find(({ name }) => plainLetters(name) === wanted)
  )?.id;
}

/** Each typed word must begin one of a symbol's. Those found by their names come first, and by their groups last. */
export function findSymbols(pictures: readonly OwnPicture[], typed: string): MapSymbol[] {
  const wanted = wordsOf(typed);
  const ranked = symbolsOf(pictures).map((symbol) => {
    const tiers = [
      translated(symbol.name),
      symbol.name,
      symbol.words.join(' '),
      translated(symbol.group),
    ].map(wordsOf);
    // So that a plural finds its symbol.
    const fits = (word: string, start: string): boolean =>
      word.startsWith(start) || (UNSPACED.test(start) && word.includes(start)) || `${word}s` === start;
    const ranks = wanted.map((start) => tiers.findIndex((words) => words.some((word) => fits(word, start))));
    return { symbol, rank: ranks.includes(-1) ? -1 : Math.max(0, ...ranks) };
  });
  return ranked
    .filter(({ rank }) => rank >= 0)
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ symbol }) => symbol);
}

function wordsOf(text: string): string[] {
  return (
    plainLetters(text)
      .replaceAll(/['’]/g, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}
