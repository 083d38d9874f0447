import type { Recording } from '../../../core/contract.ts';

export function nameOf({ game, until }: Recording): string {
  return `${game}-${until}ms`;
}

/** Long enough for any browser to have started reading. */
const KEEP_MS = 60_000;

/** `content` is a file, or JSON in pieces. */
export function download(name: string, content: Blob | string[]): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(
    content instanceof Blob ? content : new Blob(content, { type: 'application/json' }),
  );
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

/** A name that any system takes for a file. */
export function fileStem(name: string, otherwise: string): string {
  const words = name.slice(0, 60).match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join('-') ?? otherwise;
}
