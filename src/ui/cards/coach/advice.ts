// A hint in words. Its reason is judged from the cards in sight, so it gives away no more than the move does.
import { suitOf } from '../../../kits/cards/card.ts';
import { refuseLifting } from '../../../kits/cards/choices.ts';
import type { Input, Move } from '../../../kits/cards/moves.ts';
import type { Patience, Scene } from '../../../kits/cards/patience.ts';
import { isEmpty, kindOf, pileNamed, pileShowing } from '../../../kits/cards/piles.ts';
import { Position } from '../../../kits/cards/position.ts';
import { isInTableau } from '../layout/plan.ts';
import { isSuitLeaving } from '../look/timing.ts';
import { cardName, destination, partnerAt } from '../look/words.ts';

export function advice(patience: Patience, scene: Scene, input: Input): string {
  if (input.kind === 'finish') return 'Press Finish: the win is certain.';
  if (input.kind !== 'move') {
    if (isEmpty(pileNamed(scene.piles, 'stock')!)) return 'Turn the waste over.';
    return scene.terms.ruleFile?.stock?.to === 'columns' ? 'Deal from the stock.' : 'Draw from the stock.';
  }
  const reason = reasonFor(patience, scene, input);
  return `${moveWords(scene, input)}.${reason ? ` That ${reason}.` : ''}`;
}

function moveWords(scene: Scene, { card, to }: Move): string {
  const partner = partnerAt(scene, to);
  if (partner) return `Pair the ${cardName(card)} with the ${cardName(partner)}`;
  if (to === 'foundation') return `Play the ${cardName(card)}`;
  const under = kindOf(to) === 'column' ? pileNamed(scene.piles, to)?.up.at(-1) : undefined;
  if (!under) return `Move the ${cardName(card)} ${destination(to)}`;
  // With like cards about, their names are not enough.
  const where =
    (scene.terms.ruleFile?.pack.copies ?? 1) > 1 ? `, ${destination(to).replace('to', 'in')}` : '';
  return `Move the ${cardName(card)} onto the ${cardName(under)}${where}`;
}

function reasonFor(patience: Patience, scene: Scene, move: Move): string | undefined {
  const position = Position.imagined(patience, scene);
  position.apply({ kind: 'move', card: move.card, to: move.to });
  const after = position.scene();
  if (after.status === 'won') return 'wins the game';
  if (after.steps.some(isSuitLeaving)) return 'finishes a suit';
  const turned = after.steps.filter((step) => step.kind === 'turn-up' && step.pile !== 'stock').length;
  if (turned > 0) return turned === 1 ? 'turns up a card' : `turns up ${turned} cards`;

  const from = pileShowing(scene.piles, move.card)!.name;
  if (kindOf(from) === 'column' && isEmpty(pileNamed(after.piles, from)!)) return 'empties a column';
  if (kindOf(from) === 'cell') return 'frees a cell';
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
    return 'builds in suit';
  return freed.length > 0 ? `frees the ${freed.map(cardName).join(' and the ')}` : undefined;
}
