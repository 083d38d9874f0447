import type { Input, Move, Refusal } from './moves.ts';
import type { Patience, Scene, Terms } from './patience.ts';
import { pileNamed, pileShowing } from './piles.ts';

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
  if (pileNamed(piles, 'stock')?.down) return undefined;
  if (!pileNamed(piles, 'waste')?.up.length) return 'stock-empty';
  return terms.passes !== null && pass >= terms.passes ? 'no-passes-left' : undefined;
}
