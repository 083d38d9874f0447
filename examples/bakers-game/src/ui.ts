// The browser module.
import { patienceUi } from 'pastimery/card-table';
import { bakers } from './rules.ts';

export const ui = patienceUi({
  patience: bakers,
  levels: {
    winnable: { level: 'winnable', name: 'Fair', detail: 'can be won' },
    shuffled: { level: 'shuffled', name: 'Random', detail: 'any shuffle' },
  },
  refusals: { 'wrong-suit': 'A card goes only on its own suit.' },
  guide: {
    aim: 'Build all four foundations, from ace to king.',
    rules: [
      'All 52 cards are dealt face up, in eight columns.',
      'Columns build down by suit: the 6 of hearts goes only on the 7 of hearts.',
      'Each of the four cells holds any one card. Any card can fill a gap.',
      'A run moves at once if it could have moved a card at a time.',
      'A card that has gone home stays there.',
    ],
    glossary: [
      ['Cell', 'A place to park one card.'],
      ['Run', 'Cards of one suit that fall in rank.'],
    ],
  },
});
