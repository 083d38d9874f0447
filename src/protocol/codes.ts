/** Crockford's base 32, which leaves out the letters that are mistaken for digits. */
export const CODE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** In characters, of five bits each. */
export const CODE_LENGTHS = { match: 6, device: 8, link: 8, level: 10, recovery: 24 } as const;

/** `/m/CODE` leads to `/online#match=CODE`, and so on. */
export const SHORT_ADDRESSES = { m: 'online#match', l: 'library#level', s: 'link#code' } as const;

/** A code as it is stored, however it was typed: in either case, with gaps or dashes, and with O for 0 or I for 1. */
export function tidyCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .toUpperCase()
    .replaceAll(/[\s\p{P}\p{C}]/gu, '')
    .replaceAll('O', '0')
    .replaceAll(/[IL]/g, '1');
}

/** In groups that can be read aloud. */
export function spellCode(code: string): string {
  return code.match(code.length % 4 === 0 ? /.{4}/g : /.{1,3}/g)?.join('-') ?? '';
}
