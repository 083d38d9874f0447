import { isAllHome, isNeverNeeded } from '../../../kits/cards/building.ts';
import file from '../../../kits/cards/built-in/klondike-3.json' with { type: 'json' };
import { SUITS } from '../../../kits/cards/card.ts';
import type { Patience } from '../../../kits/cards/patience.ts';
import type { Pile } from '../../../kits/cards/piles.ts';
import { refuseAttempt } from '../../../kits/cards/rule-file/legality.ts';
import { parseRuleFile } from '../../../kits/cards/rule-file/reader.ts';
import { isWinCertain, reachesEveryCard } from '../../../kits/cards/rule-file/safety.ts';
import { type KlondikeTerms, score } from './scoring.ts';
import { parseSetup, type Setup } from './setup.ts';

/** It says which moves are allowed. The draw, the passes and the scoring are the setup's own. */
const RULES = parseRuleFile(file);

export const klondike: Patience<Setup, KlondikeTerms> = {
  version: 1,
  parseSetup,
  // Vegas allows one pass in draw-one and three in draw-three.
  terms: ({ draw, scoring }) => ({
    draw,
    passes: scoring === 'vegas' ? draw : null,
    timed: scoring === 'timed',
    scoring,
  }),
  lay: ({ columns, stock }) => [
    { name: 'stock', down: stock.toReversed(), up: [] },
    { name: 'waste', down: [], up: [] },
    ...SUITS.map((suit): Pile => ({ name: `foundation-${suit}`, down: [], up: [] })),
    ...columns.map((cards, index): Pile => ({
      name: `column-${index}`,
      down: cards.slice(0, -1),
      up: cards.slice(-1),
    })),
  ],
  refuseMove: (scene, attempt) => refuseAttempt(RULES, scene, attempt),
  // Taking a card from the waste regroups the later draws, which matters unless every card comes round again.
  isSafe: ({ piles, terms }, card, from) =>
    isNeverNeeded(piles, card) && (from !== 'waste' || reachesEveryCard(terms)),
  isWinCertain: (scene) => isWinCertain(RULES, scene),
  isWon: isAllHome,
  score,
};
