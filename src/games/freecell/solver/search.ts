import type { Move } from '../../../kits/cards/moves.ts';
import type { Faces } from '../../../kits/cards/piles.ts';
import type { Verdict } from '../../../kits/cards/solving.ts';
import { Judge } from './judge.ts';
import { FIRST_CELL, HOME, Layout } from './layout.ts';
import {
  baseOf,
  cardAt,
  countOf,
  face,
  facesOf,
  faceWanted,
  lengthened,
  alone,
  rank,
  runLength,
  sourceOf,
  stepOf,
  targetOf,
  topOf,
} from './packed.ts';
import { Queue } from './queue.ts';
import { linkOf, MOST_NODES, nodeOf, stepIn, Tree } from './tree.ts';
import type { Weights } from './weights.ts';

const MOST_LINKS = 8_000_000;
export class Search {
  readonly #layout = new Layout();
  readonly #judge = new Judge(this.#layout);
  readonly tree = new Tree();
  readonly queue = new Queue(MOST_LINKS + 256);
  #cellCount = 4;
  #wanted = 0;
  #loose = 0;
  #inCells = 0;
  #free = 0;
  #gaps = 0;
  pops = 0;

  run(piles: readonly Faces[], weights: Weights, budget: number, cellCount = 4): Verdict {
    const layout = this.#layout;
    const { tree, queue } = this;
    const moves: Move[] = [];
    this.#cellCount = cellCount;
    layout.lay(piles);
    layout.playSafeCards(moves);
    this.#judge.begin(weights);
    tree.clear();
    queue.clear();
    tree.add(layout, 0, 0);
    this.pops = 0;
    this.#expand(0, 0, 0, 0);
    while (!layout.isWon()) {
      if (queue.isEmpty()) return { kind: 'impossible' };
      if (tree.size >= Math.min(budget, MOST_NODES) || queue.added > MOST_LINKS) return { kind: 'undecided' };
      const link = queue.take();
      this.pops++;
      const step = stepIn(link);
      tree.restore(nodeOf(link), layout);
      const wentHome = layout.play(step);
      const made = tree.movesTo(nodeOf(link)) + (targetOf(step) === HOME ? 0 : 1);
      if (tree.add(layout, link, made)) this.#expand(tree.size - 1, made, step, wentHome ? 0 : countOf(step));
    }
    tree.restore(0, layout);
    for (const step of tree.stepsTo(tree.size - 1)) layout.play(step, moves);
    return { kind: 'solved', moves };
  }

  #expand(node: number, made: number, last: number, lastCount: number): void {
    const layout = this.#layout;
    const judge = this.#judge;
    const w = judge.weights;
    const { columns } = layout;
    const { queue } = this;
    let wanted = 0,
      loose = 0,
      inCells = 0,
      gaps = 0,
      gap = 0,
      cell = 0,
      free = this.#cellCount;
    let cost = judge.assess() + made * w.move;
    for (let pile = HOME - 1; pile >= FIRST_CELL; pile--) {
      const card = layout.inCell(pile);
      if (card === 0) cell = pile;
      else {
        free--;
        inCells |= face(card);
        cost += rank(card) * w.cellRank;
      }
    }
    for (let pile = 7; pile >= 0; pile--) {
      const column = columns[pile]!;
      if (column === 0) {
        gaps++;
        gap = pile;
      } else {
        wanted |= faceWanted(topOf(column));
        loose |= face(cardAt(column, runLength(column) - 1));
      }
    }
    if (wanted & (loose | inCells)) cost -= w.ready;
    this.#wanted = wanted;
    this.#loose = loose;
    this.#inCells = inCells;
    this.#free = free;
    this.#gaps = gaps;
    const longest = (free + 1) << gaps;

    for (let from = FIRST_CELL; from < HOME; from++) {
      const card = layout.inCell(from);
      if (card === 0 || (lastCount && targetOf(last) === from)) continue;
      const base = cost - rank(card) * w.cellRank;
      if (layout.fitsHome(card))
        queue.add(
          linkOf(node, stepOf(from, HOME, 1)),
          base + w.home - w.cardOut + judge.room(free + 1, gaps),
        );
      if (wanted & face(card))
        for (let to = 0; to < 8; to++)
          if (columns[to] !== 0 && faceWanted(topOf(columns[to]!)) === face(card))
            queue.add(
              linkOf(node, stepOf(from, to, 1)),
              base + w.fromCell + this.#arrive(to, alone(card, 0), 1) + judge.room(free + 1, gaps),
            );
      if (gaps)
        queue.add(
          linkOf(node, stepOf(from, gap, 1)),
          base + w.cellToGap + this.#arrive(gap, alone(card, 0), 1) + judge.room(free + 1, gaps - 1),
        );
    }
    for (let from = 0; from < 8; from++) {
      const column = columns[from]!;
      if (column === 0) continue;
      const top = topOf(column);
      const length = runLength(column);
      const again = targetOf(last) === from ? lastCount : 0;
      const base = cost - (sourceOf(last) === from ? w.follow : 0);
      const floor = baseOf(column) === 0;
      const home = layout.fitsHome(top);
      if (again !== 1 && (home || free || gaps)) {
        const one = base + this.#leave(from, 1);
        const left = gaps + (floor && length === 1 ? 1 : 0);
        if (home)
          queue.add(linkOf(node, stepOf(from, HOME, 1)), one + w.home - w.cardOut + judge.room(free, left));
        const park =
          one + (length > 1 ? w.splitToPark : 0) + (faceWanted(top) & (loose | inCells) ? w.losesPlace : 0);
        if (free)
          queue.add(
            linkOf(node, stepOf(from, cell, 1)),
            park + w.toCell + rank(top) * w.cellRank + judge.room(free - 1, left),
          );
        if (gaps && left === gaps)
          queue.add(
            linkOf(node, stepOf(from, gap, 1)),
            park + w.toGap + this.#arrive(gap, column, 1) + judge.room(free, gaps - 1),
          );
      }
      if (gaps && !floor && length > 1 && length <= longest >> 1 && again !== length)
        queue.add(
          linkOf(node, stepOf(from, gap, length)),
          base +
            w.toGap +
            this.#leave(from, length) +
            this.#arrive(gap, column, length) +
            judge.room(free, gaps - 1),
        );
      const faces = facesOf(column, Math.min(length, longest));
      if (faces & wanted)
        for (let to = 0; to < 8; to++) {
          const under = topOf(columns[to]!);
          if (under === 0 || (faceWanted(under) & faces) === 0) continue;
          const count = rank(under) - rank(top);
          if (count === again) continue;
          queue.add(
            linkOf(node, stepOf(from, to, count)),
            base +
              (count < length ? w.split : w.build) +
              this.#leave(from, count) +
              this.#arrive(to, column, count) +
              judge.room(free, gaps + (floor && count === length ? 1 : 0)),
          );
        }
    }
  }

  #leave(from: number, count: number): number {
    const layout = this.#layout;
    const judge = this.#judge;
    const w = judge.weights;
    const column = layout.columns[from]!;
    const rest = layout.without(column, count);
    let cost = judge.columnCost(rest) - judge.costs[from]! - count * judge.urgency[from]!;
    if (rest === 0) return cost;
    const top = topOf(rest);
    if (layout.fitsHome(top)) cost -= layout.isSafe(top) ? w.freesSafe : w.freesHome;
    if (count === runLength(column)) {
      if (face(top) & this.#wanted) cost -= w.freesMover;
      if (faceWanted(top) & this.#loose) cost -= w.freesPlace;
      if (faceWanted(top) & this.#inCells) cost -= w.freesCellPlace;
    }
    return cost;
  }

  #arrive(to: number, source: number, count: number): number {
    const judge = this.#judge;
    const column = lengthened(this.#layout.columns[to]!, source, count);
    return (
      judge.columnCost(column) -
      judge.costs[to]! +
      count * judge.urgency[to]! -
      (faceWanted(topOf(source)) & this.#inCells ? judge.weights.makesPlace : 0)
    );
  }
}
