import { expect, test } from 'vitest';
import { BUILT_IN } from '../../../kits/cards/built-in/index.ts';
import { refuse } from '../../../kits/cards/refuse.ts';
import { cardsOf } from '../../../kits/cards/rule-file/rule-file.ts';
import { dealtPosition, ruled } from '../../../kits/cards/ruled.ts';
import { advice } from '../coach/advice.ts';
import { appearanceOf } from '../look/appearance.ts';
import { nowhereToGo, refusalWords } from './refusals.ts';
import { beforeSuitsLeave } from '../look/timing.ts';
import { moveReport } from './names.ts';

/** A deal in which some piles have been given other face-up cards, and the rest show none of those. */
function rigged(id, faces) {
  const rules = BUILT_IN.get(id);
  const position = dealtPosition(rules, cardsOf(rules.pack));
  const placed = Object.values(faces).join(' ').split(' ');
  for (const pile of position.piles) {
    pile.down = pile.down.filter((card) => !placed.includes(card));
    pile.up = faces[pile.name]?.split(' ') ?? pile.up.filter((card) => !placed.includes(card));
  }
  return position;
}

const move = (card, to) => ({ kind: 'move', card, to });

function whyNot(position, input) {
  return refusalWords(position.scene(), refuse(ruled, position.scene(), input), input);
}

test('pairs are refused, advised and reported in their own terms', () => {
  const position = rigged('pyramid', {
    'place-15': 'KS',
    'place-21': '9S',
    'place-22': '4S',
    'place-23': 'QS',
  });
  expect(whyNot(position, move('9S', 'place-23'))).toBe('9 and 12 make 21. A pair must make 13.');
  expect(nowhereToGo(position.scene(), 'QS')).toBe('The queen of spades needs an ace, and none is free.');
  expect(advice(ruled, position.scene(), move('9S', 'place-22'))).toMatch(
    /^Pair the 9 of spades with the 4 of spades\. That frees the king of spades/,
  );
  position.apply(move('9S', 'place-22'));
  expect(moveReport(position.scene())).toMatch(
    /^paired the 9 of spades with the 4 of spades, freed the king of spades/,
  );
});

test.each([
  ['tripeaks', 'KS', 'Only an ace or a queen can go on the king of spades.'],
  ['golf', 'KS', 'Only a queen can go on the king of spades.'],
  ['black-hole', '9S', 'Only an 8 or a 10 can go on the 9 of spades.'],
])('in %s, a card that does not fit the %s is told what would', (id, top, words) => {
  expect(nowhereToGo(rigged(id, { foundation: top }).scene(), '5H')).toBe(words);
});

test('a suit is shown whole on its column before it leaves', () => {
  const run = 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S';
  const position = rigged('spider-2', { 'column-8': run, 'column-9': 'AS', 'column-7': '9H 8S2' });
  expect(whyNot(position, move('9H', 'column-9'))).toBe('Only a run in one suit can move together.');
  expect(advice(ruled, position.scene(), move('AS', 'column-8'))).toBe(
    'Move the ace of spades onto the 2 of spades, in column 9. That finishes a suit.',
  );
  const hidden = position.piles.find(({ name }) => name === 'column-8').down.length;
  position.apply(move('AS', 'column-8'));
  expect(moveReport(position.scene())).toContain('finished a suit of spades');
  const { piles } = beforeSuitsLeave(position.scene());
  expect(piles).toContainEqual({ name: 'column-8', down: hidden, up: `${run} AS`.split(' ') });
  expect(piles).toContainEqual({ name: 'foundation-S', down: 0, up: [] });
});

test('a felt or a back that this release lacks gives way to the usual one', () => {
  const stored = { felt: 'constructor', back: 'waves', print: 'huge' };
  expect(appearanceOf({ read: (name) => stored[name] })).toEqual({
    felt: 'green',
    back: 'waves',
    print: 'usual',
  });
});
