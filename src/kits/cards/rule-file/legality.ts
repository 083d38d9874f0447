// Which moves a file of rules allows. Recordings depend on every answer.
import { type Card, isRed, rankOf, suitOf } from '../card.ts';
import type { Attempt, Refusal } from '../moves.ts';
import type { Scene } from '../patience.ts';
import {
  isEmpty,
  kindOf,
  numberOf,
  pileNamed,
  pilesOfKind,
  type SeenPile,
  suitOfFoundation,
} from '../piles.ts';
import type { Build, Columns, Order, RuleFile } from './rule-file.ts';
import { placesOf } from './shape.ts';

export function refuseAttempt(
  rules: RuleFile,
  { piles, terms }: Scene,
  attempt: Attempt,
): Refusal | undefined {
  const { cards, to } = attempt;
  const stuck = refuseTaking(rules, piles, attempt);
  if (stuck) return stuck;
  const kind = kindOf(to.name);
  if (kind === 'foundation') return refuseFoundation(rules, terms.firstRank ?? 1, attempt);

  const { foundations, tableau } = rules;
  const partner = to.up.at(-1);
  if (foundations.kind === 'pairs' && partner) {
    if (isCovered(rules, piles, to)) return 'card-not-free';
    return isPair(foundations.total, cards[0], partner) ? undefined : 'not-a-pair';
  }
  if (kind === 'cell') return cards.length > 1 ? 'one-at-a-time' : isEmpty(to) ? undefined : 'cell-full';
  return kind === 'column' && tableau.kind === 'columns'
    ? refuseColumn(rules, tableau, piles, attempt)
    : 'takes-no-cards';
}

function refuseTaking(
  rules: RuleFile,
  piles: readonly SeenPile[],
  { cards, from }: Attempt,
): Refusal | undefined {
  const { foundations, tableau, pack } = rules;
  const kind = kindOf(from.name);
  if (kind === 'foundation' && !(foundations.kind === 'suits' && foundations.comeBack)) return 'stays-home';
  if (cards.length === 1) return isCovered(rules, piles, from) ? 'card-not-free' : undefined;

  const build = kind === 'column' && tableau.kind === 'columns' ? tableau.build : null;
  if (!build || build.groups === 'one-card') return 'card-not-free';
  if (build.groups === 'any') return undefined;
  const together: Build = build.groups === 'suit-run' ? { ...build, suit: 'same-suit' } : build;
  const isRun = cards.every(
    (card, index) => index === 0 || !refuseBuilding(together, pack.ranks, card, cards[index - 1]!),
  );
  return isRun ? undefined : 'not-a-run';
}

/** Whether a pile is a place of a shape on which other cards still lie. */
export function isCovered(
  { tableau }: RuleFile,
  piles: readonly SeenPile[],
  { name }: Pick<SeenPile, 'name'>,
): boolean {
  if (tableau.kind !== 'shape' || kindOf(name) !== 'place') return false;
  return placesOf(tableau)[numberOf(name)]!.coveredBy.some(
    (place) => !isEmpty(pileNamed(piles, `place-${place}`)!),
  );
}

function refuseFoundation(
  { foundations, pack }: RuleFile,
  firstRank: number,
  { cards, from, to }: Attempt,
): Refusal | undefined {
  if (foundations.kind === 'whole-suits') return 'whole-suits-only';
  if (cards.length > 1) return 'one-at-a-time';
  const [card] = cards;
  if (foundations.kind === 'pairs') return rankOf(card) === foundations.total ? undefined : 'needs-a-partner';
  if (foundations.kind === 'one-pile')
    return isNext(foundations, pack.ranks, card, to.up.at(-1)!) ? undefined : 'not-next-rank';
  if (suitOfFoundation(to.name) !== suitOf(card)) return 'wrong-suit';
  // Or it could slide between the two foundations of its suit, and score each time.
  if (kindOf(from.name) === 'foundation') return 'same-pile';
  return heightAtHome(card, firstRank, pack.ranks) === to.up.length + 1 ? undefined : 'not-next-up';
}

function refuseColumn(
  { pack }: RuleFile,
  { build, spaces }: Columns,
  piles: readonly SeenPile[],
  { cards, from, to }: Attempt,
): Refusal | undefined {
  const under = to.up.at(-1);
  if (under) {
    const misfit = build ? refuseBuilding(build, pack.ranks, cards[0], under) : 'takes-no-cards';
    if (misfit) return misfit;
  } else {
    if (spaces === 'none') return 'space-stays-empty';
    if (spaces === 'kings' && rankOf(cards[0]) !== pack.ranks) return 'kings-only';
    if (spaces === 'waste' && from.name !== 'waste') return 'waste-only';
  }
  if (build?.groups !== 'run-by-cells') return undefined;

  // As many cards as could move one by one. Each space that takes any card doubles that, but the target cannot.
  const cells = pilesOfKind(piles, 'cell').filter(isEmpty).length;
  const gaps =
    spaces === 'any' ? pilesOfKind(piles, 'column').filter((pile) => pile !== to && isEmpty(pile)) : [];
  return cards.length > (cells + 1) << gaps.length ? 'run-too-long' : undefined;
}

/** Why a card may not lie on another in a column, in a pack of so many ranks. */
export function refuseBuilding(build: Build, ranks: number, card: Card, under: Card): Refusal | undefined {
  if (!isNext(build, ranks, card, under))
    return build.direction === 'down' ? 'not-next-down' : 'not-next-rank';
  const isSameSuit = suitOf(card) === suitOf(under);
  const isSameColour = isRed(suitOf(card)) === isRed(suitOf(under));
  if (build.suit === 'same-suit' && !isSameSuit) return 'other-suit';
  if (build.suit === 'other-suit' && isSameSuit) return 'same-suit';
  if (build.suit === 'same-colour' && !isSameColour) return 'other-colour';
  return build.suit === 'alternate-colours' && isSameColour ? 'same-colour' : undefined;
}

/** Whether a card's rank may follow another's. */
export function isNext({ direction, wrap }: Order, ranks: number, card: Card, under: Card): boolean {
  const isOneAbove = (high: Card, low: Card): boolean =>
    rankOf(high) - rankOf(low) === 1 || (wrap && rankOf(high) === 1 && rankOf(low) === ranks);
  return (direction !== 'up' && isOneAbove(under, card)) || (direction !== 'down' && isOneAbove(card, under));
}

export function isPair(total: number | 'same-rank', card: Card, other: Card): boolean {
  return total === 'same-rank' ? rankOf(card) === rankOf(other) : rankOf(card) + rankOf(other) === total;
}

/** A card's place on its suit's foundation, from 1. */
export function heightAtHome(card: Card, firstRank: number, ranks: number): number {
  return ((rankOf(card) - firstRank + ranks) % ranks) + 1;
}

/** The king of a whole suit that lies in order on top of these cards, if one does. */
export function wholeSuitOn(cards: readonly Card[], ranks: number): Card | undefined {
  const top = cards.slice(-ranks);
  const isWhole = top.every(
    (card, depth) => rankOf(card) === ranks - depth && suitOf(card) === suitOf(top[0]!),
  );
  return top.length === ranks && isWhole ? top[0] : undefined;
}
