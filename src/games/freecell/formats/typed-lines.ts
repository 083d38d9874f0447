import { BadInput } from '../../../core/bad-input.ts';
import { phrase } from '../../../core/language.ts';
import { plainText } from '../../../kits/cards/typed-cards.ts';

/** `number` counts from 1. */
export type TextLine = { readonly number: number; readonly text: string };

/** The lines of a board or a solution, in plain characters and without comments, which start with # or //. */
export function typedLines(text: string, mostCharacters: number): TextLine[] {
  if (text.length > mostCharacters)
    throw new BadInput(phrase('it is longer than the limit of {most} characters', { most: mostCharacters }));
  return plainText(text)
    .split(/\r\n|[\n\r\u0085\u2028\u2029]/)
    .map((line, index) => ({ number: index + 1, text: line.replace(/(#|\/\/).*/, '').trimEnd() }));
}

/** Spreadsheets put commas and quotes round words, and people put all sorts of things. */
export function wordsOf(text: string): string[] {
  return text.split(/[\s,;:|"'`‘’“”()[\]]+/).filter(Boolean);
}
