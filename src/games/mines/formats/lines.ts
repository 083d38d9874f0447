import { faultAt, type TextLine } from '../../../core/files/lines.ts';
import type { Phrase } from '../../../core/language.ts';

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

/** A warning, in the player's words. */
export function atLine(line: TextLine, problem: Phrase): string {
  return faultAt(line, problem).message;
}
