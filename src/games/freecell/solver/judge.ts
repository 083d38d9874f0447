import { CODES, FIRST_CELL, type Layout } from './layout.ts';
import { baseOf, cardAt, type Column, face, faceWanted, rank, runLength, suit, topOf } from './packed.ts';
import { QUICK, type Weights } from './weights.ts';

export class Judge {
  weights: Weights = QUICK;
  readonly #layout: Layout;
  readonly #burden = new Int32Array(CODES);
  readonly #lowest = new Int32Array(CODES);
  readonly #level = new Int32Array(CODES);
  readonly #pile = new Int32Array(CODES);
  readonly #room = new Int32Array(5 * 16);
  readonly #visits = new Uint8Array(1 << 13);
  readonly urgency = new Int32Array(FIRST_CELL);
  readonly costs = new Int32Array(FIRST_CELL);

  constructor(layout: Layout) {
    this.#layout = layout;
  }

  begin(weights: Weights): void {
    const w = (this.weights = weights);
    const layout = this.#layout;
    this.#visits.fill(0);
    this.#level.fill(0);
    for (let pile = 0; pile < FIRST_CELL; pile++) this.#survey(baseOf(layout.columns[pile]!), pile);
    const tight = [w.room0, w.room1, w.room2, w.room3];
    for (let gaps = 0; gaps <= 8; gaps++)
      for (let free = 0; free <= 4; free++)
        this.#room[free * 16 + gaps] =
          (tight[free + gaps] ?? 0) - free * w.cell - gaps * w.gap + (gaps ? 0 : w.noGap);
  }

  #survey(card: number, pile: number): void {
    if (card === 0) return;
    const w = this.weights;
    const { upTo } = this.#layout;
    const column = upTo[card]!;
    const under = runLength(column) > 1 ? cardAt(column, 1) : baseOf(column);
    this.#survey(under, pile);
    this.#level[card] = this.#level[under]! + 1;
    this.#pile[card] = pile;
    this.#lowest[card] = under ? Math.min(rank(card), this.#lowest[under]!) : rank(card);
    let parents = 0,
      own = false;
    for (let c = under; c; c = runLength(upTo[c]!) > 1 ? cardAt(upTo[c]!, 1) : baseOf(upTo[c]!)) {
      if (faceWanted(c) === face(card)) parents++;
      if (suit(c) === suit(card) && c < card) own = true;
    }
    const extra =
      (13 - rank(card)) * w.buriedLow +
      (own ? w.overOwnSuit : 0) +
      (runLength(column) > 1 ? 0 : parents === 1 ? w.overParent : parents === 2 ? w.overBothParents : 0);
    this.#burden[card] =
      this.columnCost(column) +
      extra +
      (runLength(column) > 1 ? this.#burden[under]! - this.columnCost(upTo[under]!) : 0);
  }

  columnCost(column: Column): number {
    if (column === 0) return 0;
    const w = this.weights;
    const base = baseOf(column);
    const length = runLength(column);
    const highest = rank(topOf(column)) + length - 1;
    if (base === 0) return (13 - highest) * w.floorRank;
    const blockers = Math.min(length, highest - this.#lowest[base]!);
    return (
      this.#burden[base]! +
      w.run +
      length * w.carried +
      highest * w.runRank +
      (blockers > 0 ? w.blockingRun + blockers * w.blocker : 0)
    );
  }

  room(free: number, gaps: number): number {
    return this.#room[(free << 4) + gaps]!;
  }

  assess(): number {
    const w = this.weights;
    const layout = this.#layout;
    const { columns } = layout;
    let cost = 0;
    let bases = 0;
    for (let pile = 0; pile < 8; pile++) {
      const column = columns[pile]!;
      cost += this.costs[pile] = this.columnCost(column);
      this.urgency[pile] = 0;
      bases = Math.imul(bases + baseOf(column), 0x2c1b_3c6d);
    }
    const a = layout.height(0),
      b = layout.height(1),
      c = layout.height(2),
      d = layout.height(3);
    const low = Math.min(a, b, c, d);
    cost +=
      -(a + b + c + d) * w.cardOut +
      (Math.max(a, b, c, d) - low) * w.uneven +
      Math.abs(a + c - b - d) * w.colourLead;
    let nearest = 6;
    for (let s = 0; s < 4; s++) {
      const height = layout.height(s);
      if (height === 13) continue;
      const next = ((height + 1) << 2) | s;
      const level = this.#level[next]!;
      const pile = this.#pile[next]!;
      const column = columns[pile]!;
      const between = this.#level[baseOf(column)]! - level;
      if (level === 0 || between < 0) continue;
      const urgency = w.coverNext + (height === low ? w.coverLowest : 0);
      this.urgency[pile]! += urgency;
      const cover = between + runLength(column);
      cost += urgency * cover;
      nearest = Math.min(nearest, cover);
    }
    cost += nearest * w.nearest;
    const visits = this.#visits[bases >>> 19]!;
    if (visits < 255) this.#visits[bases >>> 19] = visits + 1;
    return cost + (32 - Math.clz32(visits)) * w.rut + visits * w.rutLinear;
  }
}
