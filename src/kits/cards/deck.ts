import * as z from 'zod/mini';
import { BadInput } from '../../core/bad-input.ts';
import { type Below, shuffled } from '../../core/random.ts';
import { type Card, DECK, isCard, isFace } from './card.ts';

const notACard = { error: () => 'should be a card, such as TD' };
/** A card of a single pack. */
export const cardSchema = z.custom<Card>(isFace, notACard);
export const anyCardSchema = z.custom<Card>(isCard, notACard);
export const pileSchema = z.array(cardSchema).check(z.maxLength(DECK.length));

export function shuffledDeck(below: Below): Card[] {
  return shuffled(DECK, below);
}

/** A card typed in place of another is both faults at once, so both are named. */
export function checkWholeDeck(cards: readonly Card[], pack: readonly Card[] = DECK): void {
  const repeated = pack.filter((card) => cards.indexOf(card) !== cards.lastIndexOf(card));
  const missing = pack.filter((card) => !cards.includes(card));
  const strange = cards.filter((card) => !pack.includes(card));
  const faults = [
    repeated.length > 0 && `${listed(repeated)} there more than once`,
    missing.length > 0 && `${listed(missing)} missing`,
    strange.length > 0 && `${listed(strange)} not in the pack`,
  ].filter(Boolean);
  if (faults.length > 0) throw new BadInput(faults.join(', and '));
}

const MOST_NAMED = 6;

function listed(cards: readonly Card[]): string {
  const more = cards.length > MOST_NAMED ? ` and ${cards.length - MOST_NAMED} more` : '';
  return `${cards.slice(0, MOST_NAMED).join(' ')}${more} ${cards.length === 1 ? 'is' : 'are'}`;
}
