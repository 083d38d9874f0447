// The usual building, with one pack: down in alternating colours, and home from the ace.
import { type Card, DECK, isRed, KING, rankOf, SUITS, suitOf } from './card.ts';
import type { Attempt, Refusal } from './moves.ts';
import { cardsHome, type Faces, heightOf, homeOf } from './piles.ts';
import { refuseBuilding as refuseBuildingBy } from './rule-file/legality.ts';
import type { Build } from './rule-file/rule-file.ts';

const USUAL: Build = { suit: 'alternate-colours', direction: 'down', wrap: false, groups: 'run' };

/** Columns build down in alternating colours. */
export function refuseBuilding(card: Card, under: Card): Refusal | undefined {
  return refuseBuildingBy(USUAL, KING, card, under);
}

export function isRun(cards: readonly Card[]): boolean {
  return cards.every((card, index) => index === 0 || !refuseBuilding(card, cards[index - 1]!));
}

/** Foundations build up by suit from the ace, a card at a time. */
export function refuseHome({ cards, to }: Attempt): Refusal | undefined {
  if (cards.length > 1) return 'one-at-a-time';
  if (to.name !== homeOf(cards[0])) return 'wrong-suit';
  return rankOf(cards[0]) === to.up.length + 1 ? undefined : 'not-next-up';
}

export function isAllHome({ piles }: { readonly piles: readonly Faces[] }): boolean {
  return cardsHome(piles) === DECK.length;
}

/** Both cards that could lie on this one are home. That is safe only where they cannot come back. */
export function holdsNothing(piles: readonly Faces[], card: Card): boolean {
  return lowestOpposite(piles, card) >= rankOf(card) - 1;
}

/** Whatever could lie on this card, or on those, can go home instead. That is safe even where cards come back. */
export function isNeverNeeded(piles: readonly Faces[], card: Card): boolean {
  const suit = suitOf(card);
  const sibling = SUITS.find((other) => other !== suit && isRed(other) === isRed(suit))!;
  return lowestOpposite(piles, card) >= rankOf(card) - 2 && heightOf(piles, sibling) >= rankOf(card) - 3;
}

function lowestOpposite(piles: readonly Faces[], card: Card): number {
  const opposite = SUITS.filter((suit) => isRed(suit) !== isRed(suitOf(card)));
  return Math.min(...opposite.map((suit) => heightOf(piles, suit)));
}
