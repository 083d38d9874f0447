import { kindOf, pileNamed, pilesOfKind, type SeenPile } from '../../../kits/cards/piles.ts';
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
    W: () => point(topOf(felt, pileNamed(felt.scene.piles, 'waste') ?? felt.scene.piles[0])),
    F: withCard,
    A: () => controller.finish(),
    H: hint,
  };

  felt.element.addEventListener(
    'keydown',
    (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const key = event.key.toUpperCase();
      const column = /^\d$/.test(key)
        ? pilesOfKind(felt.scene.piles, 'column')[(Number(key) + 9) % 10]
        : undefined;
      const action = column ? () => point(topOf(felt, column)) : actions[key];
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

/** The columns are one row, and the other piles another. Each is in the order that it has on the screen. */
function rowOf({ scene, layout }: Felt, ofColumns: boolean): SeenPile[] {
  const place = ({ name }: SeenPile): number => layout.piles.get(name)!.base.x;
  return scene.piles
    .filter(({ name }) => (kindOf(name) === 'column') === ofColumns)
    .toSorted((a, b) => place(a) - place(b));
}

function beside(felt: Felt, way: 1 | -1): Spot | undefined {
  const row = rowOf(felt, kindOf(felt.cursor.pile) === 'column');
  const here = row.findIndex(({ name }) => name === felt.cursor.pile);
  return topOf(felt, row.at((here + way) % row.length));
}

/** Through a pile's cards, and from its end to the nearest pile of the other row. With cards in hand, straight there. */
function along(felt: Felt, way: 1 | -1): Spot | undefined {
  const { scene, layout, cursor, held } = felt;
  const spots = spotsOf(scene, pileNamed(scene.piles, cursor.pile)!);
  const next = held ? undefined : spots[spots.findIndex(({ card }) => card === cursor.card) + way];
  if (next) return next;
  const from = layout.piles.get(cursor.pile)!.base.x;
  const distance = ({ name }: SeenPile): number => Math.abs(layout.piles.get(name)!.base.x - from);
  return topOf(
    felt,
    rowOf(felt, kindOf(cursor.pile) !== 'column').toSorted((a, b) => distance(a) - distance(b))[0],
  );
}
