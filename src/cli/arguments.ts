import { InvalidArgumentError } from 'commander';

/** A whole number in decimal or as 0xEE, as a group for a regular expression with the flag `i`. */
export const WHOLE = String.raw`(0x[\da-f]+|\d+)`;

/** NaN unless the text is a whole number. */
export function wholeIn(text: string): number {
  return new RegExp(`^${WHOLE}$`, 'i').test(text) ? Number(text) : NaN;
}

/** It may have a sign and a fraction. Web pages write a minus sign that is not the keyboard's. */
export function numberIn(text: string): number {
  const [, sign, digits = ''] = /^([+−-]?)(.*)$/s.exec(text.trim())!;
  const size = /^(\d+\.\d*|\.\d+)$/.test(digits) ? Number(digits) : wholeIn(digits);
  return sign && sign !== '+' ? -size : size;
}

/** Reads a flag's value from `least` to `most`. */
export function wholeNumber(most: number, least = 0): (text: string) => number {
  return (text) => {
    if (wholeIn(text) >= least && wholeIn(text) <= most) return wholeIn(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/** Any text will do. A number is the same seed however it is written. */
export function seed(text: string): string {
  return Number.isNaN(wholeIn(text)) ? text : BigInt(text).toString();
}

const LONGEST_TITLE = 200;

export function mapTitle(text: string): string {
  if (text.length <= LONGEST_TITLE) return text;
  throw new InvalidArgumentError(`It must be at most ${LONGEST_TITLE} characters long.`);
}

export function packageNames(names: string, earlier: string[] = []): string[] {
  return [...earlier, ...names.split(',')];
}

/** Reads the value of --jobs. Each thread takes memory, so a slip of the finger must not start thousands. */
export const jobCount = wholeNumber(256, 1);

/** `games`, `/games` and `/games/` all become `/games/`. */
export function basePath(text: string): string {
  const parts = text.split('/').filter(Boolean);
  if (parts.every((part) => /^[\w~-][\w.~-]*$/.test(part))) return ['', ...parts, ''].join('/');
  throw new InvalidArgumentError('It must be a path such as /games, made of letters, digits and . _ ~ -');
}
