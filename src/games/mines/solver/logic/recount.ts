import type { Cell } from '../../rules/grid.ts';
import { MINE } from '../../rules/minefield.ts';
import type { Budget } from './budget.ts';
import { type Count, type Counted, countEach, countTogether } from './count.ts';
import { clearGraphs, keepGraphs } from './layout-graph.ts';
import type { Position } from './position.ts';
import { regionsOf } from './regions.ts';

/**
 * Counts a position under one supposition after another, and redoes only the regions that each one changes. It lasts
 * until anything else is counted, and it overwrites the chances in the count that it was given.
 */
export class Recounter {
  readonly #position: Position;
  readonly #budget: Budget;
  readonly #known: number;
  readonly #counted: ReturnType<typeof countEach>;
  readonly #regionOf = new Map<Cell, Counted>();
  readonly #freeGraphs: () => void;

  constructor(position: Position, { regions }: Count, budget: Budget) {
    this.#position = position;
    this.#budget = budget;
    this.#known = position.learnt.length;
    clearGraphs();
    this.#counted = countEach(regions, budget);
    this.#freeGraphs = keepGraphs();
    if (typeof this.#counted === 'string') return;
    for (const counted of this.#counted) {
      for (const { cells } of counted.region.groups)
        for (const cell of cells) this.#regionOf.set(cell, counted);
    }
  }

  /** The count with all that the position has learnt since this was made. Each lasts only until the next. */
  count(): Count | 'impossible' | 'tangled' {
    if (typeof this.#counted === 'string') return this.#counted;
    const position = this.#position;
    const { learnt, states, around } = position;
    const changed: (Counted | undefined)[] = [];
    const opened: Cell[] = [];
    for (const cell of learnt.slice(this.#known)) {
      changed.push(this.#regionOf.get(cell));
      if (states[cell]! >= MINE || around[cell] === 0) continue;
      opened.push(cell);
      for (const other of position.unknownAround(cell)) changed.push(this.#regionOf.get(other));
    }

    const kept: Counted[] = [];
    const numbers: Cell[] = [];
    for (const counted of this.#counted) {
      if (!changed.includes(counted)) kept.push(counted);
      else for (const number of counted.region.numbers) if (around[number] !== 0) numbers.push(number);
    }
    this.#freeGraphs();
    const redone = countEach(regionsOf(position, numbers.concat(opened)), this.#budget);
    return typeof redone === 'string' ? redone : countTogether(position, kept.concat(redone), this.#budget);
  }
}
