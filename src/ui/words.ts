import { capitalised } from '../core/words.ts';

/** What every game says of the first help that it gives. */
export const NOW_ASSISTED = 'This game now counts as assisted.';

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
  const fraction = padded(ms % 1000, 3);
  return ms < 60_000 ? `${Math.floor(ms / 1000)}.${fraction} s` : `${clockTime(ms)}.${fraction}`;
}

function padded(value: number, digits: number): string {
  return String(value).padStart(digits, '0');
}

/** Ann, Bo and Cy. */
export function listed(names: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(names);
}

export function percent(part: number, whole: number): string {
  return whole === 0 ? '–' : `${Math.round((100 * part) / whole)}%`;
}

/** Error messages are written to follow a colon. This makes one stand alone. */
export function sentence(text: string): string {
  return capitalised(text) + (/[.!?]$/.test(text) ? '' : '.');
}

export function dateOnly(epochMs: number): string {
  return new Date(epochMs).toLocaleDateString(undefined, { dateStyle: 'medium' });
}

export function dateAndTime(epochMs: number): string {
  return new Date(epochMs).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

/** A whole number as people type it: 617, #617, 11,982 or 11 982. */
export function typedNumber(typed: string): number | undefined {
  const text = typed.normalize('NFKC').trim().replace(/^#\s*/, '');
  return /^(\d+|\d{1,3}([,.' ]\d{3})+)$/.test(text) ? Number(text.replaceAll(/\D/g, '')) : undefined;
}
