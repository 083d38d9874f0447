// A real map's caption says what is inferred, and gives the credit that GeoNames' licence asks for.
import { builtIn, translated, t } from '../../core/language.ts';
import { withCommas } from '../../core/words.ts';
import { wordFor } from './words.ts';

const CREDIT = builtIn('From Natural Earth, NASA and GeoNames (CC BY 4.0).');
const LIST = /Inferred, not surveyed: ([a-z, ]+)\. ?/;
const NO_LIST = builtIn('Roads, streams and cover may be inferred.');

/** The caption of the built-in Europe. */
export const MODEL_WRITTEN = builtIn(
  'Realms and borders are approximate, and model-written: a language model drew them without sources.',
);

/** The sentences that Pastimery wrote are stored in English, and shown in the player's language. */
export function shownCaption(caption: string): string {
  const listed = caption.replace(
    LIST,
    (whole, parts: string) =>
      t('Inferred, not surveyed: {parts}.', { parts: withCommas(parts.split(', ').map(wordFor)) }) +
      (whole.endsWith(' ') ? ' ' : ''),
  );
  return [CREDIT, NO_LIST, MODEL_WRITTEN].reduce(
    (text, each) => text.replace(each, translated(each)),
    listed,
  );
}

/** The maker's own words in an `earlier` caption stay. */
export function captionOf(inferred: readonly string[], earlier = ''): string {
  return reworded(earlier, inferred.length > 0 ? `Inferred, not surveyed: ${inferred.join(', ')}.` : '');
}

export function inferredInCaption(caption: string): string[] {
  return LIST.exec(caption)?.[1]!.split(', ') ?? [];
}

/** For the players, while hexes are hidden. The list would tell them that there is a desert to be found. */
export function foggedCaption(caption: string): string {
  return LIST.test(caption) || caption.includes(CREDIT) ? reworded(caption, NO_LIST) : caption;
}

function reworded(caption: string, list: string): string {
  const own = caption.replace(LIST, '').replace(NO_LIST, '').replace(CREDIT, '').trim();
  return [own, list, CREDIT].filter(Boolean).join(' ');
}
