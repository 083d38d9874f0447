// A hint in words. Its reason is judged from the cards in sight, so it gives away no more than the move does.
import { t } from '../../../core/language.ts';
import { listed, sentences } from '../../../core/words.ts';
import { suitOf } from '../../../kits/cards/card.ts';
import { refuseLifting } from '../../../kits/cards/choices.ts';
import { type Input, isSuitLeaving, type Move } from '../../../kits/cards/moves.ts';
import type { Patience, Scene } from '../../../kits/cards/patience.ts';
import { isEmpty, kindOf, numberOf, pileNamed, pileShowing } from '../../../kits/cards/piles.ts';
import { Position } from '../../../kits/cards/position.ts';
import { isInTableau } from '../layout/plan.ts';
import { partnerAt, theCard } from '../words/names.ts';

export function advice(patience: Patience, scene: Scene, input: Input): string {
  if (input.kind === 'finish') return t('Press Finish: the win is certain.');
  if (input.kind !== 'move') {
    if (isEmpty(pileNamed(scene.piles, 'stock')!)) return t('Turn the waste over.');
    return scene.terms.ruleFile?.stock?.to === 'columns'
      ? t('Deal from the stock.')
      : t('Draw from the stock.');
  }
  return sentences(moveWords(scene, input), reasonFor(patience, scene, input));
}

function moveWords(scene: Scene, { card: moved, to }: Move): string {
  const [card, partner] = [theCard(moved), partnerAt(scene, to)];
  if (partner) return t('Pair {card} with {partner}.', { card, partner: theCard(partner) });
  if (to === 'foundation') return t('Play {card}.', { card });
  if (kindOf(to) === 'foundation') return t('Move {card} home.', { card });
  const number = numberOf(to) + 1;
  if (kindOf(to) === 'cell') return t('Move {card} to cell {number}.', { card, number });
  const top = pileNamed(scene.piles, to)?.up.at(-1);
  if (!top) return t('Move {card} to column {number}.', { card, number });
  // With like cards about, their names are not enough.
  return (scene.terms.ruleFile?.pack.copies ?? 1) > 1
    ? t('Move {card} onto {under}, in column {number}.', { card, under: theCard(top), number })
    : t('Move {card} onto {under}.', { card, under: theCard(top) });
}

function reasonFor(patience: Patience, scene: Scene, move: Move): string | undefined {
  const position = Position.imagined(patience, scene);
  position.apply({ kind: 'move', card: move.card, to: move.to });
  const after = position.scene();
  if (after.status === 'won') return t('That wins the game.');
  if (after.steps.some(isSuitLeaving)) return t('That finishes a suit.');
  const turned = after.steps.filter((step) => step.kind === 'turn-up' && step.pile !== 'stock').length;
  if (turned > 0) return t('That turns up {turned, plural, one {a card} other {# cards}}.', { turned });

  const from = pileShowing(scene.piles, move.card)!.name;
  if (kindOf(from) === 'column' && isEmpty(pileNamed(after.piles, from)!)) return t('That empties a column.');
  if (kindOf(from) === 'cell') return t('That frees a cell.');
  const freed = after.piles
    .flatMap(({ name, up }) => (isInTableau(name) && name !== move.to ? up.slice(-1) : []))
    .filter((card) => pileShowing(scene.piles, card) && !refuseLifting(patience, after, card))
    .filter((card) => refuseLifting(patience, scene, card) ?? pileShowing(scene.piles, card)!.name === from);
  const under = kindOf(move.to) === 'column' ? pileNamed(scene.piles, move.to)!.up.at(-1) : undefined;
  if (
    scene.terms.ruleFile?.foundations.kind === 'whole-suits' &&
    under &&
    suitOf(under) === suitOf(move.card)
  )
    return t('That builds in suit.');
  return freed.length > 0 ? t('That frees {cards}.', { cards: listed(freed.map(theCard)) }) : undefined;
}
