import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealt, positionOf, scattered } from '../../../../tests/support/freecell.ts';
import { BadInput } from '../../../core/bad-input.ts';
import { seededRandom } from '../../../core/random.ts';
import { numberedBoard } from '../rules/setup.ts';
import { readBoard, writeBoard } from './board.ts';

const deal = numberedBoard(1);
const clean = deal.columns.map((cards) => cards.join(' ')).join('\n');

const MID_GAME = `Foundations: H-6 C-A D-2 S-0
Freecells: QS 3S - KD
: KC QH JS TD 9C 8H 7S
: 2C 3D
:
: AS 2S 4S 5S 6S 8S 9S TS KS
: 3C 4C 5C
: 6C 7C 8C TC JC QC
: 4D 5D 6D 7D 8D 9D JD QD
: 7H 9H TH JH KH
`;
const midGame = readBoard(MID_GAME);
const headers = MID_GAME.split('\n').slice(0, 2).join('\n');

const reported = (name) => readFileSync(`tests/reported/${name}`, 'utf8');
const DISPLAY = reported('freecell-default-state-a.txt');

function inRows({ columns }, spell, between) {
  const depth = Math.max(...columns.map(({ length }) => length));
  return Array.from({ length: depth }, (_, row) =>
    columns.map((cards) => spell(cards[row])).join(between),
  ).join('\n');
}

const symbols = (text, after = '') =>
  text.replaceAll(/\b(\w)([CDHS])\b/g, (_, rank, suit) => rank + '♣♦♥♠'['CDHS'.indexOf(suit)] + after);

test('a board in play is read, and written back the same from a scene', () => {
  expect(midGame).toMatchObject({ cells: ['QS', '3S', null, 'KD'], home: ['AC', '2D', '6H'] });
  expect(midGame.columns.slice(1, 3)).toEqual([['2C', '3D'], []]);
  expect(writeBoard(positionOf(midGame).scene().piles)).toBe(MID_GAME);
});

test('any board survives being written and read', () => {
  const below = seededRandom('boards');
  for (let index = 0; index < 300; index++) {
    const ranksHome = below(14);
    const board = scattered(below, { ranksHome, cells: below(5), columns: 1 + below(8) });
    expect(readBoard(writeBoard(positionOf(board).piles))).toEqual(board);
  }
});

test.each(
  Object.entries({
    clean,
    written: writeBoard(dealt(1).piles),
    'tens, ones and lower case': clean.replaceAll('T', '10').replaceAll('A', '1').toLowerCase(),
    symbols: symbols(clean),
    emoji: symbols(clean, '\uFE0F'),
    'suit first': symbols(clean).replaceAll(/(\w)(\S)/g, '$2$1'),
    commas: clean.replaceAll(' ', ', '),
    tabs: clean.replaceAll(' ', '\t'),
    'a mark and CRLF': `\uFEFF${clean.replaceAll('\n', '\r\n')}\r\n`,
    CR: clean.replaceAll('\n', '\r'),
    'blank lines': `\n\n${clean.replaceAll('\n', '\n \n')}\n\n`,
    titles: `FreeCell Game #617\nDeal 1, as dealt\n--------\n${clean}\nGood luck!`,
    'titles like headers': `FreeCell: game 1\nFoundations: none\n${clean}`,
    'empty headers after': `${clean}\nFC: - - - -\nFounds: H-0 C-0 D-0 S-0`,
    labels: deal.columns.map((cards, pile) => `Column ${pile + 1}: ${cards.join(' ')}`).join('\n'),
    numbers: deal.columns.map((cards, pile) => `${pile + 1}. ${cards.join(' ')}`).join('\n'),
    rows: inRows(deal, (card = '') => card, ' '),
    'rows under numbers': `1  2  3  4  5  6  7  8\n${inRows(deal, (card = '') => card.replace('T', '10'), ' ')}`,
    'a JSON list of columns': JSON.stringify(deal.columns),
    'JSON in a fence, with a comment': ['```json', '// from Jo', JSON.stringify(deal), '```'].join('\n'),
    'a JSON list over many lines': JSON.stringify(deal.columns, null, 2),
    'the JSON of `freecell deal`': JSON.stringify({ deal: 1, columns: clean.split('\n') }),
    'rows from a spreadsheet': inRows(deal, (card = '') => `"${card}"`, ';'),
  }),
)('a deal typed with %s is the same deal', (_, text) => {
  expect(readBoard(text)).toEqual(deal);
});

test.each(
  Object.entries({
    'headers last': `${MID_GAME.replace(headers, '')}${headers}`,
    'short headers': MID_GAME.replace('Foundations', 'founds').replace('Freecells', 'FC').replace(' S-0', ''),
    'top cards for foundations': MID_GAME.replace('H-6 C-A D-2 S-0', '6♥, A♣, 2♦, -'),
    'a blank line for the gap': MID_GAME.replaceAll(/^: ?/gm, ''),
    'a dash for the gap': MID_GAME.replace(/^:$/m, '-').replaceAll(/^: /gm, ''),
    'aligned rows': `${headers}\n${inRows(midGame, (card = '  ') => card, ' ')}`,
    'indented rows': `${headers}\n${inRows(midGame, (card = '  ') => card, '  ').replaceAll(/^/gm, '    ')}`,
    'rows with wide tens': `${headers}\n${inRows(midGame, (card = '') => card.replace('T', '10').padStart(3), ' ')}`,
    'rows with dashes': `${inRows(midGame, (card = '-') => card, ' ')}\n${headers}`,
    JSON: JSON.stringify(midGame),
    'rows with tabs': `${headers}\n${inRows(midGame, (card = '') => card, '\t')}`,
    'rows in a table': `${headers}\n${inRows(midGame, (card = '') => card, ' | ').replaceAll(/^|$/gm, '|')}`,
  }),
)('a board in play typed with %s is the same board', (_, text) => {
  expect(readBoard(text)).toEqual(midGame);
});

test.each([
  [clean.replace('KS', 'JD'), 'line 1 and line 2: JD is there more than once, and KS is missing'],
  [MID_GAME.replace('7H', '6H'), 'line 1 and line 10: 6H is there more than once, and 7H is missing'],
  [clean.replace(' KS', ''), 'KS is missing'],
  [clean.replace('KS', 'KX'), 'line 2: "KX" is not a card'],
  [MID_GAME.replace('2C 3D', '2C 3F'), 'line 4: "3F" is not a card'],
  [MID_GAME.replace('- KD', '- KD KH'), 'line 2: there are only 4 cells'],
  [MID_GAME.replace('S-0', 'H-2'), 'line 1: "2H" is a second top card'],
  [`${MID_GAME}FC:`, 'line 11: the cells are already on line 2'],
  [clean.replace(' ', '\n'), 'line 9: there are only 8 columns'],
  ['Founds: H-Q C-Q D-Q S-Q\nKH KC\nKD KS', 'line 2: these could be rows or columns'],
  [
    reported('freecell-one-line-a.txt'),
    'line 1: 52 cards on one line could be rows or columns. Break them into lines',
  ],
  [DISPLAY.replaceAll(/^ +/gm, ''), 'line 7: the cards are not lined up'],
  [DISPLAY.replace(' --  --', ' --  --  --  --'), 'line 6: there are 10 columns, not 8'],
  [DISPLAY + DISPLAY, 'a second board starts here'],
  [JSON.stringify(deal.columns).replace('KS', 'KX'), 'column 2: "KX" is not a card'],
  ['', 'there are no cards in it'],
  ['Dear diary', 'there are no cards in it'],
  ['AS '.repeat(7000), 'longer than the limit of 20000 characters'],
])('a faulty board is refused with the cause: %#', (text, cause) => {
  expect(() => readBoard(text)).toThrow(cause);
});

test("fc-solve's default display is read, with each card in its own cell and column", () => {
  const { columns } = numberedBoard(5);
  const board = {
    columns: columns.map((cards) => cards.filter((card) => !['AC', 'AD', 'JS'].includes(card))),
    cells: ['JS', null, null, null],
    home: ['AC', 'AD'],
  };
  expect(readBoard(DISPLAY)).toEqual(board);
  expect(readBoard(DISPLAY.replace(' JS        ', '         JS').trim()).cells).toEqual([
    null,
    null,
    'JS',
    null,
  ]);
  expect(readBoard(MID_GAME.replace(' QS 3S - KD', '  QS      3S  KD')).cells).toEqual([
    'QS',
    null,
    '3S',
    'KD',
  ]);
});

test('rows with dashes keep their places when the first columns are empty', () => {
  const text = 'Founds: H-Q C-Q D-Q S-J\n- - - - - KS KH KC\n- - - - - QS - KD';
  expect(readBoard(text).columns).toEqual([[], [], [], [], [], ['KS', 'QS'], ['KH'], ['KC', 'KD']]);
});

test.each([4, 5, 6, 7, 9, 10, 13])('a deal of %i columns is refused, however it is written', (width) => {
  const cards = deal.columns.flat();
  const columns = Array.from({ length: width }, (_, pile) =>
    cards.filter((_card, at) => at % width === pile),
  );
  const lines = (label) => columns.map((column, pile) => label(pile) + column.join(' ')).join('\n');
  for (const text of [
    lines(() => ''),
    lines(() => ': '),
    lines((pile) => `Column ${pile + 1}: `),
    inRows({ columns }, (card = '') => card, ' '),
    inRows({ columns }, (card = '-') => card, ' '),
    JSON.stringify(columns),
  ])
    expect(() => readBoard(text), text).toThrow('8 columns');
});

test('eight lines that could be rows or columns are whichever could come about in play', () => {
  // 5H and TC are swapped, and then 5H has gone from the last column to the 6S on the first.
  const columns = deal.columns.map((cards) => cards.map((card) => ({ TC: '5H', '5H': 'TC' })[card] ?? card));
  const board = {
    ...deal,
    columns: [[...columns[0], '5H'], ...columns.slice(1, 7), columns[7].slice(0, -1)],
  };
  expect(readBoard(inRows(board, (card = '') => card, ' '))).toEqual(board);
  expect(readBoard(board.columns.map((cards) => cards.join(' ')).join('\n'))).toEqual(board);
});

test('a damaged board is either refused as bad input or read as a whole deck', () => {
  const rows = `${headers}\n${inRows(midGame, (card = '  ') => card, ' ')}`;
  const scrap = fc.string({ unit: fc.constantFrom(...' \n\t,:-#10AH♠x'.split('')), maxLength: 4 });
  fc.assert(
    fc.property(
      fc.constantFrom(clean, MID_GAME, rows),
      fc.nat(250),
      fc.nat(3),
      scrap,
      (text, at, cut, added) => {
        let board;
        try {
          board = readBoard(text.slice(0, at) + added + text.slice(at + cut));
        } catch (error) {
          return error instanceof BadInput;
        }
        return positionOf(board).piles.flatMap(({ up }) => up).length === 52;
      },
    ),
    { numRuns: 2000 },
  );
});
