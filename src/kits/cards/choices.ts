// What a player could do, judged from the scene alone. No recording depends on this, so it is free to improve.
import { type Card, suitOf } from './card.ts';
import type { Input, Refusal } from './moves.ts';
import type { Patience, Scene, Terms } from './patience.ts';
import { cardsHome, isEmpty, kindOf, type PileName, pileNamed, pileShowing, pilesOfKind } from './piles.ts';
import { Position } from './position.ts';
import { homeFor, refuseDraw, refuseMove } from './refuse.ts';

/** These are about the card, and hold wherever it is meant to go. */
const STUCK: readonly (Refusal | undefined)[] = ['card-not-free', 'not-a-run', 'stays-home'];

/** Why a card cannot be picked up at all, if it cannot. */
export function refuseLifting<T extends Terms>(
  patience: Patience<unknown, T>,
  scene: Scene<T>,
  card: Card,
): Refusal | undefined {
  const others = scene.piles.filter(({ up }) => !up.includes(card));
  // A place of a shape may be covered itself, and would refuse in the same words.
  const elsewhere = others.findLast(({ name }) => kindOf(name) !== 'place') ?? others[0]!;
  const refusal = refuseMove(patience, scene, { card, to: elsewhere.name });
  return STUCK.includes(refusal) ? refusal : undefined;
}

/** The piles that would take a card, starting to the right of its own. */
export function targetsOf<T extends Terms>(
  patience: Patience<unknown, T>,
  scene: Scene<T>,
  card: Card,
): PileName[] {
  const names = scene.piles.map(({ name }) => name);
  const from = scene.piles.findIndex(({ up }) => up.includes(card));
  return [...names.slice(from + 1), ...names.slice(0, from)].filter(
    (to) => !refuseMove(patience, scene, { card, to }),
  );
}

/** Where a tap sends a card: home if that is safe, or else onto another card, home, into a gap, or to a cell. */
export function bestPlace<T extends Terms>(
  patience: Patience<unknown, T>,
  scene: Scene<T>,
  card: Card,
): PileName | undefined {
  const from = pileShowing(scene.piles, card);
  if (!from) return undefined;
  const targets = targetsOf(patience, scene, card);
  const meant = homeFor(patience, scene, card);
  const home = targets.includes(meant) ? meant : undefined;
  if (home && patience.isSafe(scene, card, from.name)) return home;

  const isVacant = (to: PileName): boolean => isEmpty(pileNamed(scene.piles, to)!);
  // Moving all of a pile to an empty one of its kind changes nothing.
  const isAll = from.down === 0 && from.up[0] === card;
  const vacant = scene.piles
    .map(({ name }) => name)
    .filter((to) => kindOf(to) !== 'foundation')
    .filter((to) => targets.includes(to) && isVacant(to) && !(isAll && kindOf(to) === kindOf(from.name)));
  const onCards = targets.filter((to) => kindOf(to) !== 'foundation' && !isVacant(to));
  // Its own suit makes a run that can move, and a partner in the tableau uncovers more than one in the stock.
  const onCard =
    scene.terms.ruleFile?.foundations.kind === 'pairs'
      ? onCards.find((to) => to !== 'stock' && to !== 'waste')
      : onCards.find((to) => suitOf(pileNamed(scene.piles, to)!.up.at(-1)!) === suitOf(card));
  return onCard ?? onCards[0] ?? home ?? vacant.find((to) => kindOf(to) === 'column') ?? vacant[0];
}

export function legalInputs<T extends Terms>(patience: Patience<unknown, T>, scene: Scene<T>): Input[] {
  const inputs: Input[] = refuseDraw(scene) ? [] : [{ kind: 'draw' }];
  for (const { up } of scene.piles) {
    for (const card of up.toReversed()) {
      if (refuseLifting(patience, scene, card)) break;
      for (const to of targetsOf(patience, scene, card)) inputs.push({ kind: 'move', card, to });
    }
  }
  return inputs;
}

/** A dead end with more positions than this is left to the coach to find. */
const MOST_POSITIONS = 150;
/** With more moves than this to choose from, it would surely have more. */
const MOST_CHOICES = 10;

/**
 * Whether every way on only goes round in circles: no more cards home, none turned up, none played from the waste.
 * It uses no secret, so it can tell only once the stock is empty and all of it has been seen, or cannot be dealt.
 */
export function isDead<T extends Terms>(patience: Patience<unknown, T>, scene: Scene<T>): boolean {
  if (scene.status !== 'playing') return false;
  if (pileNamed(scene.piles, 'stock')?.down && !refuseDraw(scene)) return false;
  const start = Position.imagined(patience, scene);
  const found = new Map([[keyOf(start), start]]);
  for (const position of found.values()) {
    const inputs = distinctInputs(patience, position.scene());
    if (inputs.length > MOST_CHOICES) return false;
    for (const input of inputs) {
      const next = position.copy();
      next.apply(input);
      const isNew = next.steps.some(
        (step) => step.kind === 'turn-up' || (step.kind === 'move' ? step.from === 'waste' : 'to' in step),
      );
      if (isNew || next.status === 'won' || cardsHome(next.piles) > cardsHome(scene.piles)) return false;
      if (!found.has(keyOf(next))) found.set(keyOf(next), next);
      if (found.size > MOST_POSITIONS) return false;
    }
  }
  return true;
}

/** One empty column, or one empty cell, is as good as the next. */
function distinctInputs<T extends Terms>(patience: Patience<unknown, T>, scene: Scene<T>): Input[] {
  const spare = new Set(
    (['column', 'cell'] as const).flatMap((kind) =>
      pilesOfKind(scene.piles, kind)
        .filter(isEmpty)
        .slice(1)
        .map(({ name }) => name),
    ),
  );
  return legalInputs(patience, scene).filter((input) => input.kind !== 'move' || !spare.has(input.to));
}

/** The same for positions that differ only in the order of their columns or cells. */
function keyOf<T extends Terms>({ piles }: Position<T>): string {
  return piles
    .map(
      ({ name, down, up }) =>
        `${kindOf(name) === 'place' ? name : kindOf(name)} ${down.length} ${up.join('')}`,
    )
    .toSorted()
    .join();
}
