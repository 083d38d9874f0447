import {
  holdsNothing,
  isAllHome,
  isNeverNeeded,
  isRun,
  neverRises,
  refuseBuilding,
  refuseHome,
} from '../../../kits/cards/building.ts';
import { SUITS, suitOf } from '../../../kits/cards/card.ts';
import type { Attempt, Refusal } from '../../../kits/cards/moves.ts';
import type { Patience, Scene, Terms } from '../../../kits/cards/patience.ts';
import { isEmpty, kindOf, type Pile, pilesOfKind, type SeenPile } from '../../../kits/cards/piles.ts';
import { foundationUnder, parseSetup, type Setup } from './setup.ts';

export type FreeCellTerms = Terms & { readonly number: number | null };

export const freecell: Patience<Setup, FreeCellTerms> = {
  version: 1,
  parseSetup,
  terms: ({ number }) => ({ draw: 0, passes: null, timed: false, number }),
  lay: ({ columns, cells, home }) => [
    ...cells.map((card, index): Pile => ({ name: `cell-${index}`, down: [], up: card ? [card] : [] })),
    ...SUITS.map((suit): Pile => {
      const up = home.filter((top) => suitOf(top) === suit).flatMap(foundationUnder);
      return { name: `foundation-${suit}`, down: [], up };
    }),
    ...columns.map((cards, index): Pile => ({ name: `column-${index}`, down: [], up: [...cards] })),
  ],
  refuseMove,
  isSafe: ({ piles }, card) => holdsNothing(piles, card) || isNeverNeeded(piles, card),
  isWinCertain: ({ piles }) => pilesOfKind(piles, 'column').every(({ up }) => neverRises(up)),
  isWon: isAllHome,
};

function refuseMove(scene: Scene, attempt: Attempt): Refusal | undefined {
  const { cards, from, to } = attempt;
  if (kindOf(from.name) === 'foundation') return 'stays-home';
  if (!isRun(cards)) return 'not-a-run';
  if (kindOf(to.name) === 'foundation') return refuseHome(attempt);
  if (kindOf(to.name) === 'cell')
    return cards.length > 1 ? 'one-at-a-time' : isEmpty(to) ? undefined : 'cell-full';

  const under = to.up.at(-1);
  const misfit = under && refuseBuilding(cards[0], under);
  return misfit ?? (cards.length > longestRun(scene, to) ? 'run-too-long' : undefined);
}

/** As many cards as could move one by one. Each gap doubles that, but the target cannot be used for parking. */
function longestRun({ piles }: Scene, to: SeenPile): number {
  const cells = pilesOfKind(piles, 'cell').filter(isEmpty).length;
  const gaps = pilesOfKind(piles, 'column').filter((pile) => pile !== to && isEmpty(pile)).length;
  return (cells + 1) << gaps;
}
