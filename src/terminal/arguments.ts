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

export function packageNames(names: string, earlier: string[] = []): string[] {
  return [...earlier, ...names.split(',')];
}

/** Reads the value of --jobs. Each thread takes memory, so a slip of the finger must not start thousands. */
export const jobCount = wholeNumber(256, 1);

const MOST_SECONDS = 3600;

/** Reads a solver's time for each deal. */
export function seconds(text: string): number {
  if (numberIn(text) > 0 && numberIn(text) <= MOST_SECONDS) return numberIn(text);
  throw new InvalidArgumentError(`It must be a number above 0 and at most ${MOST_SECONDS}, such as 0.5.`);
}
