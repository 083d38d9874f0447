import { InvalidArgumentError } from 'commander';

/** Reads a flag's value from 0 to `most`, in decimal or as 0xEE. */
export function wholeNumber(most: number): (text: string) => number {
  return (text) => {
    if (/^(\d+|0x[\da-f]+)$/i.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 0 to ${most}.`);
  };
}

/** `games`, `/games` and `/games/` all become `/games/`. */
export function basePath(text: string): string {
  const parts = text.split('/').filter(Boolean);
  if (parts.every((part) => /^[\w~-][\w.~-]*$/.test(part))) return ['', ...parts, ''].join('/');
  throw new InvalidArgumentError('It must be a path such as /games, made of letters, digits and . _ ~ -');
}
