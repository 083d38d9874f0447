import { BadInput } from '../../../core/bad-input.ts';

/** `number` counts from 1. */
export type TextLine = { readonly number: number; readonly text: string };

/** The lines that are not blank, trimmed. They come one at a time, since a replay can have a million. */
export function* everyLine(text: string): Generator<TextLine, undefined> {
  for (let start = 0, number = 1; start < text.length; number++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    const line = text.slice(start, end).trim();
    if (line !== '') yield { number, text: line };
    start = end + 1;
  }
}

/** Those that are not comments either. */
export function* linesOf(text: string): Generator<TextLine, undefined> {
  for (const line of everyLine(text)) if (!isComment(line.text)) yield line;
}

/** It takes a word to make one: `# # *` may be a row of a board, which must not vanish. */
function isComment(text: string): boolean {
  return text.startsWith('//') || (text.startsWith('#') && /[a-z]{2}/i.test(text) && !text.includes('*'));
}

export function atLine({ number }: TextLine, problem: string): string {
  return `line ${number}: ${problem}`;
}

export function faultAt(line: TextLine, problem: string): BadInput {
  return new BadInput(atLine(line, problem));
}
