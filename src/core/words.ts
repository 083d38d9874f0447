// Numbers, lists and sentences in the language of whatever runs this, and names as players type them.
import { formats } from '@lingui/core';
import { isRightToLeft, language, locale, t } from './language.ts';

/** What does not apply is left out. */
type Perhaps = string | false | undefined;

/** 1,234.5 or 1.234,5, with just so many places. */
export function decimal(value: number, places = 0): string {
  return formats.number(locale, value, { minimumFractionDigits: places, maximumFractionDigits: places });
}

/** Ann, Bo and Cy; or Ann, Bo or Cy. */
export function listed(names: readonly string[], type: Intl.ListFormatType = 'conjunction'): string {
  // Otherwise a first name in Latin letters would turn the whole list round.
  const apart =
    names.length > 1 && isRightToLeft(language) ? names.map((name) => `\u2068${name}\u2069`) : names;
  // oxlint-disable-next-line no-restricted-globals -- it words what is shown, and no result depends on that.
  return new Intl.ListFormat(language === 'en' ? 'en-GB' : language, { type }).format(apart);
}

/** Labels or clauses, with the language's own comma between them. */
export function withCommas(parts: readonly Perhaps[]): string {
  const [head = '', ...rest] = parts.flatMap((part) => part || []);
  return rest.reduce((first, second) => t('{first}, {second}', { first, second }), head);
}

/** Whole sentences side by side. A full-width stop brings its own space. */
export function sentences(...parts: readonly Perhaps[]): string {
  return parts
    .filter(Boolean)
    .join(' ')
    .replaceAll(/(?<=[。！？]) /g, '');
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** 1 mine, 2 mines. It is English, for commands. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Spaces, controls, joiners, lone accents, fillers, and the blank symbols of braille and music. */
const UNSEEN = /[\p{White_Space}\p{Cc}\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}\u2800\u{1D159}]/gu;

/** Whether a name shows anything at all. */
export function isVisible(name: string): boolean {
  return name.replaceAll(UNSEEN, '') !== '';
}

/** A name as it was typed, without the spaces round it. One that shows nothing is empty. */
export function trimmedName(typed: string): string {
  return isVisible(typed) ? typed.trim() : '';
}
