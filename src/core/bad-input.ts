import { type Phrase, phrase, worded } from './language.ts';

/** The keys and indexes that lead to a value inside a JSON document. */
export type Path = readonly (string | number)[];

/** An error whose message a server can pass on, for a page to word in its own language. */
export class PhrasedError extends Error {
  /** @internal */
  readonly phrase: Phrase | undefined;

  constructor(message: string | Phrase) {
    super(worded(message));
    this.phrase = typeof message === 'string' ? undefined : message;
  }
}

/** Data from outside is at fault, not the program. The message is fit to show to whoever supplied it. */
export class BadInput extends PhrasedError {
  override readonly name = 'BadInput';
  /** Where the fault lies, so that a file's reader can name the line. */
  readonly path: Path;

  constructor(message: string | Phrase, path: Path = []) {
    super(message);
    this.path = path;
  }

  /** A game from another package brings its own copy of this class. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return value instanceof Error && value.name === 'BadInput';
  }
}

/** Another package's `BadInput` may be a plain `Error` with that name, and so have no path. */
export function pathOf(error: { readonly path?: Path }): Path {
  return error.path ?? [];
}

/** Adds to a `BadInput` which part of a larger whole it is about. Other errors stay as they are. */
export function about(part: string | Phrase, path: Path, error: unknown): unknown {
  return error instanceof BadInput
    ? new BadInput(phrase('{part}: {fault}', { part, fault: phraseOf(error) }), [...path, ...pathOf(error)])
    : error;
}

/** Quotes someone else's text for a message: short, on one line, and with no control characters. */
export function quote(text: string): string {
  const shown = text.length > 40 ? `${text.slice(0, 40)}…` : text;
  return `"${shown.replaceAll(/\p{C}/gu, '?')}"`;
}

/** What to tell a person about anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The same, for use inside another phrase. */
export function phraseOf(error: unknown): string | Phrase {
  return (error instanceof PhrasedError && error.phrase) || messageOf(error);
}

/** The system's or the database's code for a failed call, such as ENOENT. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Call this as soon as a size is known, before the data is in memory. */
export function checkSize(bytes: number, limit: number): void {
  if (bytes > limit)
    throw new BadInput(
      phrase('it is larger than the limit of {megabytes} MB', { megabytes: limit / (1024 * 1024) }),
    );
}
