import { anyHeights, NO_CARD } from './bits.ts';
import { EasierGame } from './easier-game.ts';
import { climbed } from './foundation-heights.ts';
import { cardIn, type Deal, GOES_HOME, State, STEP_BITS } from './state.ts';
import { Steps } from './steps.ts';
import { drawsTo, freePlaces } from './stock.ts';
import { HashTable } from './hash-table.ts';

export type Ending = 'won' | 'lost' | 'paused';

const MOST_STEPS = 52;
const EVERY_PLACE = -1;
/** They fit a table of 48 MB. The smaller ones that it grew from take as much again. */
const MOST_LOST_STATES = 2_600_000;
const FIRST_RUN = 300;
const LONGEST_RUN = 100_000;
/** Asking whether the easier game can still be won is dear, so it waits until a state has wasted this much work. */
const WORK_BEFORE_DOUBT = 200;

/**
 * A complete depth-first search. Every step opens a card, so no line comes back on itself, and a state whose steps
 * have all failed is lost for good. The search can therefore start again from the top, in a fresh order, and lose
 * nothing. It does so often, because one bad early step may otherwise take all the time there is.
 */
export class Search {
  readonly #steps = new Steps();
  /**
   * How far the stock is drawn only decides which card can be taken from it next. So this holds the places in the
   * stock that are known to be no help, and a state is lost if it can reach no other.
   */
  readonly #lost = new HashTable();
  readonly #easierGame = new EasierGame();
  readonly #line = Array.from({ length: MOST_STEPS + 1 }, () => new State());
  readonly #probe = new State();
  #deal!: Deal;
  #winningSteps: number[] = [];
  #work = 0;
  #pauseAt = 0;
  #random = 0;

  /** It asks `goesOn` between runs, with the work done: a unit is a look at one layout of the cards. */
  solve(deal: Deal, start: State, goesOn: (work: number) => boolean): Ending {
    this.#deal = deal;
    this.#winningSteps = [];
    this.#lost.clear();
    this.#easierGame.forget();
    this.#work = this.#random = 0;
    for (let run = FIRST_RUN; ; run = Math.min(LONGEST_RUN, run + (run >> 3))) {
      this.#pauseAt = this.#allWork() + run;
      this.#steps.count = 0;
      this.#line[0]!.copy(start);
      const ending = this.#visit(0);
      if (ending !== 'paused' || this.#lost.size > MOST_LOST_STATES || !goesOn(this.#allWork()))
        return ending;
    }
  }

  get winningSteps(): readonly number[] {
    return this.#winningSteps;
  }

  /** Whether the last search happened to prove this state lost. */
  hasLost(state: State): boolean {
    return (freePlaces(this.#deal, state) & ~this.#futilePlaces(this.#probe.copy(state))) === 0;
  }

  #allWork(): number {
    return this.#work + this.#easierGame.work;
  }

  #visit(depth: number): Ending {
    const deal = this.#deal;
    const steps = this.#steps;
    const state = this.#line[depth]!;
    if (state.isWon()) return 'won';
    this.#work++;
    const places = freePlaces(deal, state);
    const futile = this.#futilePlaces(state);
    if ((places & ~futile) === 0) return 'lost';
    if (this.#allWork() >= this.#pauseAt) return 'paused';

    const start = steps.count;
    this.#work += steps.addSufficient(deal, state, futile);
    const end = steps.count;
    for (let index = start; index < end; index++) {
      steps.list[index]! |= this.#promise(state, steps.list[index]!) << STEP_BITS;
    }

    const doubtAt = this.#work + WORK_BEFORE_DOUBT;
    let doubted = false;
    for (let index = start; index < end; index++) {
      const step = takeGreatest(steps.list, index, end);
      this.#line[depth + 1]!.copy(state).take(deal, step);
      const ending = this.#visit(depth + 1);
      if (ending === 'won') this.#winningSteps.unshift(step);
      if (ending !== 'lost') return ending;
      if (doubted || this.#work < doubtAt) continue;
      if (!this.#easierGame.canBeWon(deal, state)) break;
      doubted = true;
    }
    steps.count = start;
    // With fewer passes left it would be lost as well.
    for (let turns = deal.limited ? 0 : state.turnsLeft; turns <= state.turnsLeft; turns++) {
      this.#lost.addBits(state.layoutKey(), state.stockKey(turns), places);
    }
    return 'lost';
  }

  /** First sends home every loose card that can go, which can be undone, so that like states meet. */
  #futilePlaces(state: State): number {
    if (this.#easierGame.isKnownLost(state)) return EVERY_PLACE;
    state.heights = climbed(state, anyHeights);
    return this.#lost.bitsOf(state.layoutKey(), state.stockKey());
  }

  /** From 0 to 255. Deep columns come first, and chance counts for much, so that each run goes its own way. */
  #promise(state: State, step: number): number {
    const deal = this.#deal;
    const card = cardIn(step);
    this.#random = (Math.imul(this.#random, 1_664_525) + 1_013_904_223) | 0;
    const chance = this.#random >>> 25;
    if (deal.stockBit[card] === 0) {
      return chance + (deal.under[card] === NO_CARD ? 70 : 100 + 4 * deal.depth[card]!);
    }
    return chance + (step & GOES_HOME ? 110 : 80) - (deal.limited ? 3 * drawsTo(deal, state, card) : 0);
  }
}

/** Takes the greatest out of a stretch of the list, which then starts one later. */
function takeGreatest(list: Int32Array, start: number, end: number): number {
  let greatest = start;
  for (let index = start + 1; index < end; index++) if (list[index]! > list[greatest]!) greatest = index;
  const taken = list[greatest]!;
  list[greatest] = list[start]!;
  return taken;
}
