import { t } from '../../../core/language.ts';
import { withCommas } from '../../../core/words.ts';
import { type Card, rankOf, type Suit, suitOf } from '../../../kits/cards/card.ts';
import { isSuitLeaving, type Step } from '../../../kits/cards/moves.ts';
import type { Scene } from '../../../kits/cards/patience.ts';
import {
  kindOf,
  numberOf,
  type PileName,
  pileNamed,
  pilesOfKind,
  suitOfFoundation,
} from '../../../kits/cards/piles.ts';
import { isCovered } from '../../../kits/cards/rule-file/legality.ts';
import { placesOf } from '../../../kits/cards/rule-file/shape.ts';
import type { NewDeal } from '../../../kits/cards/solving.ts';

export const SOURCE_NAMES: Readonly<Record<NewDeal, string>> = {
  easy: t('Easy'),
  medium: t('Medium'),
  hard: t('Hard'),
  shuffled: t('Random'),
};

/** How a deal was come by, as a high-score table names it. */
export const DEAL_NAMES: Readonly<Record<string, string>> = { ...SOURCE_NAMES, chosen: t('Custom') };

const SUIT_NAMES: Record<Suit, string> = { C: t('clubs'), D: t('diamonds'), H: t('hearts'), S: t('spades') };
const RANK_CODES: Readonly<Record<number, string>> = { 1: 'ace', 11: 'jack', 12: 'queen', 13: 'king' };

/** What a message selects on, where the words round a rank depend on it. */
export function rankCode(rank: number): string {
  return RANK_CODES[rank] ?? String(rank);
}

export function rankName(rank: number): string {
  return t('{rank, select, ace {ace} jack {jack} queen {queen} king {king} other {{rank}}}', {
    rank: rankCode(rank),
  });
}

/** Each language gives a rank its own article, or none where that would have to take a case. */
export function theRank(rank: number): string {
  return t(
    '{rank, select, ace {the ace} jack {the jack} queen {the queen} king {the king} other {the {rank}}}',
    { rank: rankCode(rank) },
  );
}

export function aRank(rank: number): string {
  return t(
    '{rank, select, ace {an ace} 8 {an 8} jack {a jack} queen {a queen} king {a king} other {a {rank}}}',
    { rank: rankCode(rank) },
  );
}

export function suitName(card: Card): string {
  return SUIT_NAMES[suitOf(card)];
}

export function cardName(card: Card): string {
  return t('{rank} of {suit}', { rank: rankName(rankOf(card)), suit: suitName(card) });
}

/** A card's name as it stands in a sentence. */
export function theCard(card: Card): string {
  return t('{rank} of {suit}', { rank: theRank(rankOf(card)), suit: suitName(card) });
}

/** People count columns, cells and rows from 1. */
export function pileTitle({ terms: { ruleFile: rules } }: Scene, name: PileName): string {
  if (kindOf(name) === 'place' && rules?.tableau.kind === 'shape') {
    const places = placesOf(rules.tableau);
    const { row } = places[numberOf(name)]!;
    const place = numberOf(name) - places.findIndex((other) => other.row === row) + 1;
    return t('row {row} place {place}', { row: row + 1, place });
  }
  return name === 'foundation' && rules?.foundations.kind === 'pairs' ? t('discard pile') : plainTitle(name);
}

function plainTitle(name: PileName): string {
  const suit = suitOfFoundation(name);
  if (suit) {
    const values = { suit: SUIT_NAMES[suit], number: name.slice('foundation-S'.length) };
    return values.number ? t('{suit} foundation {number}', values) : t('{suit} foundation', values);
  }
  const number = numberOf(name) + 1;
  return {
    stock: t('stock'),
    waste: t('waste'),
    reserve: t('reserve'),
    foundation: t('foundation'),
    column: t('column {number}', { number }),
    cell: t('cell {number}', { number }),
    place: t('place {number}', { number }),
  }[kindOf(name)];
}

/** The card that another would pair with, if it were put on this pile. */
export function partnerAt({ terms, piles }: Scene, to: PileName): Card | undefined {
  const pairs = terms.ruleFile?.foundations.kind === 'pairs' && to !== 'foundation';
  return pairs ? pileNamed(piles, to)?.up.at(-1) : undefined;
}

export function stepWords(step: Step): string {
  if (step.kind === 'turn-over') return t('turned the waste over');
  if (step.kind === 'turn-up') return t('turned up {card}', { card: theCard(step.card) });
  if (step.kind === 'draw') {
    const names = step.cards.map(theCard);
    return step.to && kindOf(step.to[0]!) === 'column'
      ? t('dealt {cards}', { cards: withCommas(names) })
      : t('drew {cards}', { cards: names.reduce((under, card) => t('{card}, on {under}', { card, under })) });
  }
  if (step.partner)
    return t('paired {card} with {partner}', { card: theCard(step.card), partner: theCard(step.partner) });
  if (isSuitLeaving(step)) return t('finished a suit of {suit}', { suit: suitName(step.card) });
  const card = cardName(step.card);
  return kindOf(step.to) === 'foundation'
    ? t('{card} home', { card })
    : t('{card} to {pile}', { card, pile: plainTitle(step.to) });
}

const MOST_STEPS_TOLD = 4;

/** What a screen reader says of an input. */
export function moveReport({ steps: all, piles, terms }: Scene): string {
  // A partner has been named with the card that took it.
  const steps = all.filter((step) => !(step.kind === 'move' && step.forced && step.to === 'foundation'));
  // Of a long run of cards going home, only the number matters.
  const told = steps.filter((step, index) => index < MOST_STEPS_TOLD || step.kind !== 'move' || step.forced);
  const more = steps.length - told.length;
  const parts = told.map(stepWords);
  if (more > 0) parts.push(t('{more, plural, one {# more card} other {# more cards}} home', { more }));
  const left = new Set(all.flatMap((step) => (step.kind === 'move' ? [step.from] : [])));
  const waste = pileNamed(piles, 'waste')?.up.at(-1);
  if (waste && left.has('waste')) parts.push(t('the waste shows {card}', { card: theCard(waste) }));
  const rules = terms.ruleFile;
  if (rules?.tableau.kind === 'shape' && !rules.tableau.faceDown) {
    const places = placesOf(rules.tableau);
    const freed = pilesOfKind(piles, 'place').filter(
      (pile) =>
        places[numberOf(pile.name)]!.coveredBy.some((over) => left.has(`place-${over}`)) &&
        !isCovered(rules, piles, pile),
    );
    parts.push(...freed.flatMap(({ up }) => up.map((card) => t('freed {card}', { card: theCard(card) }))));
  }
  return withCommas(parts);
}
