const UNDECOMPOSED: Readonly<Record<string, string>> = { ł: 'l', ø: 'o', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae' };

/** So that `lodz` finds Łódź. */
export function plainLetters(text: string): string {
  const bare = text.toLowerCase().normalize('NFD').replaceAll(/\p{M}/gu, '');
  return bare.replaceAll(/[łøđıßæ]/g, (letter) => UNDECOMPOSED[letter]!);
}
