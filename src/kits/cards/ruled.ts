// The one `Patience` of every game that is played from a file of rules.
import * as z from 'zod/mini';
import { boundedList, gameData, parser } from '../../core/parser.ts';
import type { Card } from './card.ts';
import { anyCardSchema, checkWholeDeck } from './deck.ts';
import type { Patience, RuledTerms } from './patience.ts';
import { cardsToGo } from './piles.ts';
import { Position } from './position.ts';
import { firstRankOf, layOut } from './rule-file/dealing.ts';
import { refuseAttempt } from './rule-file/legality.ts';
import { parseRulesIn } from './rule-file/reader.ts';
import { cardsOf, MOST, type RuleFile } from './rule-file/rule-file.ts';
import { isSafe, isWinCertain } from './rule-file/safety.ts';
import { score } from './rule-file/scoring.ts';
import { type Source, SOURCES } from './solving.ts';

/** It holds the rules themselves, so that a recording stands alone. `cards` is the whole pack, in dealing order. */
export type RuledSetup = {
  readonly rules: RuleFile;
  readonly cards: readonly Card[];
  readonly source: Source;
};

export const ruled: Patience<RuledSetup, RuledTerms> = {
  version: 1,
  parseSetup,
  terms({ rules, cards }) {
    const { stock } = rules;
    const { draw, passes } =
      stock?.to === 'waste' ? stock : { draw: stock ? 1 : 0, passes: stock ? 1 : null };
    return { draw, passes, timed: false, ruleFile: rules, firstRank: firstRankOf(rules, cards) };
  },
  lay: ({ rules, cards }) => layOut(rules, cards),
  refuseMove: (scene, attempt) => refuseAttempt(scene.terms.ruleFile, scene, attempt),
  isSafe: (scene, card, from) => isSafe(scene.terms.ruleFile, scene, card, from),
  isWinCertain: (scene) => isWinCertain(scene.terms.ruleFile, scene),
  isWon: ({ terms, piles }) => cardsToGo(piles, terms.ruleFile.win) === 0,
  score,
};

/** The start of a game, from the whole pack in dealing order. */
export function dealtPosition(rules: RuleFile, cards: readonly Card[]): Position<RuledTerms> {
  return Position.dealt(ruled, { rules, cards, source: 'chosen' });
}

const parseOutline = parser(
  z.object({ rules: gameData, cards: boundedList(anyCardSchema, 1, MOST.cards), source: z.enum(SOURCES) }),
);

function parseSetup(raw: unknown): RuledSetup {
  const outline = parseOutline(raw);
  const rules = parseRulesIn(['rules'], outline.rules);
  checkWholeDeck(outline.cards, cardsOf(rules.pack));
  return { ...outline, rules };
}
