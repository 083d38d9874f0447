// Which picture is the back of which, by the names of their files.
import { t } from '../../../../../core/language.ts';

type Pair<File> = { readonly name: string; readonly front: File; readonly back?: File };

/** A single letter counts only after a gap or a figure, as in `guard_b` and `12b`, so that `club` is no back. */
const sideOf = (words: string, letters: string): RegExp =>
  new RegExp(
    `(?:^|[\\s._(-]+|(?<=\\d))(?:${words})\\)?(?=$|[\\s._-]|\\d)|(?:[\\s._-]+|(?<=\\d))[${letters}]$`,
    'i',
  );
const BACK = sideOf('back|reverse|rear|verso|reduced|flipped|bk', 'br');
const FRONT = sideOf('front|face|obverse|recto|full|fr', 'fa');

/** `GuardBack.png` is read as `Guard Back`. */
function stemOf({ name }: { name: string }): string {
  return name.replace(/\.[a-z\d]{2,5}$/i, '').replaceAll(/(?<=\p{Ll})(?=Back|Front)/gu, ' ');
}

function tidied(stem: string): string {
  return stem.replaceAll(/[\s_]+/g, ' ').replaceAll(/^[ .-]+|[ .-]+$/g, '');
}

export const PAIRINGS = [
  ['names', t('By name, as guard.png and guard-back.png')],
  ['turns', t('Every second picture')],
  ['none', t('None')],
] as const;
export type Pairing = (typeof PAIRINGS)[number][0];

export function paired<File extends { readonly name: string }>(
  files: readonly File[],
  pairing: Pairing,
): Pair<File>[] {
  const sorted = files.toSorted((a, b) => stemOf(a).localeCompare(stemOf(b), 'en', { numeric: true }));
  if (pairing === 'names') return byNames(sorted);
  return sorted.flatMap((front, at) => {
    const back = pairing === 'turns' && sorted[at + 1];
    return pairing === 'turns' && at % 2 === 1
      ? []
      : { name: tidied(stemOf(front)), front, ...(back && { back }) };
  });
}

/** A file that is called just `back` is the back of all that have no other. A back that has no front stands alone. */
function byNames<File extends { readonly name: string }>(sorted: readonly File[]): Pair<File>[] {
  const keyOf = (file: File, side: RegExp): string => tidied(stemOf(file).replace(side, '')).toLowerCase();
  const fronts = new Set(sorted.flatMap((file) => (BACK.test(stemOf(file)) ? [] : keyOf(file, FRONT))));
  const backs = new Map<string, File>();
  for (const file of sorted) {
    const key = keyOf(file, BACK);
    const hasFront = fronts.has(key) || (key === '' && fronts.size > 0);
    if (BACK.test(stemOf(file)) && hasFront && !backs.has(key)) backs.set(key, file);
  }
  const used = new Set(backs.values());
  return sorted.flatMap((front) => {
    if (used.has(front)) return [];
    const own = backs.get(keyOf(front, FRONT));
    const back = own ?? backs.get('');
    const name = (own && tidied(stemOf(front).replace(FRONT, ''))) || tidied(stemOf(front));
    return { name, front, ...(back && { back }) };
  });
}
