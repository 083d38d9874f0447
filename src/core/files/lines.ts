// What readers of text share: a fault names its line, and a text has a longest length.
import { about, BadInput } from '../bad-input.ts';
import { type Phrase, phrase } from '../language.ts';

/** `number` counts from 1. */
export type TextLine = { readonly number: number; readonly text: string };

type Numbered = Pick<TextLine, 'number'>;

/** Adds its line to a `BadInput`. Other errors stay as they are. */
export function aboutLine({ number }: Numbered, error: unknown): unknown {
  return about(phrase('line {line}', { line: number }), [], error);
}

export function faultAt({ number }: Numbered, fault: string | Phrase): BadInput {
  return new BadInput(phrase('line {line}: {problem}', { line: number, problem: fault }));
}

/** Names the line in any complaint from `read`. */
export function onLine<T>(line: Numbered, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw aboutLine(line, error);
  }
}

export function checkCharacters(text: string, most: number): void {
  if (text.length > most)
    throw new BadInput(phrase('it is longer than the limit of {most} characters', { most }));
}
