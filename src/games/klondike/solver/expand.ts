import { refuseBuilding } from '../../../kits/cards/building.ts';
import { type Card, cardOf, DECK, KING, rankOf, suitOf } from '../../../kits/cards/card.ts';
import type { Move } from '../../../kits/cards/moves.ts';
import { homeOf, type PileName, pilesOfKind } from '../../../kits/cards/piles.ts';
import type { Position } from '../../../kits/cards/position.ts';
import { cardBetween, cardWithCode, isHome } from './bits.ts';
import type { FoundationHeights } from './foundation-heights.ts';
import { cardIn, GOES_HOME, heightsIn, studied } from './state.ts';

/** A move whose column is yet to be chosen. One that `opens` a card is a step, and the others only move an open card home or back. */
export type PlannedMove = { readonly card: Card; readonly home: boolean; readonly opens: boolean };

type Column = { readonly name: PileName; readonly cards: Card[] };

/** The winning steps, with the moves home and back before each of them and the run home after the last. */
export function plannedMovesOf(
  position: Position,
  steps: readonly number[],
  foundations: FoundationHeights,
): PlannedMove[] {
  const { deal, start: state } = studied(position);
  const plan: PlannedMove[] = [];
  for (const step of steps) {
    let before = state.heights;
    for (const after of foundations.wayTo(state, heightsIn(step))) {
      plan.push({ card: cardBetween(before, after), home: after > before, opens: false });
      before = after;
    }
    plan.push({ card: cardWithCode(cardIn(step)), home: (step & GOES_HOME) !== 0, opens: true });
    state.take(deal, step);
  }
  const left = DECK.filter((card) => !isHome(state.heights, card));
  return [...plan, ...left.map((card) => ({ card, home: true, opens: false }))];
}

/** Chooses the columns, and moves any child that is in the way. Returns undefined if a card has no place. */
export function expanded(position: Position, plan: readonly PlannedMove[]): Move[] | undefined {
  const columns = pilesOfKind(position.piles, 'column').map(({ name, down, up }) => ({
    name,
    cards: [...down, ...up],
  }));
  const atHome = new Set(pilesOfKind(position.piles, 'foundation').flatMap(({ up }) => up));
  const moves: Move[] = [];
  const columnOf = (card: Card): Card[] => columns.find(({ cards }) => cards.includes(card))?.cards ?? [card];

  function move(card: Card, to: Column | undefined): void {
    const from = columnOf(card);
    const run = from.splice(from.indexOf(card));
    to?.cards.push(...run);
    if (to) atHome.delete(card);
    else atHome.add(card);
    moves.push({ card, to: to?.name ?? homeOf(card) });
  }

  for (const [index, { card, home }] of plan.entries()) {
    const from = columnOf(card);
    const placed = home ? from[from.indexOf(card) + 1] : card;
    if (placed) {
      const to = bestColumn(columns, placed, plan.slice(index));
      if (!to) return undefined;
      move(placed, to);
    }
    if (!home) continue;
    if (rankOf(card) > 1 && !atHome.has(cardOf(rankOf(card) - 1, suitOf(card)))) return undefined;
    move(card, undefined);
  }
  return moves;
}

/** Of two parents, the one that stays longer is better: a child has to cross over when its parent leaves. */
function bestColumn(
  columns: readonly Column[],
  card: Card,
  later: readonly PlannedMove[],
): Column | undefined {
  const [one, other] = columns.filter(({ cards }) => {
    const top = cards.at(-1);
    return top ? !cards.includes(card) && !refuseBuilding(card, top) : rankOf(card) === KING;
  });
  const stay = ({ cards }: Column): number =>
    later.findIndex((planned) => planned.home && planned.card === cards.at(-1));
  return one && other && stay(other) > stay(one) ? other : one;
}
