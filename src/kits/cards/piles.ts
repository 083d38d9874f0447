import { type Card, COPIES, type Copy, type Suit, suitOf, SUITS } from './card.ts';
import type { RuleFile } from './rule-file/rule-file.ts';

export type PileKind = 'stock' | 'waste' | 'foundation' | 'column' | 'cell' | 'reserve' | 'place';
/**
 * Columns, cells and the places of a shape count from 0. Each suit has its own foundations, so an ace cannot slide
 * between them: `foundation-S`, `foundation-S2`. Plain `foundation` is the one pile, or where pairs go.
 */
export type PileName =
  | 'stock'
  | 'waste'
  | 'reserve'
  | 'foundation'
  | `foundation-${Suit}${Copy}`
  | `column-${number}`
  | `cell-${number}`
  | `place-${number}`;

/** Face-up cards lie on face-down ones. In both lists the top card is the last. */
export type Pile = { readonly name: PileName; down: Card[]; up: Card[] };

/** A pile as the player sees it: the face-down cards are only counted. */
export type SeenPile = { readonly name: PileName; readonly down: number; readonly up: readonly Card[] };

/** What either form of a pile shows. */
export type Faces = Pick<SeenPile, 'name' | 'up'>;

export function isPileName(value: unknown): value is PileName {
  return (
    typeof value === 'string' &&
    /^(stock|waste|reserve|foundation(-[CDHS][2-8]?)?|(column|cell)-1?\d|place-(10|[1-9])?\d)$/.test(value)
  );
}

export function kindOf(name: PileName): PileKind {
  if (name === 'stock' || name === 'waste' || name === 'reserve') return name;
  if (name.startsWith('place')) return 'place';
  return name.startsWith('column') ? 'column' : name.startsWith('cell') ? 'cell' : 'foundation';
}

/** Of a column, a cell or a place. */
export function numberOf(name: PileName): number {
  return Number(name.slice(name.indexOf('-') + 1));
}

export function pilesOfKind<P extends Faces>(piles: readonly P[], kind: PileKind): P[] {
  return piles.filter(({ name }) => kindOf(name) === kind);
}

export function pileNamed<P extends Faces>(piles: readonly P[], name: PileName): P | undefined {
  return piles.find((pile) => pile.name === name);
}

/** The pile in which a card lies face up. */
export function pileShowing<P extends Faces>(piles: readonly P[], card: Card): P | undefined {
  return piles.find(({ up }) => up.includes(card));
}

export function isEmpty({ down, up }: SeenPile): boolean {
  return down === 0 && up.length === 0;
}

/** Copies count from 0. */
export function foundationOf(suit: Suit, copy: number): PileName {
  return `foundation-${suit}${COPIES[copy]!}`;
}

/** Undefined for any pile but a foundation of one suit. */
export function suitOfFoundation(name: PileName): Suit | undefined {
  return SUITS.find((suit) => suit === name.charAt('foundation-'.length));
}

/** The first foundation of a card's suit. Where there may be others, see `homeFor`. */
export function homeOf(card: Card): PileName {
  return `foundation-${suitOf(card)}`;
}

/** How many cards of a suit are home. */
export function heightOf(piles: readonly Faces[], suit: Suit): number {
  return pileNamed(piles, `foundation-${suit}`)?.up.length ?? 0;
}

export function cardsHome(piles: readonly Faces[]): number {
  return pilesOfKind(piles, 'foundation').reduce((count, { up }) => count + up.length, 0);
}

/** How many cards must still go home for a win of this kind. */
export function cardsToGo(piles: readonly SeenPile[], win: RuleFile['win']): number {
  const mayStay: PileKind[] = win === 'all-home' ? ['foundation'] : ['foundation', 'stock', 'waste'];
  return piles.reduce(
    (count, { name, down, up }) => count + (mayStay.includes(kindOf(name)) ? 0 : down + up.length),
    0,
  );
}
