// Which names a reader could take for each other. Two names are alike if either of their keys is the same.
import confusables from 'unhomoglyph/data.json' with { type: 'json' };

/** Unicode's table of confusable characters (UTS 39): each with the commonest that looks like it. It lacks the signs like #. */
const PROTOTYPES: Readonly<Record<string, string>> = { ...confusables, '♯': '#', '⌗': '#', '⋕': '#' };

/** Blanks of every kind, and punctuation but for the sign of a number. */
const OVERLOOKED =
  /[\p{White_Space}\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\u{1D159}]|(?!#)\p{P}/gu;
/** Those that go on any letter. The vowel signs of Indic scripts and Thai are not among them. */
const ACCENTS = /[\u0300-\u036F]|[\u1AB0-\u1AFF]|[\u1DC0-\u1DFF]|[\u20D0-\u20FF]|[\uFE20-\uFE2F]/gu;

function bare(text: string): string {
  return text.normalize('NFKD').replaceAll(ACCENTS, '').replaceAll(OVERLOOKED, '');
}

function skeleton(text: string): string {
  return Array.from(text.normalize('NFD'), (character) => PROTOTYPES[character] ?? character).join('');
}

/** The same for names whose letters have the same shapes, in whatever script: Referee and Rеfеrее, or Ian and lan. */
export function likenessOf(name: string): string {
  // A capital has look-alikes of its own, so they are found before the case is dropped, and again after.
  const capitals = bare(skeleton(bare(skeleton(name))));
  return bare(skeleton(capitals.toLowerCase())).replaceAll('i', 'l');
}

/** The same for names that differ only in case, where a capital and its small letter have no shape in common. */
export function spellingOf(name: string): string {
  return bare(bare(name).toLowerCase().toUpperCase());
}

/** As the site says it in each of its languages, and with the article where a name may run the two together. */
const HOST_WORDS = new Set(
  [
    'host',
    'the host',
    'Gastgeber',
    'Gastgeberin',
    'anfitrión',
    'anfitriona',
    'hôte',
    '主持人',
    'مضيف',
    'المضيف',
  ].map(likenessOf),
);

/** "The host", or "Ann (host)". */
export function claimsToBeHost(name: string): boolean {
  return [name, ...name.split(/[\s\p{P}\p{S}]+/u)].some((word) => HOST_WORDS.has(likenessOf(word)));
}
