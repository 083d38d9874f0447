import { countBits } from '../../../core/maths.ts';
import { cardsTakenBack, countHome, safeHeights } from './bits.ts';
import type { Search } from './search.ts';
import { bareKinds, climbed } from './foundation-heights.ts';
import { cardIn, type Deal, GOES_HOME, heightsIn, State } from './state.ts';
import type { Steps } from './steps.ts';
import { drawsTo } from './stock.ts';
import { HashTable } from './hash-table.ts';

const LINES_KEPT = 400;
/** How many heights of the foundations are looked at for each line's next steps. */
const HEIGHTS_TRIED = 12;

// What things are worth, in moves.
/** It is two moves, but it looks like a blunder. */
const TAKE_BACK = 6;
const BASE_OPENED = 1.5;
const EACH_CARD_UNDER_IT = 0.2;
const CARD_HOME = 1.2;
const BARE_KIND = 1;
const PASS_LEFT = 10;
/** Earned at each step on the worth of the bases opened, so that cards are turned up early, as a person would. */
const INTEREST = 0.02;

type Branch = {
  readonly state: State;
  readonly step: number;
  readonly before: Branch | undefined;
  /** The moves so far, less the 52 home that every win makes. */
  readonly cost: number;
  readonly dug: number;
  /** The cost less the worth of the state. */
  readonly outlook: number;
};

/**
 * A beam search for a win in few moves. All wins have the same number of steps, so lines advance side by side. The
 * win that the search has found goes along with them, and takes over if they all come to nothing.
 */
export function shortened(
  deal: Deal,
  start: State,
  search: Search,
  steps: Steps,
  goesOn: () => boolean,
): readonly number[] {
  const state = new State().copy(start);
  state.heights = climbed(state, safeHeights);
  let known: Branch = { state, step: 0, before: undefined, cost: 0, dug: 0, outlook: 0 };
  let lines: Branch[] = [];
  for (const step of search.winningSteps) {
    if (!goesOn()) return search.winningSteps;
    const longer: Branch[] = [];
    for (const line of [...lines, known]) {
      steps.count = 0;
      steps.addNearest(deal, line.state, HEIGHTS_TRIED);
      for (let index = 0; index < steps.count; index++) longer.push(extended(deal, line, steps.list[index]!));
    }
    lines = bestOf(longer, search);
    known = extended(deal, known, step);
  }

  const taken: number[] = [];
  const cheapest = lines.reduce((best, line) => (line.cost < best.cost ? line : best), known);
  for (let line = cheapest; line.before; line = line.before) taken.unshift(line.step);
  return taken;
}

function bestOf(lines: readonly Branch[], search: Search): Branch[] {
  const seen = new HashTable();
  const best: Branch[] = [];
  for (const line of lines.toSorted((one, other) => one.outlook - other.outlook)) {
    const { state } = line;
    const drawn = 1 << state.drawn;
    if (seen.bitsOf(state.layoutKey(), state.stockKey()) & drawn) continue;
    seen.addBits(state.layoutKey(), state.stockKey(), drawn);
    if (!search.hasLost(state)) best.push(line);
    if (best.length === LINES_KEPT) break;
  }
  return best;
}

function extended(deal: Deal, before: Branch, step: number): Branch {
  const card = cardIn(step);
  const isBase = deal.stockBit[card] === 0;
  const state = new State().copy(before.state).take(deal, step);
  state.heights = climbed(state, safeHeights);
  const moves =
    (isBase ? 0 : drawsTo(deal, before.state, card)) +
    (step & GOES_HOME ? 0 : 1) +
    TAKE_BACK * cardsTakenBack(before.state.heights, heightsIn(step));
  const cost = before.cost + moves - INTEREST * before.dug;
  const dug = before.dug + (isBase ? BASE_OPENED + EACH_CARD_UNDER_IT * deal.depth[card]! : 0);
  const worth =
    dug +
    CARD_HOME * countHome(state.heights) +
    BARE_KIND * countBits(bareKinds(state, state.heights)) +
    PASS_LEFT * state.turnsLeft;
  return { state, step, before, cost, dug, outlook: cost - worth };
}
