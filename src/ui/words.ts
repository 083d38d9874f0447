import { formats } from '@lingui/core';
import { locale, t } from '../core/language.ts';
import { capitalised, decimal } from '../core/words.ts';

/** What every game says of the first help that it gives. */
export const NOW_ASSISTED = t('This game now counts as assisted.');

/** A running clock: 0:07, 12:34, 1:02:03. */
export function clockTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  return hours > 0
    ? `${hours}:${padded(minutes % 60, 2)}:${padded(seconds % 60, 2)}`
    : `${minutes}:${padded(seconds % 60, 2)}`;
}

/** A result, to the millisecond that records are decided by: 7.042 s, 1:34.500. */
export function exactTime(ms: number): string {
  return ms < 60_000
    ? t('{seconds} s', { seconds: decimal(ms / 1000, 3) })
    : clockTime(ms) + decimal((ms % 1000) / 1000, 3).slice(1);
}

function padded(value: number, digits: number): string {
  return String(value).padStart(digits, '0');
}

export function percent(part: number, whole: number): string {
  return whole === 0 ? '–' : formats.number(locale, part / whole, { style: 'percent' });
}

/** Error messages are written to follow a colon. This makes one stand alone. */
export function sentence(text: string): string {
  const words = capitalised(text);
  return /\p{Sentence_Terminal}$/u.test(text) ? words : t('{words}.', { words });
}

export function dateOnly(epochMs: number): string {
  return new Date(epochMs).toLocaleDateString(locale, { dateStyle: 'medium' });
}

export function dateAndTime(epochMs: number): string {
  return new Date(epochMs).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
}

/** A whole number as people type it: 617, #617, 11,982, 11 982 or ٦١٧. */
export function typedNumber(typed: string): number | undefined {
  const text = typed
    .normalize('NFKC')
    .trim()
    .replace(/^#\s*/, '')
    .replaceAll(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
  return /^(\d+|\d{1,3}([,.' ]\d{3})+)$/.test(text) ? Number(text.replaceAll(/\D/g, '')) : undefined;
}
