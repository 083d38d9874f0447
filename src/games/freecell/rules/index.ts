import { holdsNothing, isAllHome, isNeverNeeded } from '../../../kits/cards/building.ts';
import file from '../../../kits/cards/built-in/freecell.json' with { type: 'json' };
import { SUITS, suitOf } from '../../../kits/cards/card.ts';
import type { Patience, Terms } from '../../../kits/cards/patience.ts';
import type { Pile } from '../../../kits/cards/piles.ts';
import { refuseAttempt } from '../../../kits/cards/rule-file/legality.ts';
import { parseRuleFile } from '../../../kits/cards/rule-file/reader.ts';
import { isWinCertain } from '../../../kits/cards/rule-file/safety.ts';
import { foundationUnder, parseSetup, type Setup } from './setup.ts';

export type FreeCellTerms = Terms & { readonly number: number | null };

const RULES = parseRuleFile(file);

export const freecell: Patience<Setup, FreeCellTerms> = {
  version: 1,
  parseSetup,
  terms: ({ number }) => ({ draw: 0, passes: null, timed: false, number }),
  lay: ({ columns, cells, home }) => [
    ...cells.map((card, index): Pile => ({ name: `cell-${index}`, down: [], up: card ? [card] : [] })),
    ...SUITS.map((suit): Pile => {
      const up = home.filter((top) => suitOf(top) === suit).flatMap(foundationUnder);
      return { name: `foundation-${suit}`, down: [], up };
    }),
    ...columns.map((cards, index): Pile => ({ name: `column-${index}`, down: [], up: [...cards] })),
  ],
  refuseMove: (scene, attempt) => refuseAttempt(RULES, scene, attempt),
  isSafe: ({ piles }, card) => holdsNothing(piles, card) || isNeverNeeded(piles, card),
  isWinCertain: (scene) => isWinCertain(RULES, scene),
  isWon: isAllHome,
};
