// What the enemies in sight may be about to do, found by planning in their place.
import { clamp } from '../../../core/maths.ts';
import type { Below } from '../../../core/random.ts';
import { sightOf } from '../rules/fog.ts';
import type { Piece } from '../rules/forces.ts';
import type { Task } from './order-book.ts';
import { plan } from './planner.ts';
import { Staff } from './staff.ts';
import { WEIGHTS } from './weights.ts';

/** By unit's id. */
export type Guess = ReadonlyMap<number, Task>;

/** Units in sight, times guesses. */
const MOST_WORK = 1100;

/** Each guess has a temper of its own, and in every other the enemy sees more than it seems to. */
export function guessOrders({ scene, book, weights }: Staff, below: Below): Guess[] {
  const sides = [...new Set(book.enemies.map(({ side }) => side))];
  const count = clamp(Math.floor(MOST_WORK / scene.units.length / sides.length), 1, weights.guesses);
  const stepsOf = (pieces: readonly Piece[]): number =>
    Math.max(
      8,
      pieces.reduce((sum, { unit }) => sum + unit.steps, 0),
    );
  const views = sides.map((seat) => {
    const seen = sightOf(book.forces, seat);
    const units = scene.units.filter(
      ({ id, side }) => side === seat || seen[book.forces.pieces.get(id)!.hex],
    );
    // The part of an army that is in sight values its steps as the whole does.
    const share = scene.clear
      ? 1
      : stepsOf(book.enemies.filter(({ side }) => side === seat)) / stepsOf(book.own);
    return { seat, units, share };
  });
  return Array.from({ length: count }, (_, number) => {
    const guess = new Map<number, Task>();
    for (const { seat, units, share } of views) {
      const { normal } = WEIGHTS;
      const temper = {
        ...normal,
        material: normal.material * share,
        caution: normal.caution * 2 ** (below(3) - 1),
        whim: 2 * normal.whim,
      };
      const view = {
        ...scene,
        game: `${below(1000)}`,
        seat,
        sightings: [],
        units: scene.clear || number % 2 === 1 ? scene.units : units,
      };
      const staff = new Staff(view, temper);
      plan(staff, below);
      for (const [{ id }, task] of staff.book.tasks) guess.set(id, task);
    }
    return guess;
  });
}
