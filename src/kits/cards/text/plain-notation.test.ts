import { expect, test } from 'vitest';
import { laidBy, rulesOf } from '../../../../tests/support/ruled-cards.ts';
import { freecell } from '../../../games/freecell/rules/index.ts';
import { numberedBoard } from '../../../games/freecell/rules/setup.ts';
import { plainNotation } from './plain-notation.ts';
import { Position } from '../position.ts';

// In deal 1, column 6 ends AC 2C 3D, and column 8 ends with TC.
const deal = Position.dealt(freecell, { ...numberedBoard(1), number: 1, source: 'chosen' });
const notation = plainNotation();
const CLEAN = '3D:cell1 2C:cell2 AC:home TC:cell4\n';

test('moves are read, and written back the same', () => {
  const inputs = notation.readMoves(deal, CLEAN);
  expect(inputs.map(({ card, to }) => `${card} ${to}`)).toEqual([
    '3D cell-0',
    '2C cell-1',
    'AC foundation-C',
    'TC cell-3',
  ]);
  expect(notation.writeMoves(deal, inputs)).toBe(CLEAN);
  expect(notation.writeBoard(deal).split('\n')[0]).toBe('1: JD KD 2S 4C 3S 6D 6S');
});

test('moves as people type them are the same moves', () => {
  const typed = '\uFEFF“3d : Cell1”,\r\n2♣️:cell2;\u00A0AC:HOME\t10c：cell4';
  expect(notation.readMoves(deal, typed)).toEqual(notation.readMoves(deal, CLEAN));
});

test('titles and comments are passed over', () => {
  expect(notation.readMoves(deal, `Deal 1, so far\n${CLEAN}// stuck here`)).toEqual(
    notation.readMoves(deal, CLEAN),
  );
});

test.each([
  [' ', 'there are no moves in it'],
  ['3D:cell1 2C', 'move 2, "2C": it is not a move'],
  ['3D:0', 'move 1, "3D:0": it is not a move'],
  ['3D:1', 'move 1, "3D:1": a card must lie on the next rank up'],
  ['draw', 'move 1, "draw": there is nothing left to draw'],
  ['x'.repeat(50_001), 'longer than the limit of 50000 characters'],
])('bad moves are refused with the cause: %#', (text, cause) => {
  expect(() => notation.readMoves(deal, text)).toThrow(cause);
});

const spider = laidBy(rulesOf('spider-4'), { 0: '7H', 1: '7H2', 2: '8S', 3: '7C 2C', 4: '7C2' });
const pyramid = laidBy(rulesOf('pyramid'), {
  'place-0': '5C',
  'place-21': '9D',
  'place-22': 'KS',
  'place-23': '4H',
  stock: 'AD | QC',
});
const yukon = laidBy(rulesOf('yukon', { pack: { copies: 2 }, stock: { to: 'waste' } }), {
  0: '7H 2C 7H2',
  1: '8S',
});

test.each([
  ['like cards are told apart by their piles', spider, '7H@2:3', ['7H2 column-2']],
  ['but only if both could move', spider, '7C:3', ['7C2 column-2']],
  ['those of one pile are counted from the top', yukon, '7H@1.2:2', ['7H column-1']],
  [
    'a pair is its two cards',
    pyramid,
    '9D:4H KS:home draw QC:AD',
    ['9D place-23', 'KS foundation', 'draw', 'QC stock'],
  ],
])('%s', (_, position, text, moves) => {
  const inputs = notation.readMoves(position, text);
  expect(inputs.map(({ kind, card, to }) => (card ? `${card} ${to}` : kind))).toEqual(moves);
  expect(notation.writeMoves(position, inputs)).toBe(`${text}\n`);
});

test('a move that could be either of two is refused, not guessed', () => {
  expect(() => notation.readMoves(spider, '7H:3')).toThrow('"7H:3": it could be more than one move');
});
