import { counted } from '../../../core/words.ts';
import { type Card, rankOf, type Suit, suitOf } from '../../../kits/cards/card.ts';
import type { Input, Refusal, Step } from '../../../kits/cards/moves.ts';
import type { Scene } from '../../../kits/cards/patience.ts';
import { kindOf, type PileName, pileNamed } from '../../../kits/cards/piles.ts';
import type { Source } from '../../../kits/cards/solving.ts';

export const SOURCE_NAMES: Readonly<Record<Exclude<Source, 'chosen'>, string>> = {
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  shuffled: 'Random',
};

const SUIT_NAMES: Record<Suit, string> = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
const RANK_NAMES: Readonly<Record<number, string>> = { 1: 'ace', 11: 'jack', 12: 'queen', 13: 'king' };

export function rankSign(card: Card): string {
  return card.startsWith('T') ? '10' : card.charAt(0);
}

export function cardName(card: Card): string {
  return `${RANK_NAMES[rankOf(card)] ?? rankOf(card)} of ${SUIT_NAMES[suitOf(card)]}`;
}

/** People count columns and cells from 1. */
export function pileTitle(name: PileName): string {
  const [kind, which = ''] = name.split('-');
  const suit = Object.entries(SUIT_NAMES).find(([letter]) => letter === which)?.[1];
  return suit ? `${suit} foundation` : which ? `${kind} ${Number(which) + 1}` : name;
}

function destination(to: PileName): string {
  return kindOf(to) === 'foundation' ? 'home' : `to ${pileTitle(to)}`;
}

export function stepWords(step: Step): string {
  if (step.kind === 'move') return `${cardName(step.card)} ${destination(step.to)}`;
  if (step.kind === 'turn-up') return `turned up the ${cardName(step.card)}`;
  return step.kind === 'draw'
    ? `drew the ${step.cards.toReversed().map(cardName).join(', on the ')}`
    : 'turned the waste over';
}

const MOST_STEPS_TOLD = 4;

/** What a screen reader says of an input. */
export function moveReport({ steps, piles }: Scene): string {
  const more = steps.slice(MOST_STEPS_TOLD).filter(({ kind }) => kind === 'move').length;
  const parts = steps.slice(0, MOST_STEPS_TOLD).map(stepWords);
  if (more > 0) parts.push(`${counted(more, 'more card')} home`);
  const waste = pileNamed(piles, 'waste')?.up.at(-1);
  if (waste && steps.some((step) => step.kind === 'move' && step.from === 'waste'))
    parts.push(`the waste shows the ${cardName(waste)}`);
  return parts.join(', ');
}

export function advice(scene: Scene, input: Input): string {
  if (input.kind !== 'move')
    return pileNamed(scene.piles, 'stock')?.down ? 'Draw from the stock.' : 'Turn the waste over.';
  const under = kindOf(input.to) === 'column' ? pileNamed(scene.piles, input.to)?.up.at(-1) : undefined;
  return `Move the ${cardName(input.card)} ${under ? `onto the ${cardName(under)}` : destination(input.to)}.`;
}

export const REFUSALS: Readonly<Record<Refusal, string>> = {
  'card-not-free': 'That card is covered.',
  'no-such-pile': 'There is no such pile.',
  'same-pile': 'It is there already.',
  'takes-no-cards': 'No card can be put there.',
  'not-a-run': 'Only a run can move together.',
  'not-next-down': 'A card goes on one that is one rank higher.',
  'not-next-rank': 'A card goes only on the next rank.',
  'same-colour': 'Colours must alternate.',
  'other-colour': 'A card goes only on its own colour.',
  'same-suit': 'A card cannot go on its own suit.',
  'other-suit': 'A card goes only on its own suit.',
  'whole-suits-only': 'A suit goes home by itself, once it runs from the king to the ace.',
  'not-a-pair': 'Those two are not a pair.',
  'needs-a-partner': 'That card leaves only as one of a pair.',
  'waste-only': 'Only the waste’s card can fill a gap.',
  'space-stays-empty': 'A gap stays empty.',
  'fill-spaces-first': 'Fill every gap before you deal.',
  'not-next-up': 'Foundations build up in order, from the ace.',
  'wrong-suit': 'Each foundation takes one suit.',
  'one-at-a-time': 'Only one card at a time can go there.',
  'kings-only': 'Only a king can fill a gap.',
  'cell-full': 'That cell is full.',
  'run-too-long': 'That run needs more free cells or gaps.',
  'stays-home': 'Cards do not come back from a foundation.',
  'stock-empty': 'The stock is used up.',
  'no-passes-left': 'That was the last pass through the stock.',
  'win-not-certain': 'The win is not certain yet.',
};
