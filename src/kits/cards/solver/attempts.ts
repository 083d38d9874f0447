// Which search suits a position, and how its work is shared between fresh starts.
import type { Input } from '../moves.ts';
import type { RuledTerms } from '../patience.ts';
import { cardsToGo } from '../piles.ts';
import type { Position } from '../position.ts';
import { isDeadlocked } from './building/deadlock.ts';
import { createSearch, type Search } from './building/search.ts';
import { bogsDown, scattered, type Weights, weightsFor } from './building/weights.ts';
import { Memory } from './clearing/memory.ts';
import { type ClearingSearch, createOnePileSearch, MOST_SPOTS } from './clearing/one-pile.ts';
import { createPairsSearch, MOST_IN_TALON, MOST_PAIRED_SPOTS } from './clearing/pairs.ts';
import { onlyClears } from './clearing/spots.ts';
import { type Laws, lawsOf, scramble } from './laws.ts';
import { spell } from './spell.ts';
import type { Result } from './step.ts';
import { talonOf } from './talon.ts';

/** Work is in positions of the general search, which take a microsecond or two each. */
export type Finding = { readonly work: number } & (
  | {
      readonly kind: 'solved';
      /** Plays the solution under the real rules, which may take longer than finding it did. */
      readonly inputs: () => Input[];
    }
  | { readonly kind: 'impossible' | 'undecided' }
);

export type Limits = {
  readonly work: number;
  /** Asked every few hundredths of a second, by a caller that goes by the clock. */
  readonly isOver?: () => boolean;
  /** Another number gives another search. */
  readonly salt?: number;
  /** A further cost for each move, which makes a solution shorter and harder to find. */
  readonly thrift?: number;
};

const FIRST_SHARE = 30_000;
const SPRINT = 1500;
const MOST_IN_SPRINTS = 120_000;
/** The most work between two looks at the clock. */
const SLICE = 10_000;
/** The searches of games that only clear are so much quicker. */
const POSITIONS_TO_A_UNIT = 8;

// Each is made on first use, and then kept for its tables.
let building: Search | undefined;
let onePile: ClearingSearch | undefined;
let pairs: ClearingSearch | undefined;
let lost: Memory | undefined;

/** A position always gets the same answer for the same work, and more work never undoes a verdict. */
export function search(position: Position<RuledTerms>, limits: Limits): Finding {
  const clearing = clearingSearchFor(position);
  const result = clearing ? clear(clearing, position, limits) : build(position, limits);
  if (result.kind !== 'solved') return result;
  const start = position.copy();
  return {
    kind: 'solved',
    work: result.work,
    inputs: () => spell(start, result.line, clearing !== undefined),
  };
}

function clearingSearchFor({ piles, terms }: Position<RuledTerms>): ClearingSearch | undefined {
  if (!onlyClears(lawsOf(terms))) return undefined;
  const { foundations, stock } = terms.ruleFile;
  const spots = cardsToGo(
    piles.map(({ name, down, up }) => ({ name, down: down.length, up })),
    'clear-tableau',
  );
  const memory = (): Memory => (lost ??= new Memory(1 << 23));
  if (foundations.kind === 'one-pile' && stock?.to !== 'waste' && spots <= MOST_SPOTS)
    return (onePile ??= createOnePileSearch(memory()));
  const isSmall = spots <= MOST_PAIRED_SPOTS && talonOf(piles).cards.length <= MOST_IN_TALON;
  return foundations.kind === 'pairs' && terms.draw <= 1 && isSmall
    ? (pairs ??= createPairsSearch(memory()))
    : undefined;
}

/** A fresh start loses nothing here, since lost positions stay known, and it gets a search out of a bad first choice. */
function clear(clearing: ClearingSearch, position: Position<RuledTerms>, limits: Limits): Result {
  const { work: most, salt = 0 } = limits;
  clearing.begin(position);
  let work = 0;
  for (let round = 0; work < most && !limits.isOver?.(); round++) {
    const share = Math.min(most - work, 64 * (round + 1), SLICE);
    const result = clearing.run(Math.ceil(share * POSITIONS_TO_A_UNIT), scramble(salt * 1000 + round));
    work += result.work / POSITIONS_TO_A_UNIT;
    if (result.kind !== 'undecided') return { ...result, work };
  }
  return { kind: 'undecided', work };
}

function build(position: Position<RuledTerms>, limits: Limits): Result {
  const { work: most, salt = 0, thrift = 0 } = limits;
  const laws = lawsOf(position.terms);
  if (isDeadlocked(position.piles, laws)) return { kind: 'impossible', work: 1 };
  building ??= createSearch();
  let work = 0;
  let starts = 0;
  for (const { share, weights } of startsFor(laws, salt)) {
    building.begin(position, { ...weights, move: weights.move + thrift }, salt * 1000 + starts++);
    const limit = Math.min(share, most - work);
    let result = building.advance(Math.min(limit, SLICE));
    while (result.kind === 'undecided' && result.work < limit && !building.isFull() && !limits.isOver?.())
      result = building.advance(Math.min(limit, result.work + SLICE));
    work += result.work;
    if (result.kind !== 'undecided') return { ...result, work };
    if (work >= most || limits.isOver?.()) break;
  }
  return { kind: 'undecided', work };
}

/**
 * Some starts go wrong early and never recover, so each is cut short, and the next is given longer. Where a game is either
 * won at once or bogs down, many short starts with scattered weights come between: they win far more than one long one.
 */
function* startsFor(laws: Laws, salt: number): Generator<{ share: number; weights: Weights }> {
  const weights = weightsFor(laws);
  const sprints = bogsDown(laws);
  let count = salt * 1000;
  for (let share = sprints ? 2 * SPRINT : FIRST_SHARE; ; share *= 5) {
    yield { share, weights };
    if (!sprints) continue;
    for (let spent = 0; spent < Math.min(2 * share, MOST_IN_SPRINTS); spent += SPRINT)
      yield { share: SPRINT, weights: scattered(weights, count++) };
  }
}
