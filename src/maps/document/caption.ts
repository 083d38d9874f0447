// A real map's caption says what is inferred, and gives the credit that GeoNames' licence asks for.

const CREDIT = 'From Natural Earth, NASA and GeoNames (CC BY 4.0).';
const LIST = /Inferred, not surveyed: ([a-z, ]+)\. ?/;
const NO_LIST = 'Roads, streams and cover may be inferred.';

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
