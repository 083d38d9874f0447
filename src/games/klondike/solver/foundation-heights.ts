import { lowestBit } from '../../../core/maths.ts';
import { HOME, KINGS, MAJOR, NEXT, riseOf, safeHeights, TOP } from './bits.ts';
import type { State } from './state.ts';

const PACKED_HEIGHTS = 1 << 16;

/** The kinds with a card in the columns that has no child. */
export function bareKinds(state: State, heights: number): number {
  const looseMinor = state.openMinor & ~HOME[heights & 255]!;
  const looseMajor = state.openMajor & ~HOME[heights >> 8]!;
  const upMinor = looseMinor | state.baseMinor;
  const upMajor = looseMajor | state.baseMajor;
  const oneChild = (looseMinor | looseMajor) << 2;
  const twoChildren = (looseMinor & looseMajor) << 2;
  return ((upMinor | upMajor) & ~oneChild) | (upMinor & upMajor & ~twoChildren);
}

/** The kinds with both twins in the columns and no child on either. */
export function twiceBareKinds(state: State, heights: number): number {
  const looseMinor = state.openMinor & ~HOME[heights & 255]!;
  const looseMajor = state.openMajor & ~HOME[heights >> 8]!;
  return (looseMinor | state.baseMinor) & (looseMajor | state.baseMajor) & ~((looseMinor | looseMajor) << 2);
}

export function countKings(minor: number, major: number): number {
  return ((minor >> 24) & 1) + (minor >> 25) + ((major >> 24) & 1) + (major >> 25);
}

/** The kinds for which the columns have a place. */
export function fittingKinds(state: State, heights: number, bare: number): number {
  const kings = countKings(state.openMinor & ~HOME[heights & 255]!, state.openMajor & ~HOME[heights >> 8]!);
  return (bare >> 2) | (kings < state.kingPlaces ? KINGS : 0);
}

/** Sends home every loose card that can go, up to the heights of `limit`. */
export function climbed(state: State, limit: (heights: number) => number): number {
  for (let heights = state.heights; ;) {
    const bare = bareKinds(state, heights);
    const most = limit(heights);
    const minor = NEXT[heights & 255]! & state.openMinor & bare & HOME[most & 255]!;
    const major = NEXT[heights >> 8]! & state.openMajor & bare & HOME[most >> 8]!;
    if (minor !== 0) heights += riseOf(lowestBit(minor));
    else if (major !== 0) heights += riseOf(MAJOR + lowestBit(major));
    else return heights;
  }
}

/** Lists the heights that the foundations can reach as open cards move between them and the columns. */
export class FoundationHeights {
  /** Nearest first. */
  readonly heights = new Uint16Array(PACKED_HEIGHTS);
  count = 0;
  /** For each, the index of the one that it was reached from. */
  readonly #from = new Uint16Array(PACKED_HEIGHTS);
  readonly #listed = new Uint8Array(PACKED_HEIGHTS);

  /**
   * Looks no further once it has `enough`. A card that is never needed stays home: whatever would lie on it can
   * go home instead.
   */
  explore(state: State, enough = PACKED_HEIGHTS): void {
    const safe = safeHeights(state.heights);
    const mayReturnMinor = ~HOME[safe & 255]!;
    const mayReturnMajor = ~HOME[safe >> 8]!;
    this.count = 0;
    this.#list(state.heights, 0);
    for (let index = 0; index < this.count && this.count < enough; index++) {
      const heights = this.heights[index]!;
      const bare = bareKinds(state, heights);
      const fitting = fittingKinds(state, heights, bare);
      this.#listEach(index, NEXT[heights & 255]! & state.openMinor & bare, 0, 1);
      this.#listEach(index, NEXT[heights >> 8]! & state.openMajor & bare, MAJOR, 1);
      this.#listEach(index, TOP[heights & 255]! & mayReturnMinor & fitting, 0, -1);
      this.#listEach(index, TOP[heights >> 8]! & mayReturnMajor & fitting, MAJOR, -1);
    }
    for (let index = 0; index < this.count; index++) this.#listed[this.heights[index]!] = 0;
  }

  /** The heights passed through on a shortest way from the state's to the goal, which comes last. */
  wayTo(state: State, goal: number): number[] {
    for (let enough = 1; enough <= PACKED_HEIGHTS; enough *= 4) {
      this.explore(state, enough);
      let index = this.heights.subarray(0, this.count).indexOf(goal);
      if (index < 0) continue;
      const way: number[] = [];
      for (; index > 0; index = this.#from[index]!) way.unshift(this.heights[index]!);
      return way;
    }
    throw new Error('The foundations cannot reach the heights that a step needs');
  }

  #listEach(from: number, kinds: number, word: number, direction: number): void {
    for (let rest = kinds; rest !== 0; rest &= rest - 1) {
      this.#list(this.heights[from]! + direction * riseOf(word + lowestBit(rest)), from);
    }
  }

  #list(heights: number, from: number): void {
    if (this.#listed[heights] === 1) return;
    this.#listed[heights] = 1;
    this.heights[this.count] = heights;
    this.#from[this.count++] = from;
  }
}
