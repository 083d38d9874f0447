// The search for any rules: best first, and complete if it runs out of steps to try.
import type { RuledTerms } from '../../patience.ts';
import type { Position } from '../../position.ts';
import { lawsOf } from '../laws.ts';
import { DRAW, HOME, type Result, type Step, stepOf, targetOf } from '../step.ts';
import { createAgenda } from './agenda.ts';
import { Board } from './board.ts';
import { createMover } from './mover.ts';
import { createOutlook } from './outlook.ts';
import { createStacks } from './stacks.ts';
import { createSteps } from './steps.ts';
import { createStockSteps } from './stock-steps.ts';
import { createTree } from './tree.ts';
import type { Weights } from './weights.ts';

export type Search = {
  begin(position: Position<RuledTerms>, weights: Weights, salt: number): void;
  /** Goes on until it has reached so many positions in all, or has no room for more. */
  advance(mostPositions: number): Result;
  isFull(): boolean;
};

/** Its tables are about 320 MB, of which the system supplies only the pages that get used. */
export function createSearch(): Search {
  const NO_STEP = stepOf(DRAW, 0, DRAW);
  const board = new Board();
  const stacks = createStacks();
  const mover = createMover(board, stacks);
  const outlook = createOutlook(board, stacks);
  const tree = createTree(board);
  const agenda = createAgenda();
  const steps = createSteps(board, stacks, mover, outlook, agenda);
  const stockSteps = createStockSteps({ board, stacks, mover, outlook, agenda, steps });
  let opening: Step[] = [];
  let hasColumns = false;

  function begin(position: Position<RuledTerms>, weights: Weights, salt: number): void {
    const laws = lawsOf(position.terms);
    hasColumns = laws.rules.tableau.kind === 'columns';
    stacks.begin(laws, weights);
    board.lay(position, laws, stacks);
    mover.begin(laws);
    outlook.begin(laws, weights, salt);
    steps.begin(laws, weights);
    agenda.clear(stockSteps.begin(laws, weights));
    tree.clear();
    mover.playSafeCards((opening = []));
    visit(0, NO_STEP, 0);
  }

  function advance(mostPositions: number): Result {
    while (!outlook.isWon) {
      if (tree.size() >= mostPositions || isFull()) return { kind: 'undecided', work: tree.size() };
      const node = agenda.take();
      if (node < 0) return { kind: 'impossible', work: tree.size() };
      const step = agenda.step();
      tree.restore(node);
      mover.play(step);
      visit(node, step, tree.movesTo(node) + (targetOf(step) === HOME ? 0 : 1));
    }
    const line = [...opening];
    tree.restore(0);
    for (const step of tree.stepsTo(tree.size() - 1)) mover.play(step, line);
    return { kind: 'solved', line, work: tree.size() };
  }

  function visit(parent: number, step: Step, moves: number): void {
    if (!tree.add(parent, step, moves, hasColumns && !mover.dealsLater())) return;
    const cost = outlook.assess(moves);
    steps.offerAll(cost, step);
    stockSteps.offerAndFile(tree.size() - 1, cost);
  }

  function isFull(): boolean {
    return tree.isFull() || agenda.isFull() || stacks.isFull();
  }

  return { begin, advance, isFull };
}
