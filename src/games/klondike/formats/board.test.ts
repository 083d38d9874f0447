import { expect, test } from 'vitest';
import { dealt, referenceDeals } from '../../../../tests/support/klondike.ts';
import { BadInput } from '../../../core/bad-input.ts';
import { DECK } from '../../../kits/cards/card.ts';
import { boardOf } from '../rules/setup.ts';
import { readBoard, readBoards } from './board.ts';
import { notation } from './notation.ts';

const board = { ...boardOf(DECK), draw: 3 };
const columns = board.columns.map((cards) => cards.join(' '));
const stock = board.stock.join(' ');
const typed = ['Draw: 3', ...columns, `Stock: ${stock}`].join('\n');
const fields = { draw: 3, tableau: columns, stock };
const json = JSON.stringify(fields);
const rows = columns.map((_, row) => board.columns.flatMap((cards) => cards[row] ?? []).join('\t'));
const SYMBOLS = { C: '♣', D: '♦\uFE0F', H: '♥', S: '♠' };
const withSymbols = (text) => text.replaceAll(/(?<=\b[2-9TJQKA])[CDHS]\b/g, (suit) => SYMBOLS[suit]);

test('reads back the board that it writes', () => {
  const text = notation.writeBoard(dealt(board, { scoring: 'none' }));
  expect(text).toBe(`${typed}\n`);
  expect(readBoard(text)).toEqual(board);
});

test('reads every reference line', (context) => {
  for (const deal of referenceDeals(context)) {
    expect(readBoard(JSON.stringify(deal.line))).toEqual({ ...deal.board, draw: deal.line.draw });
  }
});

test.each([
  ['a byte-order mark, CRLF and blank lines', `\uFEFF\r\n${typed.replaceAll('\n', '\r\n\r\n')}`],
  ['lower case and tens', typed.replaceAll('T', '10').toLowerCase()],
  ['suit symbols', withSymbols(typed)],
  [
    'commas and colons',
    `Draw: 3\n${columns.map((line) => `: ${line.replaceAll(' ', ',')},,\n`).join('')}Stock,${stock}`,
  ],
  [
    'numbered columns',
    ['draw three', ...columns.map((line, at) => `Column ${at + 1}: ${line}`), `stock ${stock}`].join('\n'),
  ],
  ['headings the other way round', [`Stock: ${stock}`, ...columns, 'Draw: 3'].join('\n')],
  ['a stock under its heading', ['Stock:', stock, ...columns, 'Draw: 3'].join('\n')],
  ['a wrapped stock', typed.replace(' TC', '\nTC')],
  ['a title and a comment', `Klondike, 25 December\n# try AC first\n${typed}\n---`],
  ['face-down cards in brackets', typed.replace('AD AH', '<AD> AH')],
  ['rows as seen on the table', ['Draw: 3', ...rows, `Stock: ${stock}`].join('\n')],
  ['JSON', json],
  ['JSON in a fence, with a comment', ['```json', '// from Jo', json, '```'].join('\n')],
  ['JSON over many lines', `\uFEFF${JSON.stringify(fields, null, 2).replaceAll('\n', '\r\n')}`],
  ['JSON with typed cards', withSymbols(json).replaceAll('T', '10').toLowerCase()],
  ['JSON with lists of cards', JSON.stringify(board)],
])('%s changes nothing', (_, text) => {
  expect(readBoard(text)).toEqual(board);
});

test('lines that are called columns are not read as rows', () => {
  const backwards = columns.toReversed().map((line, at) => `Column ${at + 1}: ${line}`);
  expect(() => readBoard([...backwards, `Stock: ${stock}`].join('\n'))).toThrow(
    'line 1: column 1 has 7 cards, not 1',
  );
});

test('the draw may be left out', () => {
  expect(readBoard(typed.replace('Draw: 3', ''))).toStrictEqual(boardOf(DECK));
  expect(readBoard(json.replace('"draw":3,', ''))).toStrictEqual(boardOf(DECK));
});

test('finds many boards, with their lines and names', () => {
  const named = JSON.stringify({ id: 'a "}', ...fields });
  expect(readBoards(`${named}\n\n${json}\n`)).toEqual([
    { board, line: 1, id: 'a "}' },
    { board, line: 3 },
  ]);
  expect(readBoards(JSON.stringify([fields, fields], null, 1)).map(({ line }) => line)).toEqual([2, 15]);
});

test.each([
  [' \n', 'it is empty'],
  [typed.replace('KS', '2C'), 'line 9: 2C is there more than once, and KS is missing'],
  [typed.replace(' KS', ''), 'KS is missing'],
  [typed.replace('2D', '2X'), 'line 4: "2X" is not a card'],
  [typed.replace('AH\nAS', 'AH AS\n'), 'line 3: column 2 has 3 cards, not 2'],
  [typed.replace('AC\n', ''), 'there should be 7 lines of columns, not 6'],
  [typed.replace('AD AH', 'AD\nAH'), 'line 9: there should be 7 lines of columns, not 8'],
  [typed.replace('Stock:', ''), 'there is no line that starts with "Stock:"'],
  [typed.replace('Draw: 3', 'Draw: 2'), 'line 1: the draw should be 1 or 3, not "2"'],
  [`${typed}\n${typed}`, 'line 10: the draw is given twice'],
  [`\n${json.replace('KS', '2C')}`, 'line 2: 2C is there more than once, and KS is missing'],
  [JSON.stringify(fields, null, 2).replace('2D', '2X'), 'line 6: "2X" is not a card'],
  [json.replace('"AC",', ''), 'line 1: "tableau" should be a list of 7 columns'],
  [json.replace('"AC"', '7'), 'line 1: column 1 should be cards'],
  [json.replace('stock', 'stack'), 'line 1: "stock" is missing'],
  [json.slice(0, 50), 'line 1: the board that starts here is cut off'],
  [json.replace(':', ''), 'line 1: the board that starts here is not valid JSON'],
  [`${json}\nAC`, 'line 2: "AC" is not a board'],
  [`${json}\n${json}`, 'line 2: a second board starts here'],
  [' '.repeat(100_001), 'longer than the limit of 100000 characters'],
])('bad text is refused with its cause: %#', (text, cause) => {
  expect(() => readBoard(text)).toThrow(BadInput);
  expect(() => readBoard(text)).toThrow(cause);
});
