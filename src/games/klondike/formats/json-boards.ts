import { BadInput } from '../../../core/bad-input.ts';
import { type FoundObject, lineEnds, objectsIn } from '../../../core/files/json-objects.ts';
import { onLine } from '../../../core/files/lines.ts';
import { phrase, type Phrase } from '../../../core/language.ts';
import type { Card } from '../../../kits/cards/card.ts';
import { readCards } from '../../../kits/cards/text/typed-cards.ts';
import { checkBoard, COLUMNS } from '../rules/setup.ts';
import { type FoundBoard, readDraw } from './fields.ts';

/** Far more than any pile needs, however it is spelled. */
const LONGEST_PILE = 1000;
const LONGEST_OBJECT = 100_000;

/** Objects with `tableau`, `stock` and perhaps `draw` and `id`. */
export function readJsonBoards(text: string): FoundBoard[] {
  return Array.from(objectsIn(text, phrase('board'), LONGEST_OBJECT), readObject);
}

function readObject({ source, line, ...object }: FoundObject): FoundBoard {
  const fields = new Map(
    Object.entries(object.fields).map(([name, value]) => [name.trim().toLowerCase(), value]),
  );
  /** Names the line of the value, in an object that is spread over several. */
  const read = <T>(value: unknown, reader: (value: unknown) => T): T => {
    const at = typeof value === 'string' ? source.indexOf(JSON.stringify(value)) : 0;
    return onLine({ number: line + lineEnds(source.slice(0, Math.max(0, at))) }, () => reader(value));
  };

  const columns = read(fields.get('tableau') ?? fields.get('columns'), listOfColumns).map((pile, index) =>
    read(pile, (value) => readPile(value, phrase('column {column}', { column: index + 1 }))),
  );
  const board = { columns, stock: read(fields.get('stock'), (value) => readPile(value, '"stock"')) };
  onLine({ number: line }, () => checkBoard(board));
  const [draw, id] = [fields.get('draw') ?? undefined, fields.get('id')];
  return {
    board: draw === undefined ? board : { ...board, draw: read(draw, (value) => readDraw(textOf(value))) },
    line,
    ...((typeof id === 'string' || typeof id === 'number') && { id }),
  };
}

function listOfColumns(value: unknown): unknown[] {
  if (Array.isArray(value) && value.length === COLUMNS) return value;
  throw new BadInput(
    value === undefined
      ? phrase('{field} is missing', { field: '"tableau"' })
      : phrase('"tableau" should be a list of {columns} columns', { columns: COLUMNS }),
  );
}

function readPile(value: unknown, field: string | Phrase): Card[] {
  const isList = Array.isArray(value) && value.every((card) => typeof card === 'string');
  const text = isList ? value.join(' ') : value;
  if (typeof text === 'string' && text.length <= LONGEST_PILE) return readCards(text);
  throw new BadInput(
    value === undefined
      ? phrase('{field} is missing', { field })
      : phrase('{field} should be cards, such as "3D TD"', { field }),
  );
}

function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : typeof value;
}
