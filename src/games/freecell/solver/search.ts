import type { Faces } from '../../../kits/cards/piles.ts';
import type { Verdict } from '../../../kits/cards/solving.ts';
import { HOME } from '../rules/pile-numbers.ts';
import { createHeuristic } from './heuristic.ts';
import { createLayout } from './layout.ts';
import type { Finding, Line } from './line.ts';
import { stepOf, targetOf } from './packed.ts';
import { createQueue } from './queue.ts';
import { createSteps } from './steps.ts';
import { MOST_NODES, nodeOf, stepIn, Tree } from './tree.ts';
import type { Weights } from './weights.ts';

const NO_STEP = stepOf(HOME, HOME, 0);

/** A best-first search. Its tables are about 120 MB, of which the system supplies only the pages that get used. */
export class Search {
  readonly #layout = createLayout();
  readonly #tree = new Tree();
  readonly #queue = createQueue();
  readonly #heuristic = createHeuristic(this.#layout);
  readonly #steps = createSteps(this.#layout, this.#heuristic, this.#queue);

  /** How many positions the last search reached. */
  get positions(): number {
    return this.#tree.size;
  }

  /** Only the first `cells` cells are used, and any others must be empty. */
  run(piles: readonly Faces[], weights: Weights, mostPositions: number, cells: number): Finding {
    const layout = this.#layout;
    const line: Line = [];
    layout.lay(piles);
    layout.playSafeCards(line);
    this.#heuristic.begin(weights);
    this.#steps.begin(weights, cells);

    const kind = this.#explore(Math.min(mostPositions, MOST_NODES));
    if (kind !== 'solved') return { kind };
    this.#tree.restore(0, layout);
    for (const step of this.#tree.stepsTo(this.#tree.size - 1)) layout.play(step, line);
    return { kind, line };
  }

  /** If it wins, the winning position is the tree's last. */
  #explore(mostPositions: number): Verdict['kind'] {
    const layout = this.#layout;
    const tree = this.#tree;
    const queue = this.#queue;
    tree.clear();
    queue.clear();
    tree.add(layout, 0, 0);
    this.#steps.offer(0, this.#heuristic.assess(0), NO_STEP, false);

    while (!layout.isWon()) {
      if (queue.isEmpty()) return this.#steps.isComplete() ? 'impossible' : 'undecided';
      if (tree.size >= mostPositions || queue.isFull()) return 'undecided';
      const link = queue.take();
      const step = stepIn(link);
      tree.restore(nodeOf(link), layout);
      const wentHome = layout.play(step);
      const moves = tree.movesTo(nodeOf(link)) + (targetOf(step) === HOME ? 0 : 1);
      if (!tree.add(layout, link, moves)) continue;
      this.#steps.offer(tree.size - 1, this.#heuristic.assess(moves), step, !wentHome);
    }
    return 'solved';
  }
}
