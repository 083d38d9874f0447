import { refuseBuilding } from '../../../kits/cards/building.ts';
import { rankOf, suitOf } from '../../../kits/cards/card.ts';
import type { Move } from '../../../kits/cards/moves.ts';
import type { Position } from '../../../kits/cards/position.ts';
import { type Errand, spelled } from './expand.ts';

/** The searches send cards home early. This keeps each one back wherever that saves a move. */
export function tidied(position: Position, untidy: readonly Errand[]): Move[] | undefined {
  let errands = untidy;
  let moves = spelled(position, errands);
  for (let index = 0; moves && index < errands.length; index++) {
    for (const changed of keptBack(errands, index, moves)) {
      const fewer = spelled(position, changed);
      if (!fewer || fewer.length >= moves.length) continue;
      [errands, moves, index] = [changed, fewer, -1];
      break;
    }
  }
  return moves;
}

/** Other ways to do the errand at this index, which may not be legal. */
function* keptBack(errands: readonly Errand[], index: number, moves: readonly Move[]): Generator<Errand[]> {
  const { card, home, opens } = errands[index]!;
  if (!home) return;

  const takenBack = errands.findIndex((errand, later) => later > index && errand.card === card);
  if (takenBack >= 0) {
    const staying = opens ? [{ card, home: false, opens }] : [];
    yield errands.toSpliced(takenBack, 1).toSpliced(index, 1, ...staying);
    return;
  }

  // The rest is for a card whose child had to cross over just before it left.
  const child = moves[moves.findLastIndex((move) => move.card === card) - 1];
  if (opens || !child?.to.startsWith('column') || refuseBuilding(child.card, card)) return;

  // The cards that go home together could go lowest first.
  const next = errands.findIndex((errand, later) => later > index && (errand.opens || !errand.home));
  const together = errands.slice(index, next < 0 ? undefined : next);
  const lowestFirst = together.toSorted((one, other) => rankOf(one.card) - rankOf(other.card));
  yield errands.toSpliced(index, together.length, ...lowestFirst);

  // Or the card could wait for the child to go home, and its suit with it.
  for (const [end, errand] of errands.entries()) {
    if (end <= index || !errand.home || refuseBuilding(errand.card, card)) continue;
    const between = errands.slice(index, end + 1);
    const waiting = between.filter((other) => suitOf(other.card) === suitOf(card));
    if (waiting.some((other) => other.opens || !other.home)) return;
    const going = between.filter((other) => !waiting.includes(other));
    yield errands.toSpliced(index, between.length, ...going, ...waiting);
  }
}
