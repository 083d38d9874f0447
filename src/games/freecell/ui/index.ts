import { t } from '../../../core/language.ts';
import type { Input } from '../../../kits/cards/moves.ts';
import type { Scene } from '../../../kits/cards/patience.ts';
import { cardTableUi } from '../../../ui/cards/index.ts';
import { SOURCE_NAMES } from '../../../ui/cards/words/names.ts';
import type { GameUi } from '../../../ui/contract.ts';
import { exactTime } from '../../../ui/words.ts';
import { writeBoard } from '../formats/board.ts';
import type { Level } from '../level.ts';
import { freecell, type FreeCellTerms } from '../rules/index.ts';
import { parseSetup } from '../rules/setup.ts';
import { chooser } from './chooser.tsx';
import { guide } from './guide.ts';

const TABLES: Readonly<Record<string, { name: string; detail: string }>> = {
  easy: { name: SOURCE_NAMES.easy, detail: t('can be won') },
  medium: { name: SOURCE_NAMES.medium, detail: t('can be won') },
  hard: { name: SOURCE_NAMES.hard, detail: t('can be won') },
  shuffled: { name: SOURCE_NAMES.shuffled, detail: t('any of the first million deals') },
  numbered: { name: t('Numbered'), detail: t('deals of your choice') },
  own: { name: t('Custom'), detail: t('a board of your own') },
};

export const ui: GameUi<Level, Input, Scene<FreeCellTerms>> = {
  ...cardTableUi({
    patience: freecell,
    exampleMoves: '5a 5b 5h b2 13v2',
    caption: ({ terms: { number } }) => (number === null ? '' : t('Deal {number}', { number })),
    writePosition: writeBoard,
  }),
  guide,
  chooser,
  describe: (table, setup) =>
    table === 'numbered' && setup
      ? { name: t('Deal {number}', { number: parseSetup(setup).number! }), detail: '' }
      : (TABLES[table] ?? { name: table, detail: '' }),
  brief: ({ ms }) => exactTime(ms),
};
