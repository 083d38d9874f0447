import { BadInput } from '../../../core/bad-input.ts';
import { checkCharacters } from '../../../core/files/lines.ts';
import { phrase } from '../../../core/language.ts';
import { plainText, secondBoardAt } from '../../../kits/cards/text/typed-cards.ts';
import type { FoundBoard, StatedBoard } from './fields.ts';
import { readJsonBoards } from './json-boards.ts';
import { readTypedBoard } from './typed-board.ts';

/** Room for a board with its solution, many times over. */
const MOST_CHARACTERS = 100_000;

/** Reads one board, as JSON or as people type it. */
export function readBoard(text: string): StatedBoard {
  checkCharacters(text, MOST_CHARACTERS);
  const [first, second] = readBoards(text);
  if (second) throw secondBoardAt(second.line);
  return first.board;
}

/** Reads any number of boards as JSON, or one as people type it. */
export function readBoards(raw: string): [FoundBoard, ...FoundBoard[]] {
  const text = raw.replace(/^\uFEFF/, '').replaceAll(/\r\n?/g, '\n');
  const isJson = text.slice(0, MOST_CHARACTERS).includes('{');
  if (!isJson) checkCharacters(text, MOST_CHARACTERS);
  if (!isJson && plainText(text).trim() === '') throw new BadInput(phrase('it is empty'));
  const [first, ...rest] = isJson ? readJsonBoards(text) : [{ board: readTypedBoard(text), line: 1 }];
  return [first!, ...rest];
}
