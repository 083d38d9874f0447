import { cheapest } from '../../../../core/lists.ts';
import type { Cell } from '../../rules/grid.ts';
import { MINE } from '../../rules/minefield.ts';
import { Face, isOver, type Scene } from '../../rules/scene.ts';
import type { Setup } from '../../rules/setup.ts';
import { bestStart } from '../bot/bot.ts';
import { Budget, ODDS_WORK } from '../logic/budget.ts';
import { chancesOf } from '../logic/count.ts';
import { deduce } from '../logic/deduce.ts';
import { bestGuess, roughGuess } from '../bot/guess.ts';
import { fromOneNumber, fromTwoNumbers } from './patterns.ts';
import { distance, Position, SAFE, UNKNOWN } from '../logic/position.ts';
import { fromMineCount, fromSeveralNumbers } from './proofs.ts';
import type { Deduction, Hint } from './report.ts';

/** A mine that must be flagged first counts as much against a hint as being this many cells farther away. */
const DETOUR = 3;
const MOST_ROUNDS = 8;

/** It prefers what lies near the `focus`. */
export function hint(scene: Scene, start: Setup['start'], focus: Cell = scene.last?.cell ?? 0): Hint {
  if (isOver(scene.status)) return { kind: 'over' };
  if (scene.status === 'ready') {
    const cell = scene.first ?? bestStart(scene, start);
    const risk = scene.mines / (scene.width * scene.height);
    // An imported board is not dealt round the first click.
    const isPromised = start !== 'imported' || scene.first !== null;
    return isPromised ? { kind: 'start', cell } : { kind: 'guess', cell, risk, leastRisk: risk };
  }

  const solved = Position.seen(scene);
  const count = deduce(solved, new Budget(ODDS_WORK), () => false);
  const faces = scene.rows.join('');
  const isFlagged = (cell: Cell): boolean => faces[cell] === Face.flag;
  const flaggedMines = solved.cellsThatAre(MINE).filter(isFlagged);
  const safe = solved
    .cellsThatAre(SAFE)
    .toSorted((a, b) => distance(scene, a, focus) - distance(scene, b, focus));

  // A wrong flag comes first, because it will mislead the player wherever they go next.
  for (const targets of [safe.filter(isFlagged), safe]) {
    const steps = targets.length > 0 ? new Reasoning(scene, flaggedMines, focus).stepsTo(targets) : [];
    const [first, ...rest] = steps;
    if (first)
      return { kind: 'certain', steps: [first, ...rest], wrongFlags: steps.at(-1)!.safe.filter(isFlagged) };
  }

  if (solved.unknown === 0 && safe.length === 0) {
    const mines = solved.cellsThatAre(MINE).filter((cell) => !isFlagged(cell));
    const counts = { minesLeft: mines.length, fewest: 0 };
    const step: Deduction = { kind: 'mine-count', safe, mines, clues: [], leansOn: flaggedMines, ...counts };
    return { kind: 'certain', steps: [step], wrongFlags: [] };
  }
  if (typeof count === 'string' || safe.length > 0)
    return { kind: 'tangled', cell: safe[0] ?? roughGuess(solved) };
  const chances = chancesOf(solved, count);
  const safest = cheapest(solved.cellsThatAre(UNKNOWN), (cell) => chances[cell]!)!;
  const cell = bestGuess(solved, count);
  return { kind: 'guess', cell, risk: chances[cell]!, leastRisk: chances[safest]! };
}

/** Reasons as a player would, from the flags that are provably right, and keeps the reason for each new mine. */
class Reasoning {
  readonly #position: Position;
  readonly #focus: Cell;
  readonly #reasons = new Map<Cell, Deduction>();

  constructor(scene: Scene, flaggedMines: readonly Cell[], focus: Cell) {
    this.#position = Position.seen(scene);
    this.#focus = focus;
    for (const cell of flaggedMines) this.#position.learn(cell, MINE);
  }

  /** The simplest way to prove one of these cells safe. It is empty if the proof is too tangled. */
  stepsTo(targets: readonly Cell[]): Deduction[] {
    const position = this.#position;
    const last =
      this.#bySight(new Set(targets)) ??
      fromSeveralNumbers(position, targets) ??
      fromMineCount(position, targets);
    if (!last) return [];

    const needed = new Set([last]);
    for (const { leansOn } of needed) {
      for (const mine of leansOn) needed.add(this.#reasons.get(mine) ?? last);
    }
    // The reasons were found in an order in which none leans on a later one.
    return [...new Set([...this.#reasons.values(), last].filter((step) => needed.has(step)))];
  }

  #bySight(targets: ReadonlySet<Cell>): Deduction | undefined {
    const position = this.#position;
    const best = (found: readonly Deduction[]): Deduction | undefined =>
      cheapest(
        found.filter(({ safe }) => safe.some((cell) => targets.has(cell))),
        ({ clues, leansOn }) =>
          distance(position, clues.at(-1)!.cell, this.#focus) +
          DETOUR * leansOn.filter((mine) => this.#reasons.has(mine)).length,
      );

    this.#markMines(fromOneNumber(position));
    // A round goes over the whole frontier, and a long chain of them is no longer seen at a glance.
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const simple = best(fromOneNumber(position));
      if (simple) return simple;
      const pairs = fromTwoNumbers(position);
      const pair = best(pairs);
      if (pair || !this.#markMines(pairs)) return pair;
    }
    return undefined;
  }

  /** Returns whether there were any. */
  #markMines(found: readonly Deduction[]): boolean {
    const known = this.#reasons.size;
    for (const deduction of found) {
      for (const mine of deduction.mines.filter((cell) => !this.#reasons.has(cell))) {
        this.#position.learn(mine, MINE);
        this.#reasons.set(mine, deduction);
      }
    }
    return this.#reasons.size > known;
  }
}
