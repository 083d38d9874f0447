// A board as JSON: a list of columns, or an object that has one, as `freecell deal --json` prints.
import { about, BadInput } from '../../../core/bad-input.ts';
import { objectsIn } from '../../../core/files/json-objects.ts';
import { phrase, type Phrase } from '../../../core/language.ts';
import type { Card } from '../../../kits/cards/card.ts';
import { readCards, secondBoardAt } from '../../../kits/cards/text/typed-cards.ts';
import { COLUMNS } from '../rules/numbered-deals.ts';
import { type Board, checkBoard } from '../rules/setup.ts';
import { allCells, readCells, readFoundations } from './headers.ts';

/** Comments, and the fence that comes along when text is copied from a message. */
const REMARKS = /^(?:#|\/\/|```).*/gm;

/** Undefined unless the text is JSON. Typed cards may be in brackets too. */
export function readJsonBoard(text: string): Board | undefined {
  const fields = fieldsOf(text.replaceAll(REMARKS, ''));
  if (!fields) return undefined;
  const board = {
    columns: readColumns(fields.columns ?? fields.tableau),
    cells: allCells(readCells(textOf(fields.cells ?? fields.freecells ?? '', phrase('the cells')))),
    home: readFoundations(textOf(fields.home ?? fields.foundations ?? '', phrase('the foundations'))),
  };
  checkBoard(board);
  return board;
}

function fieldsOf(text: string): Readonly<Record<string, unknown>> | undefined {
  if (/^[\s[]*\{/.test(text)) {
    const [first, second] = objectsIn(text, phrase('board'), text.length);
    if (second) throw secondBoardAt(second.line);
    return first!.fields;
  }
  try {
    const columns: unknown = JSON.parse(text);
    return Array.isArray(columns) ? { columns } : undefined;
  } catch {
    return undefined;
  }
}

function readColumns(columns: unknown): Card[][] {
  if (!Array.isArray(columns))
    throw new BadInput(phrase('"columns" should be a list of {columns} columns', { columns: COLUMNS }));
  if (columns.length !== COLUMNS)
    throw new BadInput(
      phrase('the list should have {columns} columns, not {count}. An empty one is []', {
        columns: COLUMNS,
        count: columns.length,
      }),
    );
  return columns.map((column: unknown, index) => {
    try {
      return readCards(textOf(column));
    } catch (error) {
      throw about(phrase('column {column}', { column: index + 1 }), [], error);
    }
  });
}

/** In a list, null is an empty place. */
function textOf(cards: unknown, part?: Phrase): string {
  if (typeof cards === 'string') return cards;
  if (Array.isArray(cards) && cards.every((card) => card === null || typeof card === 'string'))
    return cards.map((card: string | null) => card || '-').join(' ');
  const fault = new BadInput(phrase('it should be cards, such as "3D TD" or ["3D", "TD"]'));
  throw part ? about(part, [], fault) : fault;
}
