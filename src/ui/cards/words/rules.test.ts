import { expect, test } from 'vitest';
import { randomRules } from '../../../../tests/support/random-rules.ts';
import { seededRandom } from '../../../core/random.ts';
import { BUILT_IN } from '../../../kits/cards/built-in/index.ts';
import { parseRuleFile } from '../../../kits/cards/rule-file/reader.ts';
import { wordsFor, wordsForVariants } from './rules.ts';

const textOf = ({ aim, rules }) => [aim, ...rules].join(' ');
const changed = (id, change) => parseRuleFile({ ...BUILT_IN.get(id), ...change });

/** What any book says of each game, and what it must not say. */
const USUAL = {
  'klondike-3': [
    [
      '7 columns, of 1, 2, 3, 4, 5, 6 and 7 cards',
      'Only the top card of each is face up',
      'one rank higher. Colours must alternate',
      'Only a king can fill',
      'The stock has 24 cards',
      'turns 3 cards',
      'as often as you like',
      'from the ace to the king',
      'can come back',
      'Each card sent home earns 10',
      'Taking a card back costs 15',
      'Turning the waste over after pass 3 or later costs 20',
      'never goes below 0',
    ],
    /cell|reserve/,
  ],
  freecell: [
    [
      '7, 7, 7, 7, 6, 6, 6 and 6 cards. All are face up',
      'There are 4 cells',
      'one more for each free cell',
      'doubles',
      'Any card can fill',
    ],
    /stock|score|deal fills/,
  ],
  'spider-4': [
    [
      '2 packs, or 104 cards',
      '10 columns',
      'of any suit',
      'only if it is all of one suit',
      'from the king down to the ace, leaves',
      'The stock has 50 cards',
      'cannot deal while a column is empty',
      'starts at 500',
      'Each move costs 1',
      'Each suit that leaves earns 100',
    ],
    /waste|foundation/,
  ],
  'spider-1': [['104 cards: spades from the ace to the king. There are 8 of each'], /hearts/],
  pyramid: [
    [
      'Clear the tableau',
      '28 cards in 7 rows',
      'add up to 13',
      'a jack 11, a queen 12',
      'A king leaves alone',
      'The stock has 24 cards',
      'free too',
      '3 times',
      'A win in pass 1 earns 50. A win in pass 2 earns 35. A win in pass 3 earns 20',
    ],
    /face down|column/,
  ],
  tripeaks: [
    [
      '28 cards in 4 rows',
      'face down until then',
      'above or below',
      'Kings and aces meet',
      'The stock has 23 cards',
      'once',
      'earn 1, 2, 3 and so on',
      'Each draw costs 5',
    ],
    /waste|column/,
  ],
  golf: [
    [
      'Clear the columns',
      '7 columns of 5 cards',
      'nothing is built',
      'Kings and aces do not meet',
      'The stock has 16 cards',
    ],
    /waste|score/,
  ],
  'black-hole': [
    ['every card', '17 columns of 3 cards', 'the ace of spades', 'Kings and aces meet'],
    /stock/,
  ],
  'eight-off': [['8 cells', 'fills 4 of them', 'of the same suit', 'Only a king'], /doubles/],
  seahaven: [['10 columns of 5 cards', '4 cells', 'fills 2 of them', 'Only a king'], /doubles/],
  'beleaguered-castle': [
    ['8 columns of 6', 'The aces start there', 'Only one card moves', 'of any suit'],
    /cell|stock/,
  ],
  yukon: [
    ['1, 6, 7, 8, 9, 10 and 11 cards', '0, 1, 2, 3, 4, 5 and 6 of them are face down', 'in order or not'],
    /stock/,
  ],
  scorpion: [
    ['3, 3, 3, 3, 0, 0 and 0 of them are face down', 'The stock has 3 cards', 'same suit'],
    /cannot deal/,
  ],
  canfield: [
    [
      'a pile of 13 cards',
      'fills each empty column at once',
      'One card is dealt home',
      'A king goes on an ace',
      'top card of the waste can fill',
      'The stock has 34 cards',
    ],
    /Nothing goes on/,
  ],
  'forty-thieves': [
    ['2 packs', '10 columns of 4', 'The 8 foundations', 'The stock has 64 cards', 'through the stock once'],
    /A run/,
  ],
};

test.each(Object.entries(USUAL))('the words for %s are its usual rules', (id, [said, unsaid]) => {
  const text = textOf(wordsFor(BUILT_IN.get(id)));
  expect(said.filter((fact) => !text.includes(fact))).toEqual([]);
  expect(text).not.toMatch(unsaid);
});

test('in a short pack the top rank takes the king’s part', () => {
  const text = textOf(wordsFor(changed('klondike-1', { pack: { ranks: 8 } })));
  expect(text).toContain('32 cards: every suit from the ace to the 8');
  expect(text).toContain('Only an 8 can fill');
  expect(text).not.toMatch(/\bking/);
});

test('variants share their rules, and each has its own pack', () => {
  const { rules } = wordsForVariants([
    ['One suit', BUILT_IN.get('spider-1')],
    ['Two suits', BUILT_IN.get('spider-2')],
  ]);
  expect(rules.filter((rule) => rule.includes('104 cards'))).toEqual([
    expect.stringMatching(/^One suit: .*: spades/),
    expect.stringMatching(/^Two suits: .*: hearts and spades/),
  ]);
  expect(rules).toHaveLength(wordsFor(BUILT_IN.get('spider-1')).rules.length + 1);
});

test('any rules make whole sentences', () => {
  const below = seededRandom('words');
  for (let count = 0; count < 100; count++) {
    const words = wordsFor(randomRules(below, 24));
    for (const rule of [words.aim, ...words.rules]) expect(rule).toMatch(/^[A-Z].*\.$/);
    expect(textOf(words)).not.toMatch(
      /undefined|NaN|null|false|Infinity| {2}|(?<!and )\b1 (cards|columns|cells|rows)/,
    );
  }
});
