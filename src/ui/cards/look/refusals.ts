// Why a move cannot be made, in the terms of the game at hand.
import { type Card, cardOf, KING, rankOf } from '../../../kits/cards/card.ts';
import type { Input, Refusal } from '../../../kits/cards/moves.ts';
import type { Scene } from '../../../kits/cards/patience.ts';
import { kindOf, type PileName, pileNamed } from '../../../kits/cards/piles.ts';
import { isNext } from '../../../kits/cards/rule-file/legality.ts';
import type { RuleFile } from '../../../kits/cards/rule-file/rule-file.ts';
import { cardName, rankName } from './words.ts';

export const STUCK = 'No move is left that leads anywhere.';

const USUAL: Readonly<Record<Refusal, string>> = {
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
  'not-next-up': 'Foundations build up in order, from the ace.',
  'wrong-suit': 'Each foundation takes one suit.',
  'one-at-a-time': 'Only one card at a time can go there.',
  'whole-suits-only': 'A suit goes home by itself, once it runs from the king to the ace.',
  'not-a-pair': 'A pair is two cards of one rank.',
  'needs-a-partner': 'That card leaves only as one of a pair.',
  'kings-only': 'Only a king can fill a gap.',
  'waste-only': 'Only the waste’s card can fill a gap.',
  'space-stays-empty': 'A gap stays empty.',
  'cell-full': 'That cell is full.',
  'run-too-long': 'That run needs more free cells or gaps.',
  'stays-home': 'Cards do not come back from a foundation.',
  'stock-empty': 'The stock is used up.',
  'fill-spaces-first': 'Fill every gap before you deal.',
  'no-passes-left': 'That was the last pass through the stock.',
  'win-not-certain': 'The win is not certain yet.',
};

export function refusalWords(scene: Scene, refusal: Refusal, input?: Input): string {
  const { ruleFile: rules, firstRank = 1 } = scene.terms;
  if (!rules) return USUAL[refusal];
  const { tableau, foundations, pack } = rules;
  if (refusal === 'not-a-run' && tableau.kind === 'columns' && tableau.build?.groups === 'suit-run')
    return 'Only a run in one suit can move together.';
  if (refusal === 'not-next-up') return `Foundations build up in order, from the ${rankName(firstRank)}.`;
  if (refusal === 'kings-only' && pack.ranks < KING) return `Only ${aRank(pack.ranks)} can fill a gap.`;
  if (refusal === 'stays-home' && foundations.kind !== 'suits') return 'That card has been played.';
  if (input?.kind !== 'move') return USUAL[refusal];
  if (refusal === 'not-next-rank') return whatFits(scene, rules, input.to) ?? USUAL[refusal];
  if (refusal !== 'not-a-pair' || foundations.kind !== 'pairs' || foundations.total === 'same-rank')
    return USUAL[refusal];
  const [one, other] = [rankOf(input.card), rankOf(pileNamed(scene.piles, input.to)!.up.at(-1)!)];
  return `${one} and ${other} make ${one + other}. A pair must make ${foundations.total}.`;
}

/** Of a free card that no pile takes. */
export function nowhereToGo(scene: Scene, card: Card): string {
  const rules = scene.terms.ruleFile;
  if (rules?.foundations.kind === 'pairs') {
    const { total } = rules.foundations;
    const wanted = total === 'same-rank' ? rankOf(card) : total - rankOf(card);
    return `The ${cardName(card)} needs ${aRank(wanted)}, and none is free.`;
  }
  const fits = rules?.foundations.kind === 'one-pile' && whatFits(scene, rules, 'foundation');
  return fits || `The ${cardName(card)} has nowhere to go.`;
}

function whatFits(
  { piles }: Scene,
  { tableau, foundations, pack }: RuleFile,
  to: PileName,
): string | undefined {
  const under = pileNamed(piles, to)?.up.at(-1);
  const order =
    kindOf(to) === 'column'
      ? tableau.kind === 'columns' && tableau.build
      : foundations.kind === 'one-pile' && foundations;
  if (!under || !order) return undefined;
  const ranks = Array.from({ length: pack.ranks }, (_, below) => below + 1).filter((rank) =>
    isNext(order, pack.ranks, cardOf(rank, 'S'), under),
  );
  return `${ranks.length > 0 ? `Only ${ranks.map(aRank).join(' or ')}` : 'Nothing'} can go on the ${cardName(under)}.`;
}

function aRank(rank: number): string {
  return `${rank === 1 || rank === 8 ? 'an' : 'a'} ${rankName(rank)}`;
}
