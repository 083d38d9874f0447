import { InvalidArgumentError } from 'commander';

/** Reads a flag's value from `least` to `most`, in decimal or as 0xEE. */
export function wholeNumber(most: number, least = 0): (text: string) => number {
  return (text) => {
    if (/^(\d+|0x[\da-f]+)$/i.test(text) && Number(text) >= least && Number(text) <= most)
      return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/** Reads the value of --jobs. Each thread takes memory, so a slip of the finger must not start thousands. */
export const jobCount = wholeNumber(256, 1);

/** `games`, `/games` and `/games/` all become `/games/`. */
export function basePath(text: string): string {
  const parts = text.split('/').filter(Boolean);
  if (parts.every((part) => /^[\w~-][\w.~-]*$/.test(part))) return ['', ...parts, ''].join('/');
  throw new InvalidArgumentError('It must be a path such as /games, made of letters, digits and . _ ~ -');
}
