// Why a move cannot be made, in the terms of the game at hand.
import { t } from '../../../core/language.ts';
import { listed } from '../../../core/words.ts';
import { type Card, cardOf, KING, rankOf } from '../../../kits/cards/card.ts';
import type { Input, Refusal } from '../../../kits/cards/moves.ts';
import type { Scene } from '../../../kits/cards/patience.ts';
import { kindOf, type PileName, pileNamed } from '../../../kits/cards/piles.ts';
import { isNext } from '../../../kits/cards/rule-file/legality.ts';
import type { RuleFile } from '../../../kits/cards/rule-file/rule-file.ts';
import { sentence } from '../../words.ts';
import { aRank, theCard, theRank } from './names.ts';

export const STUCK = t('No move is left that leads anywhere.');

const USUAL: Readonly<Record<Refusal, string>> = {
  'card-not-free': t('That card is covered.'),
  'no-such-pile': t('There is no such pile.'),
  'same-pile': t('It is there already.'),
  'takes-no-cards': t('No card can be put there.'),
  'not-a-run': t('Only a run can move together.'),
  'not-next-down': t('A card goes on one that is one rank higher.'),
  'not-next-rank': t('A card goes only on the next rank.'),
  'same-colour': t('Colours must alternate.'),
  'other-colour': t('A card goes only on its own colour.'),
  'same-suit': t('A card cannot go on its own suit.'),
  'other-suit': t('A card goes only on its own suit.'),
  'not-next-up': t('Foundations build up in order, from the ace.'),
  'wrong-suit': t('Each foundation takes one suit.'),
  'one-at-a-time': t('Only one card at a time can go there.'),
  'whole-suits-only': t('A suit goes home by itself, once it runs from the king to the ace.'),
  'not-a-pair': t('A pair is two cards of one rank.'),
  'needs-a-partner': t('That card leaves only as one of a pair.'),
  'kings-only': t('Only a king can fill a gap.'),
  'waste-only': t('Only the waste’s card can fill a gap.'),
  'space-stays-empty': t('A gap stays empty.'),
  'cell-full': t('That cell is full.'),
  'run-too-long': t('That run needs more free cells or gaps.'),
  'stays-home': t('Cards do not come back from a foundation.'),
  'stock-empty': t('The stock is used up.'),
  'fill-spaces-first': t('Fill every gap before you deal.'),
  'no-passes-left': t('That was the last pass through the stock.'),
  'win-not-certain': t('The win is not certain yet.'),
};

export function refusalWords(scene: Scene, refusal: Refusal, input?: Input): string {
  const { ruleFile: rules, firstRank = 1 } = scene.terms;
  if (!rules) return USUAL[refusal];
  const { tableau, foundations, pack } = rules;
  if (refusal === 'not-a-run' && tableau.kind === 'columns' && tableau.build?.groups === 'suit-run')
    return t('Only a run in one suit can move together.');
  if (refusal === 'not-next-up' && firstRank !== 1)
    return t('Foundations build up in order, starting with {rank}.', { rank: theRank(firstRank) });
  if (refusal === 'kings-only' && pack.ranks < KING)
    return t('Only {rank} can fill a gap.', { rank: aRank(pack.ranks) });
  if (refusal === 'stays-home' && foundations.kind !== 'suits') return t('That card has been played.');
  if (input?.kind !== 'move') return USUAL[refusal];
  if (refusal === 'not-next-rank') return whatFits(scene, rules, input.to) ?? USUAL[refusal];
  if (refusal !== 'not-a-pair' || foundations.kind !== 'pairs' || foundations.total === 'same-rank')
    return USUAL[refusal];
  const [one, other] = [rankOf(input.card), rankOf(pileNamed(scene.piles, input.to)!.up.at(-1)!)];
  return t('{first} and {second} make {sum}. A pair must make {total}.', {
    first: one,
    second: other,
    sum: one + other,
    total: foundations.total,
  });
}

/** Of a free card that no pile takes. */
export function nowhereToGo(scene: Scene, card: Card): string {
  const rules = scene.terms.ruleFile;
  if (rules?.foundations.kind === 'pairs') {
    const { total } = rules.foundations;
    const wanted = total === 'same-rank' ? rankOf(card) : total - rankOf(card);
    return sentence(
      t('{card} needs {rank}, and none is free.', { card: theCard(card), rank: aRank(wanted) }),
    );
  }
  const fits = rules?.foundations.kind === 'one-pile' && whatFits(scene, rules, 'foundation');
  return fits || sentence(t('{card} has nowhere to go.', { card: theCard(card) }));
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
  const card = theCard(under);
  return ranks.length > 0
    ? t('Only {ranks} can go on {card}.', { ranks: listed(ranks.map(aRank), 'disjunction'), card })
    : t('Nothing can go on {card}.', { card });
}
