// Picks the guesses that are worth a closer look, and finds all that each could lead to.
import type { Cell } from '../../rules/grid.ts';
import { Budget } from '../logic/budget.ts';
import { ChanceMap } from './chance-map.ts';
import { type Count, ROUNDING } from '../logic/count.ts';
import { unavoidableRisks } from '../logic/fifty-fifty.ts';
import { BITS, type Position, UNKNOWN } from '../logic/position.ts';
import { Recounter } from '../logic/recount.ts';
import { signsOfGuess, signsOfOutcome, type Survey, surveyOf } from './signs.ts';

export type Candidate = { readonly cell: Cell; readonly safety: number; readonly signs: readonly number[] };
/** A number that a guess may show. The signs are the outcome's, then the guess's, then whether it told nothing. */
export type Outcome = { readonly number: number; readonly chance: number; readonly signs: readonly number[] };

const WORK = 20_000_000;
const MOST_CANDIDATES = 12;
/** How many of the cells that touch no number are considered. */
const FRESH_CANDIDATES = 8;
const EDGE_NEIGHBOURS = 5;
/** A cell is passed over if at first sight it promises less than this share of what the best does. */
const NEAR_ENOUGH = 0.86;
/** The highest numbers are passed over once they have less than this chance between them. */
const UNLIKELY = 0.004;

// At first sight, a cell is better the fewer unknown neighbours it has, and poor if it can show only one number.
const FRESH_NEIGHBOUR = 0.015;
const DOUBTFUL_NEIGHBOUR = 0.005;
const TELLS_NOTHING = 0.8;

export class LookAhead {
  /** The most promising first. */
  readonly candidates: readonly Candidate[];
  readonly #position: Position;
  readonly #survey: Survey;
  readonly #recounter: Recounter;

  constructor(position: Position, count: Count) {
    const unavoidable = unavoidableRisks(position, count, new Budget(WORK));
    const map = new ChanceMap(position, count);
    this.#position = position;
    this.#survey = surveyOf(map);
    this.candidates = shortlist(map, unavoidable).map((cell) => ({
      cell,
      safety: 1 - map.at(cell),
      signs: signsOfGuess(map, cell, unavoidable.get(cell) ?? 0),
    }));
    this.#recounter = new Recounter(position, count, new Budget(WORK));
  }

  /** From the lowest number up, for as long as `wantsMore`. Undefined once the work has run out. */
  outcomesOf(
    { cell, safety, signs }: Candidate,
    wantsMore: (outcome: Outcome) => boolean = () => true,
  ): Outcome[] | undefined {
    const position = this.#position;
    const known = position.learnt.length;
    const least = 0 - position.needs[cell]!;
    const most = least + BITS[position.around[cell]!]!;
    const outcomes: Outcome[] = [];
    for (let number = least, rest = safety; number <= most && rest > UNLIKELY * safety; number++) {
      position.open(cell, number);
      const next = position.followUp() === undefined ? this.#recounter.count() : 'impossible';
      if (typeof next !== 'string') {
        const chance = Math.exp(next.logLayouts - this.#survey.logLayouts);
        const seen = signsOfOutcome(new ChanceMap(position, next), this.#survey, known);
        seen.push(...signs, Number(chance > safety - ROUNDING));
        outcomes.push({ number, chance, signs: seen });
        rest -= chance;
      }
      position.rewind(known);
      if (next === 'tangled') return undefined;
      if (next !== 'impossible' && !wantsMore(outcomes.at(-1)!)) break;
    }
    return outcomes;
  }
}

function shortlist(map: ChanceMap, unavoidable: ReadonlyMap<Cell, number>): Cell[] {
  // A cell that is a mine only when it is part of a 50/50 costs nothing to try, and may help.
  const free = [...unavoidable]
    .filter(([cell, risk]) => risk > map.at(cell) - ROUNDING)
    .map(([cell]) => cell);
  const cells =
    free.length > 0 ? free : [...map.count.groups.flatMap((group) => group.cells), ...bestFresh(map)];
  const ranked = cells
    .map((cell) => {
      const { tells, fresh, doubtful } = map.prospectOf(cell);
      const safety = (1 - map.at(cell)) / (1 - (unavoidable.get(cell) ?? 0));
      const use = tells ? 1 - FRESH_NEIGHBOUR * fresh - DOUBTFUL_NEIGHBOUR * doubtful : TELLS_NOTHING;
      return { cell, promise: safety * use };
    })
    .toSorted((a, b) => b.promise - a.promise);
  return ranked
    .slice(0, MOST_CANDIDATES)
    .filter(({ promise }) => promise >= NEAR_ENOUGH * ranked[0]!.promise)
    .map(({ cell }) => cell);
}

/** Cells that touch no number are equally safe. The fewer such neighbours one has, the more its number says. */
function bestFresh(map: ChanceMap): Cell[] {
  const { near, around, states, cells } = map.position;
  const strangers = around.slice();
  for (const group of map.count.groups) {
    for (const cell of group.cells)
      for (let side = 0; side < 8; side++) strangers[near[cell * 8 + side]!]! &= ~(128 >> side);
  }
  const ranks: Cell[][] = Array.from({ length: 9 }, () => []);
  let hasRemote = false;
  for (let cell = 0; cell < cells; cell++) {
    if (states[cell] !== UNKNOWN) continue;
    const rank = ranks[BITS[strangers[cell]!]!]!;
    if (rank.length === FRESH_CANDIDATES || !map.isFresh(cell)) continue;
    // Cells along an edge and far from any number are all much the same, so one stands for the rest.
    const isRemote = strangers[cell] === around[cell] && BITS[around[cell]!] === EDGE_NEIGHBOURS;
    if (!isRemote || !hasRemote) rank.push(cell);
    hasRemote ||= isRemote;
  }
  const best: Cell[] = [];
  ranks.forEach((rank, count) => {
    if (count <= EDGE_NEIGHBOURS || best.length === 0) best.push(...rank);
  });
  return best.slice(0, FRESH_CANDIDATES);
}
