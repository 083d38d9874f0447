import { kindOf, pileNamed, pilesOfKind, type SeenPile } from '../../../kits/cards/piles.ts';
import { isInTableau, isUnderOthers } from '../layout/plan.ts';
import type { Felt } from '../look/felt.ts';
import { type Spot, spotsOf } from '../look/spots.tsx';
import type { Controller } from './controller.ts';

export function watchKeys(felt: Felt, controller: Controller, hint: () => void, signal: AbortSignal): void {
  const point = (spot: Spot | undefined): void => spot && felt.pointAt(spot, true);
  const withCard = (): void => felt.cursor.card && controller.sendHome(felt.cursor.card);
  const actions: Readonly<Record<string, () => void>> = {
    ARROWLEFT: () => point(beside(felt, -1)),
    ARROWRIGHT: () => point(beside(felt, 1)),
    ARROWUP: () => point(along(felt, -1)),
    ARROWDOWN: () => point(along(felt, 1)),
    ENTER: () => controller.play(felt.cursor),
    ' ': () => controller.choose(felt.cursor),
    ESCAPE: () => felt.hold(undefined),
    D: () => controller.draw(),
    W: () =>
      point(
        topOf(
          felt,
          pileNamed(felt.scene.piles, 'waste') ??
            pileNamed(felt.scene.piles, 'foundation') ??
            felt.scene.piles[0],
        ),
      ),
    F: withCard,
    A: () => controller.finish(),
    H: hint,
  };

  felt.element.addEventListener(
    'keydown',
    (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const key = event.key.toUpperCase();
      const numbered = /^\d$/.test(key) ? numberedSpots(felt)[(Number(key) + 9) % 10] : undefined;
      const action = numbered ? () => point(numbered) : actions[key];
      if (!action) return;
      event.preventDefault();
      felt.element.classList.add('keyed');
      if (!event.repeat || key.startsWith('ARROW')) action();
    },
    { signal },
  );
  // Space would also click the button that has the focus.
  felt.element.addEventListener(
    'keyup',
    (event) => {
      if (event.key === ' ') event.preventDefault();
      if (event.key === 'Tab') felt.element.classList.add('keyed');
    },
    { signal },
  );
  felt.element.addEventListener('pointerdown', () => felt.element.classList.remove('keyed'), { signal });
}

function topOf({ scene }: Felt, pile: SeenPile | undefined): Spot | undefined {
  return pile && spotsOf(scene, pile).at(-1);
}

/** The top of each column, or the free cards of a shape from the left. */
function numberedSpots(felt: Felt): Spot[] {
  const { scene } = felt;
  const free = pilesOfKind(scene.piles, 'place').filter(({ name }) => !isUnderOthers(scene, name));
  return [
    ...pilesOfKind(scene.piles, 'column').flatMap((pile) => topOf(felt, pile) ?? []),
    ...inOrder(
      felt,
      free.flatMap((pile) => spotsOf(scene, pile)),
    ),
  ];
}

function inOrder(felt: Felt, spots: readonly Spot[]): Spot[] {
  return spots.toSorted((a, b) => felt.boxAt(a).x - felt.boxAt(b).x || felt.boxAt(a).y - felt.boxAt(b).y);
}

/**
 * The rows that the arrows go along, from the top of the screen. A shape's free cards are one row, wherever they lie,
 * and its covered cards can be read in the rows above.
 */
function rowsOf(felt: Felt): Spot[][] {
  const { scene, layout } = felt;
  const levelOf = ({ name }: SeenPile): number => {
    const { y, tier } = layout.piles.get(name)!.base;
    if (!isInTableau(name)) return y >= layout.tray ? 200 : -1;
    return kindOf(name) === 'place' && !isUnderOthers(scene, name) ? 100 : tier;
  };
  const stopsOf = (pile: SeenPile): Spot[] => spotsOf(scene, pile).slice(pile.name === 'stock' ? 0 : -1);
  return [...new Set(scene.piles.map(levelOf))]
    .toSorted((a, b) => a - b)
    .map((level) => inOrder(felt, scene.piles.filter((pile) => levelOf(pile) === level).flatMap(stopsOf)))
    .filter((row) => row.length > 0);
}

function isAt({ cursor }: Felt, { pile, card }: Spot): boolean {
  return pile === cursor.pile && (pile !== 'stock' || card === cursor.card);
}

function beside(felt: Felt, way: 1 | -1): Spot | undefined {
  const row = rowsOf(felt).find((spots) => spots.some((spot) => isAt(felt, spot)));
  return row?.at((row.findIndex((spot) => isAt(felt, spot)) + way) % row.length);
}

/** Through a pile's cards, and from its end to the nearest pile of the next row. With cards in hand, straight there. */
function along(felt: Felt, way: 1 | -1): Spot | undefined {
  const { scene, cursor, held } = felt;
  const spots = spotsOf(scene, pileNamed(scene.piles, cursor.pile)!);
  const next = spots[spots.findIndex(({ card }) => card === cursor.card) + way];
  if (next && !held && cursor.pile !== 'stock') return next;
  const rows = rowsOf(felt);
  const here = rows.findIndex((row) => row.some((spot) => isAt(felt, spot)));
  const distance = (spot: Spot): number => Math.abs(felt.boxAt(spot).x - felt.boxAt(cursor).x);
  return rows.at((here + way) % rows.length)?.toSorted((a, b) => distance(a) - distance(b))[0];
}
