import { describe, expect, test } from 'vitest';
import { facesOf, laid, play } from '../../../../tests/support/cards.ts';
import { readReferenceLines } from '../../../../tests/support/reference.ts';
import { bestPlace, isDead, targetsOf } from '../../../kits/cards/choices.ts';
import { Position } from '../../../kits/cards/position.ts';
import { freecell } from './index.ts';
import { numberedBoard } from './setup.ts';

const setup = { ...numberedBoard(1), number: 1, source: 'chosen' };
const table = (piles) => laid(freecell, setup, piles);
const FULL = ['KS', 'KH', 'KD', 'KC'];
/** Fills columns with cards that take nothing and go nowhere. */
const blocked = (count) => ['2C', '2D', '2H', '2S', '2C', '2D', '2H', '2S'].slice(0, count);

test('a deal is eight face-up columns and four empty cells', () => {
  const { piles } = Position.dealt(freecell, setup).scene();
  expect(piles.map(({ down, up }) => `${down}/${up.length}`).join(' ')).toBe(
    '0/0 0/0 0/0 0/0 0/0 0/0 0/0 0/0 0/7 0/7 0/7 0/7 0/6 0/6 0/6 0/6',
  );
  expect(
    piles
      .slice(8)
      .map(({ up }) => up[0])
      .join(' '),
  ).toBe('JD 2D 9H JC 5D 7H 7C 5H');
});

test('deals carry Microsoft’s numbers, in all three bands up to 8,589,934,591', (context) => {
  const deals = readReferenceLines(context, 'cards/freecell-deals.jsonl');
  expect(Math.max(...deals.map(({ deal }) => deal))).toBe(8_589_934_591);
  for (const { deal, columns } of deals)
    expect(numberedBoard(deal).columns.map((cards) => cards.join(' '))).toEqual(columns);
});

test.each([
  ['6H 1', undefined],
  ['6H 2', 'same-colour'],
  ['6H 3', 'not-next-down'],
  ['6H 7', undefined],
  ['6H cell-1', undefined],
  ['6H cell-0', 'cell-full'],
  ['6H home', 'not-next-up'],
  ['AS foundation-C', 'wrong-suit'],
  ['9C 7', 'not-a-run'],
  ['4D cell-1', 'one-at-a-time'],
  ['AH 7', 'stays-home'],
  ['6H waste', 'no-such-pile'],
  ['draw', 'stock-empty'],
])(
  'columns build down in alternating colours, any card fills a gap, and home is for good: %s',
  (move, refusal) => {
    const position = table({
      columns: ['9C 6H', '7S', '7D', '8C', 'AS', '4D 3S'],
      cells: ['QS'],
      home: [0, 0, 1, 0],
    });
    expect(play(position, move)).toBe(refusal);
  },
);

describe('a run moves at once if it could move singly', () => {
  const RUN = 'QH JS TH 9S 8H 7S 6H 5S 4H 3S'.split(' ');

  function longest(freeCells, gaps, intoGap) {
    const lengths = RUN.map((_, index) => index + 1).filter((length) => {
      const columns = [RUN.slice(0, length).join(' '), 'KS', ...blocked(6 - gaps)];
      return play(table({ columns, cells: FULL.slice(freeCells) }), `QH ${intoGap ? 7 : 1}`) === undefined;
    });
    return Math.max(...lengths);
  }

  test.each([
    [0, 0, false, 1],
    [4, 0, false, 5],
    [1, 2, false, 8],
    [1, 2, true, 4],
    [0, 1, false, 2],
    [0, 1, true, 1],
  ])('with %i cells and %i gaps (into a gap: %s), %i cards', (cells, gaps, intoGap, cards) => {
    expect(longest(cells, gaps, intoGap)).toBe(cards);
  });

  test.each(['QH', 'JS', 'TH'])('into a gap, the player picks the length by taking the %s', (card) => {
    const position = table({ columns: ['QH JS TH'] });
    play(position, `${card} 1`);
    expect(facesOf(position, 'column-1')).toBe('QH JS TH'.slice('QH JS TH'.indexOf(card)));
  });
});

test.each([
  ['both cards that could lie on it are home', [4, 4, 0, 4], '5D', true],
  ['what could lie on it can go home instead', [3, 4, 2, 3], '5D', true],
  ['a black four may need it, and a red three that four', [3, 4, 1, 3], '5D', false],
  ['a black three may need the four that needs it', [2, 4, 4, 4], '5D', false],
  ['it is a two', [0, 1, 0, 0], '2D', true],
])('auto-play: %s', (_why, home, card, goes) => {
  const position = table({ columns: [`${card} KS`], home });
  play(position, 'KS cell-0', true);
  expect(facesOf(position, 'column-0')).toBe(goes ? '' : card);
});

test('auto-finish is offered when no card lies on a lower rank, and four full foundations win', () => {
  const position = table({ columns: ['KC KD QC', 'QD KH', 'KS QS QH'], home: [11, 11, 11, 11] });
  expect(play(position, 'finish')).toBe('win-not-certain');
  expect(play(position, 'KH cell-0')).toBeUndefined();
  expect(position.outcome()).toBeUndefined();
  expect(play(position, 'finish')).toBeUndefined();
  expect(position.steps.map(({ card }) => card).join(' ')).toBe('QC QD QH QS KC KD KH KS');
  expect([position.outcome(), position.moves]).toEqual([{ winners: [0], score: 0 }, 9]);
});

test.each([
  [
    'home when that is safe, though a column would take it',
    { columns: ['2D', '3S'], home: [0, 1, 0, 0] },
    '2D',
    'foundation-D',
  ],
  ['onto a card when home is not safe', { columns: ['5D', '6S'], home: [0, 4, 0, 0] }, '5D', 'column-1'],
  ['home when no card takes it', { columns: ['KS 5D'], home: [0, 4, 0, 0] }, '5D', 'foundation-D'],
  ['to the next fitting column on the right', { columns: ['6S', '6C 5D', '9H', '6S'] }, '5D', 'column-3'],
  ['into a gap before a cell', { columns: ['KS 5D'] }, '5D', 'column-1'],
  ['to a cell, not from one gap to another', { columns: ['5D'], cells: ['KS'] }, '5D', 'cell-1'],
  ['nowhere, not from one cell to another', { columns: blocked(8), cells: ['KS'] }, 'KS', undefined],
])('a tap sends a card %s', (_where, piles, card, place) => {
  expect(bestPlace(freecell, table(piles).scene(), card)).toBe(place);
});

test('the targets that light up are the legal ones', () => {
  const scene = table({
    columns: ['5D', '6S', '6H', ...blocked(4)],
    cells: FULL.slice(1),
    home: [0, 4, 0, 0],
  }).scene();
  expect(targetsOf(freecell, scene, '5D')).toEqual(['column-1', 'column-7', 'cell-3', 'foundation-D']);
});

test('a game is dead when its only moves go round in circles', () => {
  const columns = ['AS 9C 8D', 'AC 9S', 'AD 3C', 'AH 3S', '5C', '5S', 'JC', 'JS'];
  expect(isDead(freecell, table({ columns, cells: FULL }).scene())).toBe(true);
  expect(isDead(freecell, table({ columns, cells: FULL.slice(1) }).scene())).toBe(false);
});

test.each([
  [{ number: 2 }, 'not the cards of deal 2'],
  [{ number: 8_589_934_592 }, 'from 1 to 8589934591'],
  [{ number: null, cells: ['JD', null, null, null] }, 'JD is there more than once'],
  [
    { number: null, columns: setup.columns.with(0, setup.columns[0].with(0, 'KD')) },
    'KD is there more than once, and JD is missing',
  ],
])('a setup is one whole deck, and a numbered one is that deal: %#', (change, fault) => {
  expect(() => freecell.parseSetup({ ...setup, ...change })).toThrow(fault);
});
