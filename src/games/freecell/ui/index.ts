import type { Input } from '../../../kits/cards/moves.ts';
import type { Scene } from '../../../kits/cards/patience.ts';
import { cardTableUi } from '../../../ui/cards/index.ts';
import { SOURCE_NAMES } from '../../../ui/cards/look/words.ts';
import type { GameUi } from '../../../ui/contract.ts';
import { exactTime } from '../../../ui/words.ts';
import { writeBoard } from '../formats/board.ts';
import type { Level } from '../level.ts';
import { freecell, type FreeCellTerms } from '../rules/index.ts';
import { parseSetup } from '../rules/setup.ts';
import { chooser } from './chooser.tsx';
import { guide } from './guide.ts';

const TABLES: Readonly<Record<string, { name: string; detail: string }>> = {
  easy: { name: SOURCE_NAMES.easy, detail: 'can be won' },
  medium: { name: SOURCE_NAMES.medium, detail: 'can be won' },
  hard: { name: SOURCE_NAMES.hard, detail: 'can be won' },
  shuffled: { name: SOURCE_NAMES.shuffled, detail: 'any of the first million deals' },
  numbered: { name: 'Numbered', detail: 'deals of your choice' },
  own: { name: 'Custom', detail: 'a board of your own' },
};

export const ui: GameUi<Level, Input, Scene<FreeCellTerms>> = {
  ...cardTableUi({
    patience: freecell,
    exampleMoves: '5a 5b 5h b2 13v2',
    caption: ({ terms: { number } }) => (number === null ? '' : `Deal ${number}`),
    writePosition: writeBoard,
  }),
  guide,
  chooser,
  describe: (table, setup) =>
    table === 'numbered' && setup
      ? { name: `Deal ${parseSetup(setup).number}`, detail: '' }
      : (TABLES[table] ?? { name: table, detail: '' }),
  brief: ({ ms }) => exactTime(ms),
};
