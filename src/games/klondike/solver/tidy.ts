import { refuseBuilding } from '../../../kits/cards/building.ts';
import { rankOf, suitOf } from '../../../kits/cards/card.ts';
import type { Move } from '../../../kits/cards/moves.ts';
import type { Position } from '../../../kits/cards/position.ts';
import { type PlannedMove, expanded } from './expand.ts';

/** The searches send cards home early. This keeps each one back wherever that saves a move. */
export function tidied(position: Position, untidy: readonly PlannedMove[]): Move[] | undefined {
  let plan = untidy;
  let moves = expanded(position, plan);
  for (let index = 0; moves && index < plan.length; index++) {
    for (const changed of keptBack(plan, index, moves)) {
      const fewer = expanded(position, changed);
      if (!fewer || fewer.length >= moves.length) continue;
      [plan, moves, index] = [changed, fewer, -1];
      break;
    }
  }
  return moves;
}

/** Other ways to do the planned move at this index, which may not be legal. */
function* keptBack(
  plan: readonly PlannedMove[],
  index: number,
  moves: readonly Move[],
): Generator<PlannedMove[]> {
  const { card, home, opens } = plan[index]!;
  if (!home) return;

  const takenBack = plan.findIndex((planned, later) => later > index && planned.card === card);
  if (takenBack >= 0) {
    const staying = opens ? [{ card, home: false, opens }] : [];
    yield plan.toSpliced(takenBack, 1).toSpliced(index, 1, ...staying);
    return;
  }

  // The rest is for a card whose child had to cross over just before it left.
  const child = moves[moves.findLastIndex((move) => move.card === card) - 1];
  if (opens || !child?.to.startsWith('column') || refuseBuilding(child.card, card)) return;

  // The cards that go home together could go lowest first.
  const next = plan.findIndex((planned, later) => later > index && (planned.opens || !planned.home));
  const together = plan.slice(index, next < 0 ? undefined : next);
  const lowestFirst = together.toSorted((one, other) => rankOf(one.card) - rankOf(other.card));
  yield plan.toSpliced(index, together.length, ...lowestFirst);

  // Or the card could wait for the child to go home, and its suit with it.
  for (const [end, planned] of plan.entries()) {
    if (end <= index || !planned.home || refuseBuilding(planned.card, card)) continue;
    const between = plan.slice(index, end + 1);
    const waiting = between.filter((other) => suitOf(other.card) === suitOf(card));
    if (waiting.some((other) => other.opens || !other.home)) return;
    const going = between.filter((other) => !waiting.includes(other));
    yield plan.toSpliced(index, between.length, ...going, ...waiting);
  }
}
