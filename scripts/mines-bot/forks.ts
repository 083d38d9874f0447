// Plays Hard games, and at each guess plays several near-equal cells out on the same board. Their games soon merge,
// so the difference between two results has far less luck in it than either has.
import { type Below, sample } from '../../src/core/random.ts';
import { layMines } from '../../src/games/mines/lay.ts';
import { PRESETS } from '../../src/games/mines/level.ts';
import type { Cell } from '../../src/games/mines/rules/grid.ts';
import { layMinefield, MINE } from '../../src/games/mines/rules/minefield.ts';
import { bestStart } from '../../src/games/mines/solver/bot/bot.ts';
import { Budget, ODDS_WORK } from '../../src/games/mines/solver/logic/budget.ts';
import type { Count } from '../../src/games/mines/solver/logic/count.ts';
import { deduce } from '../../src/games/mines/solver/logic/deduce.ts';
import { bestToTheEnd } from '../../src/games/mines/solver/bot/guess.ts';
import { LookAhead } from '../../src/games/mines/solver/bot/look-ahead.ts';
import { Position, SAFE } from '../../src/games/mines/solver/logic/position.ts';
import { worthOf } from '../../src/games/mines/solver/bot/worth.ts';

type Branch = {
  readonly safety: number;
  /** Their chances add up to one. */
  readonly outcomes: readonly { readonly chance: number; readonly signs: Float32Array }[];
  /** Which outcome came, or -1 for a mine. */
  readonly shown: number;
  /** An unbiased estimate of the chance of winning from that outcome. */
  readonly result: number;
};
export type Fork = { readonly usual: number; readonly branches: readonly Branch[] };

/** The best two cells are always played, and this many others that score nearly as well. */
const OTHERS = 3;
const NEARLY = 0.955;
/** From here a game's exact chance stands in for its result. */
const FEW_LAYOUTS = 80;
const FEW_CELLS = 64;

export function forksOf(start: 'safe' | 'opening', below: Below): Fork[] {
  const first = bestStart(PRESETS.hard, start);
  const game = new ForkedGame(layMines({ ...PRESETS.hard, start, first }, below).rows);
  const forks: Fork[] = [];
  for (let count = game.play(first); count;) {
    const scored = scoreGuesses(game.position, count);
    const near = scored.slice(2).filter(({ score }) => score > NEARLY * scored[0]!.score);
    const played = [...scored.slice(0, 2), ...sample(near, Math.min(OTHERS, near.length), below)];
    const branches = played.map(({ cell, safety, outcomes }) => ({
      safety,
      outcomes,
      shown: outcomes.findIndex(({ number }) => number === game.numbers[cell]),
      result: game.resultAfter(cell),
    }));
    if (branches.length > 1) forks.push({ usual: usualChance(game.position), branches });
    // Going on by a branch that lived would leave a board on which the best guess is always a mine.
    const next = played[0];
    count = next && game.numbers[next.cell] !== MINE ? game.play(next.cell) : undefined;
    if (count && game.isNearTheEnd(count)) break;
  }
  return forks;
}

type Scored = Pick<Branch, 'safety'> & {
  readonly cell: Cell;
  readonly score: number;
  readonly outcomes: readonly (Branch['outcomes'][number] & { readonly number: number })[];
};

function scoreGuesses(position: Position, count: Count): Scored[] {
  const lookAhead = new LookAhead(position, count);
  return lookAhead.candidates
    .flatMap((candidate) => {
      const all = lookAhead.outcomesOf(candidate) ?? [];
      if (all.length < 2) return [];
      const whole = all.reduce((sum, { chance }) => sum + chance, 0);
      const worth = all.reduce((sum, { chance, signs }) => sum + chance * worthOf(signs), 0) / whole;
      const outcomes = all.map(({ number, chance, signs }) => ({
        number,
        chance: chance / whole,
        signs: Float32Array.from(signs),
      }));
      return [{ ...candidate, score: candidate.safety * worth, outcomes }];
    })
    .toSorted((a, b) => b.score - a.score);
}

/** Roughly the chance of winning after living through a guess. An error here adds noise, but no bias. */
function usualChance({ unknown, cells }: Position): number {
  return 0.7 - (0.22 * unknown) / cells;
}

class ForkedGame {
  readonly position = new Position(PRESETS.hard);
  readonly numbers: Uint8Array;
  /** By the cells' states. */
  readonly #results = new Map<string, number>();

  constructor(rows: readonly string[]) {
    this.numbers = layMinefield(rows).numbers;
  }

  /** Opens a safe cell, and plays on until a guess is needed. Undefined if none is, or if the odds are out of reach. */
  play(cell: Cell): Count | undefined {
    const { position } = this;
    const { learnt, states } = position;
    let done = learnt.length;
    for (position.learn(cell, SAFE); ;) {
      for (const next of learnt.slice(done))
        if (states[next] === SAFE) position.open(next, this.numbers[next]!);
      done = learnt.length;
      const count = deduce(position, new Budget(ODDS_WORK));
      if (count !== 'enough') return count === 'tangled' || position.unknown === 0 ? undefined : count;
    }
  }

  isNearTheEnd({ logLayouts }: Count): boolean {
    return logLayouts < Math.log(FEW_LAYOUTS) && this.position.unknown <= FEW_CELLS;
  }

  resultAfter(cell: Cell): number {
    if (this.numbers[cell] === MINE) return 0;
    const known = this.position.learnt.length;
    const count = this.play(cell);
    const name = String.fromCodePoint(...this.position.states);
    const result = this.#results.get(name) ?? (count ? this.#resultOfGuessing(count) : 1);
    this.#results.set(name, result);
    this.position.rewind(known);
    return result;
  }

  /** It guesses at first sight, for speed. The luck of living through that guess is taken out of the result. */
  #resultOfGuessing(count: Count): number {
    const { position } = this;
    if (this.isNearTheEnd(count)) return bestToTheEnd(position, count, new Budget(Infinity))!.chanceToWin;
    const { cell, safety } = new LookAhead(position, count).candidates[0]!;
    const luck = Number(this.numbers[cell] !== MINE) - safety;
    return this.resultAfter(cell) - luck * usualChance(position);
  }
}
