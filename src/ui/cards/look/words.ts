import { counted } from '../../../core/words.ts';
import { type Card, rankOf, type Suit, suitOf } from '../../../kits/cards/card.ts';
import type { Step } from '../../../kits/cards/moves.ts';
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
import type { Source } from '../../../kits/cards/solving.ts';
import { isSuitLeaving } from './timing.ts';

export const SOURCE_NAMES: Readonly<Record<Exclude<Source, 'chosen'>, string>> = {
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  shuffled: 'Random',
};

const SUIT_NAMES: Record<Suit, string> = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
const RANK_NAMES: Readonly<Record<number, string>> = { 1: 'ace', 11: 'jack', 12: 'queen', 13: 'king' };

export function rankName(rank: number): string {
  return RANK_NAMES[rank] ?? String(rank);
}

export function suitName(card: Card): string {
  return SUIT_NAMES[suitOf(card)];
}

export function cardName(card: Card): string {
  return `${rankName(rankOf(card))} of ${suitName(card)}`;
}

/** People count columns, cells and rows from 1. */
export function pileTitle({ terms: { ruleFile: rules } }: Scene, name: PileName): string {
  if (kindOf(name) === 'place' && rules?.tableau.kind === 'shape') {
    const places = placesOf(rules.tableau);
    const { row } = places[numberOf(name)]!;
    return `row ${row + 1} place ${numberOf(name) - places.findIndex((place) => place.row === row) + 1}`;
  }
  return name === 'foundation' && rules?.foundations.kind === 'pairs' ? 'discard pile' : plainTitle(name);
}

function plainTitle(name: PileName): string {
  const suit = suitOfFoundation(name);
  if (suit) return `${SUIT_NAMES[suit]} foundation ${name.slice('foundation-S'.length)}`.trim();
  return name.includes('-') ? `${kindOf(name)} ${numberOf(name) + 1}` : name;
}

/** The card that another would pair with, if it were put on this pile. */
export function partnerAt({ terms, piles }: Scene, to: PileName): Card | undefined {
  const pairs = terms.ruleFile?.foundations.kind === 'pairs' && to !== 'foundation';
  return pairs ? pileNamed(piles, to)?.up.at(-1) : undefined;
}

export function destination(to: PileName): string {
  return kindOf(to) === 'foundation' ? 'home' : `to ${plainTitle(to)}`;
}

export function stepWords(step: Step): string {
  if (step.kind === 'turn-over') return 'turned the waste over';
  if (step.kind === 'turn-up') return `turned up the ${cardName(step.card)}`;
  if (step.kind === 'draw') {
    return step.to && kindOf(step.to[0]!) === 'column'
      ? `dealt the ${step.cards.map(cardName).join(', ')}`
      : `drew the ${step.cards.toReversed().map(cardName).join(', on the ')}`;
  }
  if (step.partner) return `paired the ${cardName(step.card)} with the ${cardName(step.partner)}`;
  if (isSuitLeaving(step)) return `finished a suit of ${suitName(step.card)}`;
  return `${cardName(step.card)} ${destination(step.to)}`;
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
  if (more > 0) parts.push(`${counted(more, 'more card')} home`);
  const left = new Set(all.flatMap((step) => (step.kind === 'move' ? [step.from] : [])));
  const waste = pileNamed(piles, 'waste')?.up.at(-1);
  if (waste && left.has('waste')) parts.push(`the waste shows the ${cardName(waste)}`);
  const rules = terms.ruleFile;
  if (rules?.tableau.kind === 'shape' && !rules.tableau.faceDown) {
    const places = placesOf(rules.tableau);
    const freed = pilesOfKind(piles, 'place').filter(
      (pile) =>
        places[numberOf(pile.name)]!.coveredBy.some((over) => left.has(`place-${over}`)) &&
        !isCovered(rules, piles, pile),
    );
    parts.push(...freed.flatMap(({ up }) => up.map((card) => `freed the ${cardName(card)}`)));
  }
  return parts.join(', ');
}
