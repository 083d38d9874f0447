// Where a deal puts its cards, by number.
import { type RuleFile, sizeOf } from './rule-file.ts';
import { placesOf } from './shape.ts';

export function cardsInTableau({ tableau }: RuleFile): number {
  return tableau.kind === 'shape'
    ? placesOf(tableau).length
    : tableau.columns.reduce((sum, cards) => sum + cards, 0);
}

/** In the tableau, the cells and the reserve: all that must go in any win. */
export function cardsToClear(rules: RuleFile): number {
  return cardsInTableau(rules) + rules.cells.filled + (rules.reserve?.cards ?? 0);
}

export function cardsStartingHome({ foundations, pack }: RuleFile): number {
  if (foundations.kind !== 'suits') return foundations.kind === 'one-pile' ? 1 : 0;
  return foundations.first === 'dealt' ? 1 : foundations.started ? pack.copies * pack.suits.length : 0;
}

/** Below zero if the pack is too small for the deal. */
export function cardsInStock(rules: RuleFile): number {
  return sizeOf(rules.pack) - cardsToClear(rules) - cardsStartingHome(rules);
}
