import { t } from '../../../core/language.ts';
import { TABLE_GUIDE, tableKeys } from '../../../ui/cards/words/guide.ts';
import type { Guide } from '../../../ui/contract.ts';

export const guide: Guide = {
  ...TABLE_GUIDE,
  aim: t('Build all four foundations, from ace to king.'),
  rules: [
    t('All 52 cards are dealt face up, in eight columns.'),
    t('Columns build down in alternating colours: a red 6 goes on a black 7.'),
    t('Each of the four cells holds any one card. Any card can fill a gap.'),
    t(
      'A run moves at once if it could have moved a card at a time: one card more than there are empty cells, doubled for each gap that you are not moving into.',
    ),
    t('To move part of a run into a gap, take it by the card that should lead.'),
    t('A card that has gone home stays there.'),
    t(
      'Deals have Microsoft’s numbers, from 1 to 8,589,934,591. Of the first 32,000, only 11982 cannot be won.',
    ),
  ],
  glossary: [[t('Cell'), t('A place to park one card.')], ...TABLE_GUIDE.glossary],
  keys: tableKeys(false),
};
