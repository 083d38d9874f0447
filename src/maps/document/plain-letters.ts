/** Letters that are not a plain one with an accent. */
// prettier-ignore
export const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ð: 'd', þ: 'th', ı: 'i', ħ: 'h', ə: 'a',
};

/** So that `lodz` finds Łódź. */
export function plainLetters(text: string): string {
  const bare = text.toLowerCase().normalize('NFD').replaceAll(/\p{M}/gu, '');
  return bare.replaceAll(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
}
