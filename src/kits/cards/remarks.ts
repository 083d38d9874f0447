import { plainText } from './typed-cards.ts';

/**
 * A solution in plain characters, without its comments, and without the titles and remarks before and after its moves.
 * A line in which `move` finds anything is no remark, so a move with a slip in it is not passed over.
 */
export function withoutRemarks(text: string, move: RegExp): string {
  const lines = plainText(text)
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/(#|\/\/).*/, '').trim());
  const holdsMoves = (line: string): boolean =>
    move.test(line) || (/[\p{L}\d]/u.test(line) && !(/\p{L}{4}/u.test(line) && /\s/.test(line)));
  return lines.slice(lines.findIndex(holdsMoves), lines.findLastIndex(holdsMoves) + 1).join('\n');
}
