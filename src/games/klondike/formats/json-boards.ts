import { BadInput, quote } from '../../../core/bad-input.ts';
import type { Card } from '../../../kits/cards/card.ts';
import { readCards } from '../../../kits/cards/typed-cards.ts';
import { checkBoard } from '../rules/setup.ts';
import { type FoundBoard, onLine, readDraw } from './fields.ts';

const COLUMNS = 7;
/** Far more than any pile needs, however it is spelled. */
const LONGEST_PILE = 1000;
const LONGEST_OBJECT = 100_000;
/** Comments, and the fence that comes along when text is copied from a message. */
const REMARK = /^(#|\/\/|```)/;

/** Objects with `tableau`, `stock` and perhaps `draw` and `id`: one to a line, spread over lines, or in a list. */
export function readJsonBoards(text: string): FoundBoard[] {
  const boards: FoundBoard[] = [];
  let line = 1;
  for (let at = 0; at < text.length;) {
    if (/[\s,[\]]/.test(text[at]!)) {
      if (text[at++] === '\n') line++;
    } else if (text[at] === '{') {
      const source = onLine(line, () => objectAt(text, at));
      boards.push(readObject(source, line));
      line += lineEnds(source);
      at += source.length;
    } else {
      const rest = restOfLine(text, at);
      if (!REMARK.test(rest))
        throw new BadInput(`line ${line}: ${quote(rest)} is not a board, which starts with "{"`);
      at += rest.length;
    }
  }
  if (boards.length === 0) throw new BadInput('it holds no board');
  return boards;
}

function restOfLine(text: string, start: number): string {
  const end = text.indexOf('\n', start);
  return text.slice(start, end < 0 ? undefined : end);
}

function lineEnds(text: string): number {
  return text.split('\n').length - 1;
}

/** The text from an opening brace to the one that closes it. */
function objectAt(text: string, start: number): string {
  let depth = 0;
  let quoted = false;
  for (let at = start; at < text.length && at < start + LONGEST_OBJECT; at++) {
    const character = text[at];
    if (character === '"') quoted = !quoted;
    else if (quoted && character === '\\') at++;
    else if (quoted && character === '\n') break;
    else if (!quoted && character === '{') depth++;
    else if (!quoted && character === '}' && --depth === 0) return text.slice(start, at + 1);
  }
  throw new BadInput(`the board that starts here is cut off, or longer than ${LONGEST_OBJECT} characters`);
}

function readObject(source: string, line: number): FoundBoard {
  const fields = onLine(line, () => fieldsOf(source));
  /** Names the line of the value, in an object that is spread over several. */
  const read = <T>(value: unknown, reader: (value: unknown) => T): T => {
    const at = typeof value === 'string' ? source.indexOf(JSON.stringify(value)) : 0;
    return onLine(line + lineEnds(source.slice(0, Math.max(0, at))), () => reader(value));
  };

  const columns = read(fields.get('tableau') ?? fields.get('columns'), listOfColumns).map((pile, index) =>
    read(pile, (value) => readPile(value, `column ${index + 1}`)),
  );
  const board = { columns, stock: read(fields.get('stock'), (value) => readPile(value, '"stock"')) };
  onLine(line, () => checkBoard(board));
  const [draw, id] = [fields.get('draw') ?? undefined, fields.get('id')];
  return {
    board: draw === undefined ? board : { ...board, draw: read(draw, (value) => readDraw(textOf(value))) },
    line,
    ...((typeof id === 'string' || typeof id === 'number') && { id }),
  };
}

function fieldsOf(source: string): Map<string, unknown> {
  try {
    const object: Record<string, unknown> = JSON.parse(source);
    return new Map(Object.entries(object).map(([name, value]) => [name.trim().toLowerCase(), value]));
  } catch {
    throw new BadInput('the board that starts here is not valid JSON');
  }
}

function listOfColumns(value: unknown): unknown[] {
  if (Array.isArray(value) && value.length === COLUMNS) return value;
  throw new BadInput(
    `"tableau" ${value === undefined ? 'is missing' : `should be a list of ${COLUMNS} columns`}`,
  );
}

function readPile(value: unknown, name: string): Card[] {
  const isList = Array.isArray(value) && value.every((card) => typeof card === 'string');
  const text = isList ? value.join(' ') : value;
  if (typeof text === 'string' && text.length <= LONGEST_PILE) return readCards(text);
  throw new BadInput(`${name} ${value === undefined ? 'is missing' : 'should be cards, such as "3D TD"'}`);
}

function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : typeof value;
}
