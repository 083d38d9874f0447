import { lowestBit } from '../../../core/maths.ts';
import { HOME, MAJOR, NEXT, previousInSuit, safeHeights, TOP } from './bits.ts';
import { bareKinds, fittingKinds, FoundationHeights, twiceBareKinds } from './foundation-heights.ts';
import { type Deal, GOES_HOME, type State, stepOf } from './state.ts';
import { StockCards } from './stock.ts';

/** Lists the steps from a state, on a stack that the caller pops by lowering `count`. */
export class Steps {
  list = new Int32Array(4096);
  count = 0;
  readonly foundations = new FoundationHeights();
  readonly #stock = new StockCards();
  /** The cards of the stock that are worth playing to the columns, as kinds, and those worth sending home. */
  #toColumns = 0;
  #toHomeMinor = 0;
  #toHomeMajor = 0;

  /**
   * If the state can be won, then it can be won by one of these steps. `futile` has the places in the stock that
   * are known to be no help. Returns how many layouts it looked at.
   */
  addSufficient(deal: Deal, state: State, futile: number): number {
    const { foundations } = this;
    const stock = this.#stock;
    stock.findReachable(deal, state, futile);
    if (this.#addSafe(state, deal.freeStock)) return 1;
    foundations.explore(state);
    if (deal.freeStock) this.#findWanted(state);
    else this.#toColumns = this.#toHomeMinor = this.#toHomeMajor = -1;
    const placedMinor = state.baseMinor | (stock.minor & this.#toColumns);
    const placedMajor = state.baseMajor | (stock.major & this.#toColumns);

    for (let index = 0; index < foundations.count; index++) {
      const heights = foundations.heights[index]!;
      const nextMinor = NEXT[heights & 255]!;
      const nextMajor = NEXT[heights >> 8]!;
      let bare = bareKinds(state, heights);
      let fitting: number;
      // A loose card that can go home either before a step or after it makes no difference, for it can come back.
      // So where one can go, the only steps to try are those that need it, the one bare card of its kind.
      const rising = bare & ((nextMinor & state.openMinor) | (nextMajor & state.openMajor));
      if (rising === 0) {
        fitting = fittingKinds(state, heights, bare);
        this.#add(heights, GOES_HOME, nextMinor & stock.minor & this.#toHomeMinor);
        this.#add(heights, GOES_HOME + MAJOR, nextMajor & stock.major & this.#toHomeMajor);
      } else {
        if ((rising & (rising - 1)) !== 0 || (rising & twiceBareKinds(state, heights)) !== 0) continue;
        bare = rising;
        fitting = rising >> 2;
      }
      this.#add(heights, GOES_HOME, nextMinor & state.baseMinor & bare);
      this.#add(heights, GOES_HOME + MAJOR, nextMajor & state.baseMajor & bare);
      this.#add(heights, 0, placedMinor & fitting);
      this.#add(heights, MAJOR, placedMajor & fitting);
    }
    return foundations.count;
  }

  /** Each way to open each card, after the fewest moves home and back among the first `enough` heights. It may miss a win. */
  addNearest(deal: Deal, state: State, enough: number): void {
    const { foundations } = this;
    const stock = this.#stock;
    stock.findReachable(deal, state);
    if (this.#addSafe(state, false)) return;
    foundations.explore(state, enough);
    let placed = 0;
    let sentMinor = 0;
    let sentMajor = 0;
    for (let index = 0; index < foundations.count; index++) {
      const heights = foundations.heights[index]!;
      const bare = bareKinds(state, heights);
      const fitting = fittingKinds(state, heights, bare) & ~placed;
      const minor = NEXT[heights & 255]! & (stock.minor | (state.baseMinor & bare)) & ~sentMinor;
      const major = NEXT[heights >> 8]! & (stock.major | (state.baseMajor & bare)) & ~sentMajor;
      this.#add(heights, GOES_HOME, minor);
      this.#add(heights, GOES_HOME + MAJOR, major);
      this.#add(heights, 0, (state.baseMinor | stock.minor) & fitting);
      this.#add(heights, MAJOR, (state.baseMajor | stock.major) & fitting);
      placed |= fitting;
      sentMinor |= minor;
      sentMajor |= major;
    }
  }

  /** A card that is never needed goes home, unless taking it from the stock could change what can be drawn. */
  #addSafe(state: State, fromStock: boolean): boolean {
    const { heights } = state;
    const safe = safeHeights(heights);
    const bare = bareKinds(state, heights);
    const readyMinor = (state.baseMinor & bare) | (fromStock ? this.#stock.minor : 0);
    const readyMajor = (state.baseMajor & bare) | (fromStock ? this.#stock.major : 0);
    const minor = NEXT[heights & 255]! & HOME[safe & 255]! & readyMinor;
    const major = NEXT[heights >> 8]! & HOME[safe >> 8]! & readyMajor;
    if (minor !== 0) this.#add(heights, GOES_HOME, minor & -minor);
    else this.#add(heights, GOES_HOME + MAJOR, major & -major);
    return (minor | major) !== 0;
  }

  /**
   * A card of a free stock loses nothing by waiting there until the move that needs it. In the columns it takes a
   * child that has no other place, or relieves a twin that is going home. At home it lets its suit follow.
   */
  #findWanted(state: State): void {
    const { foundations } = this;
    const stock = this.#stock;
    const upMinor = state.openMinor | state.baseMinor;
    const upMajor = state.openMajor | state.baseMajor;
    const safe = safeHeights(state.heights);
    this.#toColumns = 0;
    for (let index = 0; index < foundations.count; index++) {
      const heights = foundations.heights[index]!;
      const bare = bareKinds(state, heights);
      const returning = (TOP[heights & 255]! & ~HOME[safe & 255]!) | (TOP[heights >> 8]! & ~HOME[safe >> 8]!);
      const leaving = (NEXT[heights & 255]! & upMinor) | (NEXT[heights >> 8]! & upMajor);
      let wanted = ((state.baseMinor | state.baseMajor | returning) << 2) | leaving;
      const fitting = fittingKinds(state, heights, bare);
      for (; (wanted &= (stock.minor | stock.major) & ~bare) !== 0; wanted <<= 2) {
        this.#toColumns |= wanted & fitting;
      }
    }
    this.#toHomeMinor = leadingTo(upMinor, stock.minor);
    this.#toHomeMajor = leadingTo(upMajor, stock.major);
  }

  #add(heights: number, flags: number, kinds: number): void {
    for (let rest = kinds; rest !== 0; rest &= rest - 1) {
      if (this.count === this.list.length) this.#grow();
      this.list[this.count++] = stepOf(flags + lowestBit(rest), heights);
    }
  }

  #grow(): void {
    const longer = new Int32Array(2 * this.list.length);
    longer.set(this.list);
    this.list = longer;
  }
}

/** The cards of the stock from which their suit runs on, through the stock, to a face-up card. */
function leadingTo(up: number, stock: number): number {
  let leading = 0;
  for (let reached = up; (reached = previousInSuit(reached) & stock) !== 0;) leading |= reached;
  return leading;
}
