import * as z from 'zod/mini';
import { BadInput } from '../../core/bad-input.ts';
import { phrase, type Phrase } from '../../core/language.ts';
import { checked } from '../../core/parser.ts';
import { type Below, shuffled } from '../../core/random.ts';
import { type Card, DECK, isCard, isFace } from './card.ts';

const aCard = phrase('a card, such as TD');
/** A card of a single pack. */
export const cardSchema = checked<Card>(isFace, aCard);
export const anyCardSchema = checked<Card>(isCard, aCard);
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
    repeated.length > 0 &&
      phrase('{cards} {count, plural, one {is} other {are}} there more than once', named(repeated)),
    missing.length > 0 && phrase('{cards} {count, plural, one {is} other {are}} missing', named(missing)),
    strange.length > 0 &&
      phrase('{cards} {count, plural, one {is} other {are}} not in the pack', named(strange)),
  ].filter((fault) => fault !== false);
  if (faults.length > 0)
    throw new BadInput(faults.reduce((first, second) => phrase('{first}, and {second}', { first, second })));
}

const MOST_NAMED = 6;

function named(all: readonly Card[]): { readonly cards: string | Phrase; readonly count: number } {
  const [cards, more] = [all.slice(0, MOST_NAMED).join(' '), all.length - MOST_NAMED];
  return { cards: more > 0 ? phrase('{cards} and {more} more', { cards, more }) : cards, count: all.length };
}
