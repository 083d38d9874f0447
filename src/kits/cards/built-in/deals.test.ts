import { expect, test } from 'vitest';
import { facesOf } from '../../../../tests/support/cards.ts';
import { dealOf, rulesOf } from '../../../../tests/support/ruled-cards.ts';
import { faceOf } from '../card.ts';
import { pilesOfKind } from '../piles.ts';
import { BUILT_IN } from './index.ts';

const times = (count, text) => Array.from({ length: count }, () => text).join(' ');

/** Each pile of a kind as `down+up`, or as its size if it is all face up. */
function counts({ piles }, kind) {
  return pilesOfKind(piles, kind)
    .map(({ down, up }) => (down.length > 0 ? `${down.length}+${up.length}` : up.length))
    .join(' ');
}

const SPIDER = { column: `${times(4, '5+1')} ${times(6, '4+1')}`, stock: '50+0', foundation: times(8, 0) };
const FOUR = times(4, 0);
const KLONDIKE = { column: '1 1+1 2+1 3+1 4+1 5+1 6+1', stock: '24+0', waste: '0', foundation: FOUR };
const FREECELL = { column: '7 7 7 7 6 6 6 6', cell: FOUR, foundation: FOUR };
const DEALS = {
  'spider-1': SPIDER,
  'spider-2': SPIDER,
  'spider-4': SPIDER,
  pyramid: { place: times(28, 1), stock: '23+1', waste: '0', foundation: '0' },
  tripeaks: { place: `${times(18, '1+0')} ${times(10, 1)}`, stock: '23+0', foundation: '1' },
  'black-hole': { column: times(17, 3), foundation: '1' },
  golf: { column: times(7, 5), stock: '16+0', foundation: '1' },
  'eight-off': { column: times(8, 6), cell: '1 1 1 1 0 0 0 0', foundation: FOUR },
  seahaven: { column: times(10, 5), cell: '1 1 0 0', foundation: FOUR },
  'beleaguered-castle': { column: times(8, 6), foundation: '1 1 1 1' },
  'simple-simon': { column: '8 8 8 7 6 5 4 3 2 1', foundation: FOUR },
  yukon: { column: '1 1+5 2+5 3+5 4+5 5+5 6+5', foundation: FOUR },
  scorpion: { column: '3+4 3+4 3+4 3+4 7 7 7', stock: '3+0', foundation: FOUR },
  canfield: {
    column: '1 1 1 1',
    reserve: '12+1',
    stock: '34+0',
    waste: '0',
    foundation: expect.stringMatching(/^(0 )*1( 0)*$/),
  },
  'forty-thieves': { column: times(10, 4), stock: '64+0', waste: '0', foundation: times(8, 0) },
  'klondike-1': KLONDIKE,
  'klondike-3': KLONDIKE,
  freecell: FREECELL,
  'bakers-game': FREECELL,
};

test.each([...BUILT_IN])('%s is dealt as usual, and no card is there twice', (id, rules) => {
  const deal = dealOf(rules);
  const kinds = ['column', 'place', 'stock', 'waste', 'reserve', 'cell', 'foundation'];
  const found = kinds.map((kind) => [kind, counts(deal, kind)]).filter(([, text]) => text !== '');
  expect(Object.fromEntries(found)).toEqual(DEALS[id]);
  const cards = deal.piles.flatMap(({ down, up }) => [...down, ...up]);
  expect(new Set(cards).size).toBe(cards.length);
  expect(new Set(cards.map(faceOf)).size).toBe({ 'spider-1': 13, 'spider-2': 26 }[id] ?? 52);
});

test('the ace of spades starts the black hole, and the aces start the castle’s foundations', () => {
  expect(facesOf(dealOf(rulesOf('black-hole')), 'foundation')).toBe('AS');
  const castle = dealOf(rulesOf('beleaguered-castle'));
  expect('CDHS'.split('').map((letter) => facesOf(castle, `foundation-${letter}`))).toEqual([
    'AC',
    'AD',
    'AH',
    'AS',
  ]);
});
