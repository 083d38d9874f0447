import { t } from '../../../core/language.ts';
import { TABLE_GUIDE, tableKeys } from '../../../ui/cards/words/guide.ts';
import type { Guide } from '../../../ui/contract.ts';

export const guide: Guide = {
  aim: t('Build all four foundations, from ace to king.'),
  rules: [
    t('Seven columns hold one to seven cards, with the last face up. The other 24 are the stock.'),
    t(
      'Columns build down in alternating colours: a red 6 goes on a black 7. Any face-up card can move, with all that lies on it.',
    ),
    t('A card that is uncovered turns up by itself. Only a king can fill a gap.'),
    t(
      'Draw one card at a time, or three. Only the top card of the waste can be played. An empty stock takes the waste back, in order.',
    ),
    t('A card can come back from a foundation.'),
    t(
      'Standard scoring: 10 for a card home, 5 for turning a card up, 5 for a card from the waste to a column, and −15 for taking one back. Each pass after the first costs 100 in draw one; each after the third costs 20 in draw three. The score never goes below 0.',
    ),
    t(
      'Timed scoring also costs 2 every ten seconds. A win that took over 30 seconds earns 700,000 divided by its seconds.',
    ),
    t(
      'Vegas scoring: a deal costs $52, and each card home pays $5. You get one pass in draw one, and three in draw three. No real money is involved.',
    ),
  ],
  glossary: [
    [t('Stock'), t('The face-down cards that have not been drawn.')],
    [t('Waste'), t('The drawn cards. Its fan is the part that shows.')],
    [t('Pass'), t('One trip through the stock.')],
    ...TABLE_GUIDE.glossary,
  ],
  mouse: [[t('Click the stock'), t('Draw')], ...TABLE_GUIDE.mouse],
  touch: [[t('Tap the stock'), t('Draw')], ...TABLE_GUIDE.touch],
  keys: tableKeys(true),
};
