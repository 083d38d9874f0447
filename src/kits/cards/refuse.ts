import { type Card, suitOf } from './card.ts';
import type { Input, Move, Refusal } from './moves.ts';
import type { Patience, Scene, Terms } from './patience.ts';
import {
  homeOf,
  isEmpty,
  type PileName,
  pileNamed,
  pileShowing,
  pilesOfKind,
  suitOfFoundation,
} from './piles.ts';

export function refuse<T extends Terms>(
  patience: Patience<unknown, T>,
  scene: Scene<T>,
  input: Input,
): Refusal | undefined {
  if (input.kind === 'move') return refuseMove(patience, scene, input);
  if (input.kind === 'draw') return refuseDraw(scene);
  return input.kind === 'finish' && !patience.isWinCertain(scene) ? 'win-not-certain' : undefined;
}

export function refuseMove<T extends Terms>(
  patience: Patience<unknown, T>,
  scene: Scene<T>,
  move: Move,
): Refusal | undefined {
  const from = pileShowing(scene.piles, move.card);
  const to = pileNamed(scene.piles, move.to);
  if (!from) return 'card-not-free';
  if (!to) return 'no-such-pile';
  if (from === to) return 'same-pile';
  const onTop = from.up.slice(from.up.indexOf(move.card) + 1);
  return patience.refuseMove(scene, { cards: [move.card, ...onTop], from, to });
}

export function refuseDraw({ piles, pass, terms }: Scene): Refusal | undefined {
  const stock = pileNamed(piles, 'stock');
  if (stock && !isEmpty(stock)) {
    const rule = terms.ruleFile?.stock;
    const isBarred = rule?.to === 'columns' && !rule.ontoSpaces && pilesOfKind(piles, 'column').some(isEmpty);
    return isBarred ? 'fill-spaces-first' : undefined;
  }
  if (!pileNamed(piles, 'waste')?.up.length) return 'stock-empty';
  return terms.passes !== null && pass >= terms.passes ? 'no-passes-left' : undefined;
}

/** The foundation that would take a card now, or else the one that it is meant for. */
export function homeFor<T extends Terms>(
  patience: Patience<unknown, T>,
  scene: Scene<T>,
  card: Card,
): PileName {
  const homes = scene.piles
    .map(({ name }) => name)
    .filter((name) => name === 'foundation' || suitOfFoundation(name) === suitOf(card));
  const taking =
    homes.length > 1 ? homes.find((to) => !refuseMove(patience, scene, { card, to })) : undefined;
  return taking ?? homes[0] ?? homeOf(card);
}
