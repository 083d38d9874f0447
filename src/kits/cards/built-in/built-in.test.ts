// Each game beside its usual rules, as books give them.
import { describe, expect, test } from 'vitest';
import { facesOf, play } from '../../../../tests/support/cards.ts';
import { dealOf, laidBy, rulesOf } from '../../../../tests/support/ruled-cards.ts';
import { bestPlace, isDead } from '../choices.ts';
import { progressOf } from '../game.ts';
import { pileNamed, pilesOfKind } from '../piles.ts';
import { ruled } from '../ruled.ts';

const laid = (id, piles, terms) => laidBy(rulesOf(id), piles, terms);
const tried = (position, moves) => play(position.copy(), moves);
const suit = (letter, ranks = 'KQJT98765432A') =>
  ranks
    .split('')
    .map((rank) => rank + letter)
    .join(' ');

describe('Spider', () => {
  const position = laid('spider-4', {
    0: '2C | 8S 7S 6S',
    1: '9H',
    2: '8D 7C',
    3: '9S',
    4: 'AH',
    5: 'KD',
    6: '8S2',
  });

  test.each([
    ['a run in one suit goes on any suit', '8S 1', undefined],
    ['so does a part of one', '7S 6', undefined],
    ['a run of mixed suits does not move', '8D 1', 'not-a-run'],
    ['a card goes only on the next rank up', '6S 1', 'not-next-down'],
    ['no king goes on an ace', 'KD 4', 'not-next-down'],
    ['anything fills a space', '7S 9', undefined],
    ['no single card goes home', 'AH home', 'whole-suits-only'],
    ['a face-down card is not to be had', '2C 9', 'card-not-free'],
  ])('%s', (_, move, refusal) => expect(tried(position, move)).toBe(refusal));

  test('of two like cards, the one that is named moves', () => {
    const after = position.copy();
    play(after, '8S2 1');
    expect([0, 1].map((column) => facesOf(after, `column-${column}`))).toEqual(['8S 7S 6S', '9H 8S2']);
  });

  test('a tap prefers a card of the same suit', () => {
    expect(bestPlace(ruled, position.scene(), '8S')).toBe('column-3');
  });

  test('a deal puts a card on each column from the left, but not while one is empty', () => {
    const columns = Object.fromEntries('A23456789'.split('').map((rank, column) => [column, `${rank}D`]));
    const game = laid('spider-4', { ...columns, 0: 'KD AD', stock: `KC ${suit('H', 'T98765432A')} |` });
    expect(play(game, 'draw')).toBe('fill-spaces-first');
    expect(play(game, 'AD 9, draw')).toBeUndefined();
    expect(['column-0', 'column-9'].map((name) => facesOf(game, name))).toEqual(['KD AH', 'AD TH']);
    expect(pileNamed(game.piles, 'stock').down).toEqual(['KC']);
  });

  test('a finished suit leaves at once for 100 points, and each move costs one of 500', () => {
    const game = laid('spider-2', {
      0: `5H | ${suit('S', 'KQJT987654')}`,
      1: '9H 3S 2S AS',
      'foundation-S': 'KS2',
    });
    play(game, '3S 0');
    expect(facesOf(game, 'foundation-S2')).toBe(suit('S'));
    expect(facesOf(game, 'column-0')).toBe('5H');
    expect(game).toMatchObject({ score: 599, moves: 1, status: 'playing' });
    expect(play(game, 'AS 3')).toBe('stays-home');
  });

  test('thirteen in order stay if their suits are mixed', () => {
    const game = laid('spider-2', { 0: suit('S', 'KQJT98765432'), 1: 'AH' });
    play(game, 'AH 0');
    expect(pileNamed(game.piles, 'column-0').up).toHaveLength(13);
  });

  test('a suit that a deal finishes leaves too', () => {
    const columns = Object.fromEntries(
      '123456789'.split('').map((column) => [column, `${column === '1' ? 'K' : column}H`]),
    );
    const game = laid('spider-2', { ...columns, 0: suit('S', 'KQJT98765432'), stock: 'AS |' });
    play(game, 'draw');
    expect(facesOf(game, 'column-0')).toBe('');
  });

  test('with too few cards to fill the columns, the stock cannot save the game', () => {
    expect(isDead(ruled, laid('spider-1', { 0: 'KS', 1: '5S', stock: '2S |' }).scene())).toBe(true);
  });
});

describe('Pyramid', () => {
  // The last row is places 21 to 27, and place 15 lies under 21 and 22.
  const piles = {
    'place-15': '4C',
    'place-21': '9D',
    'place-22': 'KS',
    'place-23': '4H',
    'place-27': 'QS',
    stock: '2C 3C | AD',
    waste: '9S QH',
  };
  const position = laid('pyramid', piles);

  test.each([
    ['two free cards that make 13 pair', '9D place-23', undefined],
    ['others do not', '9D place-27', 'not-a-pair'],
    ['a king leaves alone', 'KS foundation', undefined],
    ['no other card does', 'QS foundation', 'needs-a-partner'],
    ['a card under one other is still covered', '9D place-23, 4C waste', 'card-not-free'],
    ['it cannot pair even with the card that covers it', 'KS foundation, 9D place-15', 'card-not-free'],
    ['it is free once both have gone', 'KS foundation, 9D place-23, AD waste, 4C waste', undefined],
    ['the stock’s top card pairs with the pyramid', 'QS stock', undefined],
    ['only the waste’s top card is free', '9S place-23', 'card-not-free'],
    ['a space stays empty', '9D place-24', 'takes-no-cards'],
  ])('%s', (_, moves, refusal) => expect(tried(position, moves)).toBe(refusal));

  test('a pair is one move, and the stock then shows its next card', () => {
    const game = position.copy();
    play(game, 'QH stock');
    expect(['foundation', 'stock', 'waste'].map((name) => facesOf(game, name))).toEqual([
      'QH AD',
      '3C',
      '9S',
    ]);
    expect(game.moves).toBe(1);
  });

  test('there are three passes, each in the same order', () => {
    const game = laid('pyramid', { 'place-0': '5C', stock: '2C | AD' });
    for (let pass = 1; pass <= 3; pass++) {
      expect(facesOf(game, 'stock')).toBe('AD');
      expect(play(game, 'draw, draw')).toBeUndefined();
      expect(facesOf(game, 'waste')).toBe('AD 2C');
      expect(play(game, 'draw')).toBe(pass < 3 ? undefined : 'no-passes-left');
    }
    expect(isDead(ruled, game.scene())).toBe(true);
  });

  test.each([
    [1, 50],
    [2, 35],
    [3, 20],
  ])('clearing the pyramid in pass %i wins %i, less the cards left', (pass, points) => {
    const game = Object.assign(laid('pyramid', { 'place-0': '5C', stock: '2C | JD', waste: '8H' }), {
      pass,
      score: -4,
    });
    play(game, '5C waste');
    expect(game).toMatchObject({ status: 'won', score: points - 2 });
    expect(dealOf(rulesOf('pyramid')).score).toBe(-52);
  });
});

describe('TriPeaks', () => {
  // The last row is places 18 to 27. Place 9 lies under 18 and 19, and place 10 under 19 and 20.
  const piles = {
    'place-9': '3D |',
    'place-10': '9C |',
    'place-18': 'AS',
    'place-19': '2H',
    'place-20': 'QD',
    stock: '7C |',
    foundation: 'KC',
  };

  test.each([
    ['an ace goes on a king', 'AS foundation', undefined],
    ['so does a queen', 'QD foundation', undefined],
    ['a two does not', '2H foundation', 'not-next-rank'],
    ['nothing is built on the peaks', 'AS place-19', 'takes-no-cards'],
    ['there is one pass', 'draw, draw', 'stock-empty'],
  ])('%s', (_, moves, refusal) => expect(tried(laid('tripeaks', piles), moves)).toBe(refusal));

  test('a card turns up when both on it have gone, a streak scores 1, 2, 3, and a draw costs 5', () => {
    const game = laid('tripeaks', { ...piles, stock: 'JC |' });
    play(game, 'AS foundation');
    expect(facesOf(game, 'place-9')).toBe('');
    play(game, '2H foundation, 3D foundation');
    expect([game.score, facesOf(game, 'place-10')]).toEqual([6, '']);
    play(game, 'draw, QD foundation');
    expect([game.score, facesOf(game, 'place-10')]).toEqual([2, '9C']);
  });

  test('a peak is worth 15 and the last 30, which wins with cards still in the stock', () => {
    const game = laid('tripeaks', { 'place-0': '5C', 'place-2': '6C', stock: '7C |', foundation: '4D' });
    play(game, '5C foundation');
    expect([game.score, progressOf(game.scene())]).toEqual([16, 1 - 1 / 28]);
    play(game, '6C foundation');
    expect(game).toMatchObject({ status: 'won', score: 16 + 2 + 30 });
  });
});

const CELLS_FULL = { 'cell-0': 'KC', 'cell-1': 'KD', 'cell-2': 'QC' };

test.each([
  ['black-hole', 'a king goes on the ace', { 0: 'KD', foundation: 'AS' }, 'KD foundation', undefined],
  [
    'black-hole',
    'a buried card does not',
    { 0: '2D 9C', foundation: 'AS' },
    '2D foundation',
    'card-not-free',
  ],
  ['black-hole', 'nothing is built', { 0: '5D', 1: '6C', foundation: 'AS' }, '5D 1', 'takes-no-cards'],
  ['black-hole', 'a space stays empty', { 0: '2C 5D', foundation: 'AS' }, '5D 1', 'space-stays-empty'],
  ['golf', 'a queen goes on a king', { 0: 'QD', foundation: 'KS' }, 'QD foundation', undefined],
  ['golf', 'an ace does not', { 0: 'AD', foundation: 'KS' }, 'AD foundation', 'not-next-rank'],
  ['golf', 'nor a king on an ace', { 0: 'KD', foundation: 'AS' }, 'KD foundation', 'not-next-rank'],
  [
    'golf',
    'the stock starts a new run',
    { 0: '5D', stock: '4C |', foundation: 'KS' },
    'draw, 5D foundation',
    undefined,
  ],
  ['eight-off', 'columns build by suit', { 0: '5D', 1: '6S' }, '5D 1', 'other-suit'],
  ['eight-off', 'only a king fills a space', { 0: '2C QD' }, 'QD 1', 'kings-only'],
  ['eight-off', 'the eighth cell takes a card', { 0: '2C QD' }, 'QD cell-7', undefined],
  ['seahaven', 'one free cell moves two cards', { ...CELLS_FULL, 0: '5D 4D', 1: '6D' }, '5D 1', undefined],
  [
    'seahaven',
    'spaces do not help a third',
    { ...CELLS_FULL, 0: '5D 4D 3D', 1: '6D' },
    '5D 1',
    'run-too-long',
  ],
  ['bakers-game', 'spaces do help here', { ...CELLS_FULL, 0: '5D 4D 3D', 1: '6D' }, '5D 1', undefined],
  ['bakers-game', 'colours are not enough', { 0: '5D', 1: '6S' }, '5D 1', 'other-suit'],
  ['beleaguered-castle', 'any suit builds', { 0: '5D', 1: '6H' }, '5D 1', undefined],
  ['beleaguered-castle', 'one card moves at a time', { 0: '5D 4D', 1: '6H' }, '5D 1', 'card-not-free'],
  ['simple-simon', 'a run in one suit moves', { 0: '5D 4D', 1: '6S' }, '5D 1', undefined],
  ['simple-simon', 'a mixed one does not', { 0: '5D 4H', 1: '6S' }, '5D 1', 'not-a-run'],
  ['yukon', 'a card moves with whatever is on it', { 0: '2S | 5D KC 9H', 1: '6S' }, '5D 1', undefined],
  ['yukon', 'colours alternate', { 0: '5D KC', 1: '6H' }, '5D 1', 'same-colour'],
  ['yukon', 'a buried card cannot go home', { 0: 'AD KC' }, 'AD home', 'one-at-a-time'],
  ['yukon', 'only a king fills a space', { 0: '5D KC 9H' }, '9H 1', 'kings-only'],
  ['scorpion', 'a card moves with whatever is on it', { 0: '5D KC 9H', 1: '6D' }, '5D 1', undefined],
  ['scorpion', 'only onto its own suit', { 0: '5D KC 9H', 1: '6H' }, '5D 1', 'other-suit'],
  [
    'scorpion',
    'the last three go to the first three columns',
    { 3: '8C', stock: '7C 2D 3D |' },
    'draw, 7C 3',
    undefined,
  ],
  ['canfield', 'a king goes on an ace', { 0: '3C KD', 1: 'AS' }, 'KD 1', undefined],
  [
    'canfield',
    'three are drawn, and only the third is free',
    { 0: '6S', stock: '5D 2C 5H |' },
    'draw, 5H 0',
    'card-not-free',
  ],
  ['canfield', 'the reserve’s top card is free', { 0: '6S', reserve: '2C | 5D' }, '5D 0', undefined],
  ['canfield', 'with no reserve left, the waste fills a space', { 0: '6S', waste: '9D' }, '9D 1', undefined],
  ['canfield', 'a column does not', { 0: '6S 5D' }, '5D 1', 'waste-only'],
  ['forty-thieves', 'columns build by suit', { 0: '5D', 1: '6H' }, '5D 1', 'other-suit'],
  ['forty-thieves', 'one card moves at a time', { 0: '5D 4D', 1: '6D' }, '5D 1', 'card-not-free'],
  ['forty-thieves', 'there is one pass', { 0: '5D', stock: '9C |' }, 'draw, draw', 'no-passes-left'],
  [
    'forty-thieves',
    'a suit has two foundations',
    { 0: '9C AD2 AD' },
    'AD home, AD2 foundation-D2',
    undefined,
  ],
  ['forty-thieves', 'each takes one ace', { 0: '9C AD2 AD' }, 'AD home, AD2 home', 'not-next-up'],
  ['klondike-3', 'a card comes back from home', { 0: '3S', 'foundation-D': 'AD 2D' }, '2D 0', undefined],
  ['freecell', 'here it does not', { 0: '3S', 'foundation-D': 'AD 2D' }, '2D 0', 'stays-home'],
])('%s: %s', (id, _, piles, moves, refusal) => expect(tried(laid(id, piles), moves)).toBe(refusal));

describe('Canfield', () => {
  test.each([1, 2, 3])('the card that is dealt home sets the first rank: %i', (seed) => {
    const deal = dealOf(rulesOf('canfield'), seed);
    const [first] = pilesOfKind(deal.piles, 'foundation').flatMap(({ up }) => up);
    expect(deal.scene().terms.firstRank).toBe(' A23456789TJQK'.indexOf(first[0]));
  });

  test('foundations go on from the king to the ace', () => {
    const game = laid('canfield', { 0: '9C AD KD QD', 1: 'AS' }, { firstRank: 12 });
    expect(tried(game, 'AS home')).toBe('not-next-up');
    expect(play(game, 'QD home, KD home, AD home')).toBeUndefined();
  });

  test('the reserve fills a space at once, as part of the same move', () => {
    const game = laid('canfield', { 0: '5D', 1: '6S', 2: 'KC', 3: 'KS', reserve: '2C 3C | 9H' });
    play(game, '5D 1');
    expect([facesOf(game, 'column-0'), facesOf(game, 'reserve'), game.moves]).toEqual(['9H', '3C', 1]);
  });
});
