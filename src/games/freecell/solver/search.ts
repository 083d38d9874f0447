import type { Move } from '../../../kits/cards/moves.ts';
import type { Faces } from '../../../kits/cards/piles.ts';
import type { Verdict } from '../../../kits/cards/solving.ts';
import { Judge } from './judge.ts';
import { HOME, Layout } from './layout.ts';
import { stepOf, targetOf } from './packed.ts';
import { Queue } from './queue.ts';
import { Steps } from './steps.ts';
import { MOST_NODES, nodeOf, stepIn, Tree } from './tree.ts';
import { QUICK, type Weights } from './weights.ts';

/** Steps queued in one search, at 8 bytes each. No position has as many as `SPARE_STEPS`. */
const MOST_STEPS = 8_000_000;
const SPARE_STEPS = 256;

const NO_STEP = stepOf(HOME, HOME, 0);

/** A best-first search. Its tables are about 120 MB, of which the system supplies only the pages that get used. */
export class Search {
  readonly #layout = new Layout();
  readonly #tree = new Tree();
  readonly #queue = new Queue(MOST_STEPS + SPARE_STEPS);
  readonly #judge = new Judge(this.#layout, QUICK);
  readonly #steps = new Steps(this.#layout, this.#judge, this.#queue, QUICK);

  /** How many positions the last search reached. */
  get positions(): number {
    return this.#tree.size;
  }

  /** Only the first `cells` cells are used, and any others must be empty. */
  run(piles: readonly Faces[], weights: Weights, mostPositions: number, cells: number): Verdict {
    const layout = this.#layout;
    const moves: Move[] = [];
    layout.lay(piles);
    layout.playSafeCards(moves);
    this.#judge.begin(weights);
    this.#steps.begin(weights, cells);

    const kind = this.#explore(Math.min(mostPositions, MOST_NODES));
    if (kind !== 'solved') return { kind };
    this.#tree.restore(0, layout);
    for (const step of this.#tree.stepsTo(this.#tree.size - 1)) layout.play(step, moves);
    return { kind, moves };
  }

  /** If it wins, the winning position is the tree's last. */
  #explore(mostPositions: number): Verdict['kind'] {
    const layout = this.#layout;
    const tree = this.#tree;
    const queue = this.#queue;
    tree.clear();
    queue.clear();
    tree.add(layout, 0, 0);
    this.#steps.offer(0, this.#judge.assess(0), NO_STEP, false);

    while (!layout.isWon()) {
      if (queue.isEmpty()) return 'impossible';
      if (tree.size >= mostPositions || queue.added > MOST_STEPS) return 'undecided';
      const link = queue.take();
      const step = stepIn(link);
      tree.restore(nodeOf(link), layout);
      const wentHome = layout.play(step);
      const moves = tree.movesTo(nodeOf(link)) + (targetOf(step) === HOME ? 0 : 1);
      if (!tree.add(layout, link, moves)) continue;
      this.#steps.offer(tree.size - 1, this.#judge.assess(moves), step, !wentHome);
    }
    return 'solved';
  }
}
