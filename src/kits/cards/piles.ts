import { type Card, type Suit, suitOf } from './card.ts';

export type PileKind = 'stock' | 'waste' | 'foundation' | 'column' | 'cell';
/** Columns and cells count from 0. Each suit has its own foundation, so an ace cannot slide between them. */
export type PileName = 'stock' | 'waste' | `foundation-${Suit}` | `column-${number}` | `cell-${number}`;

/** Face-up cards lie on face-down ones. In both lists the top card is the last. */
export type Pile = { readonly name: PileName; down: Card[]; up: Card[] };

/** A pile as the player sees it: the face-down cards are only counted. */
export type SeenPile = { readonly name: PileName; readonly down: number; readonly up: readonly Card[] };

/** What either form of a pile shows. */
export type Faces = Pick<SeenPile, 'name' | 'up'>;

export function isPileName(value: unknown): value is PileName {
  return typeof value === 'string' && /^(stock|waste|foundation-[CDHS]|(column|cell)-1?\d)$/.test(value);
}

export function kindOf(name: PileName): PileKind {
  if (name === 'stock' || name === 'waste') return name;
  return name.startsWith('column') ? 'column' : name.startsWith('cell') ? 'cell' : 'foundation';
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
