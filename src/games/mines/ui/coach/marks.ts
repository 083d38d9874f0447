import { type Cell, neighbours, type Size } from '../../rules/grid.ts';
import type { Deduction } from '../../solver/coach/report.ts';

/** What the coach says of a cell. Each has a shape of its own. */
export type Mark =
  | 'clue'
  | 'safe'
  | 'mine'
  /** A mine that was proved earlier. */
  | 'known'
  | 'guess'
  | 'safest'
  | 'clicked'
  // A review's verdicts, as badges on the finished board.
  | 'certain'
  | 'forced'
  | 'needless';

export type Marking = {
  readonly marks: ReadonlyMap<Cell, Mark>;
  /** With this, the board is dimmed apart from these cells and the marked ones. */
  readonly lit?: readonly Cell[];
  /** The cells to bring into sight. If they lie too far apart, the first. With none, the whole board. */
  readonly focus: readonly Cell[];
};

/** `goal` are the safe cells that a step is leading to, if those are to be shown already. */
export function markingOf(
  size: Size,
  { safe, mines, clues, leansOn }: Deduction,
  goal: readonly Cell[],
): Marking {
  const numbers = clues.map(({ cell }) => cell);
  const all = (cells: readonly Cell[], mark: Mark): [Cell, Mark][] => cells.map((cell) => [cell, mark]);
  return {
    marks: new Map([
      ...all(leansOn, 'known'),
      ...all(numbers, 'clue'),
      ...all(mines, 'mine'),
      ...all([...goal, ...safe], 'safe'),
    ]),
    lit: numbers.flatMap((cell) => neighbours(size, cell)),
    focus: [...safe, ...mines, ...numbers],
  };
}
