import type { Card } from '../card.ts';
import { type Pile, pileNamed } from '../piles.ts';

/**
 * The waste from its bottom, and then the stock in the order of drawing. Neither a draw nor turning the waste over
 * changes that order, so a search need only know which of the cards are left, and how many of those have been `drawn`.
 */
export function talonOf(piles: readonly Pile[]): { readonly cards: Card[]; readonly drawn: number } {
  const waste = pileNamed(piles, 'waste')?.up ?? [];
  const stock = pileNamed(piles, 'stock');
  return { cards: stock ? [...waste, ...stock.up, ...stock.down.toReversed()] : [], drawn: waste.length };
}
