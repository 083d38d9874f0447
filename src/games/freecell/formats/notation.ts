import { rankOf } from '../../../kits/cards/card.ts';
import type { Input, Move } from '../../../kits/cards/moves.ts';
import type { Position } from '../../../kits/cards/position.ts';
import type { Notation } from '../../../kits/cards/solving.ts';
import { writeBoard } from './board.ts';
import { readMoves } from './read-moves.ts';
import { inLines, spellMoves } from './write-moves.ts';

/** fc-solve's board text, and the standard notation for moves with its extension for runs moved into gaps. */
export const notation: Notation = {
  writeBoard: ({ piles }) => writeBoard(piles),
  writeMoves(start, inputs) {
    const position = start.copy();
    return inLines(
      spellMoves(
        start.piles,
        inputs.flatMap((input) => movesMadeBy(input, position)),
      ),
    );
  },
  readMoves,
};

function movesMadeBy(input: Input, position: Position): Move[] {
  const before = position.piles.flatMap(({ up }) => up);
  position.apply(input);
  const moves = position.steps.filter((step) => step.kind === 'move');
  if (input.kind !== 'finish') return moves;
  // Finishing may draw a card from under another of its rank. Notation can only take the upper one first.
  return moves.toSorted(
    (a, b) => rankOf(a.card) - rankOf(b.card) || before.indexOf(b.card) - before.indexOf(a.card),
  );
}
