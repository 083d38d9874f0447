// What the enemies in sight may be about to do, found by planning in their place.
import type { Below } from '../../../../core/random.ts';
import { sightOf } from '../../rules/fog/sight.ts';
import type { Piece } from '../../rules/board/forces.ts';
import type { Scene } from '../../rules/scene.ts';
import { type Move, type OrderBook, standing, type Task } from '../plan/order-book.ts';
import { plan } from '../plan/planner.ts';
import { Staff } from '../plan/staff.ts';
import { WEIGHTS } from '../weights.ts';

/** By unit's id. */
export type Guess = ReadonlyMap<number, Task>;

/** Units in sight times guesses: what a small battle gets, for more guesses than usual, and the most that a great one does. */
const WORK = { least: 70, most: 1100 };
const MOST_GUESSES = 12;

/** Each guess has a temper of its own, and in every other the enemy sees more than it seems to. */
export function guessOrders({ scene, book, weights }: Staff, below: Below): Guess[] {
  const sides = [...new Set(book.enemies.map(({ side }) => side))];
  const within = (work: number): number => Math.floor(work / scene.units.length / sides.length);
  const wanted = Math.max(weights.guesses, Math.min(MOST_GUESSES, within(WORK.least)));
  const count = Math.max(1, Math.min(wanted, within(WORK.most)));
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
  const habits = habitsOf(scene, book);
  return Array.from({ length: count }, (_, number) => {
    const guess = new Map<number, Task>();
    const rank = (count - number - 0.5) / count;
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
      for (const [piece, task] of staff.book.tasks) {
        const habit = habits.get(piece.id);
        const move = habit ?? standing(piece.hex);
        const isHabitual =
          rank < (habit ? weights.habit : weights.inertia) && move.way.hex !== task.move.way.hex;
        guess.set(piece.id, isHabitual ? { move, targets: staff.book.targets(piece, move) } : task);
      }
    }
    return guess;
  });
}

/** By enemy's id: what it did last time and may do again, which is to hold, or to try for a hex that it was kept out of. */
function habitsOf({ reports, seat }: Scene, { forces, enemies }: OrderBook): Map<number, Move> {
  const { ground } = forces;
  const report = reports.findLast(({ continues }) => !continues);
  const before = new Map(report?.before.map(({ id, hex }) => [id, hex]));
  const habits = new Map(
    enemies.flatMap(({ id, unit, hex }) =>
      before.get(id) === unit.hex ? [[id, standing(hex)] as const] : [],
    ),
  );
  const paths = new Map(report?.orders.map(({ unit, path = [] }) => [unit, path]));
  for (const { unit, hex: stop, reason } of report?.halts ?? []) {
    if (reason !== 'clash') continue;
    const path = paths.get(unit)!;
    const hex = ground.hexOf(path[path.lastIndexOf(stop) + 1] ?? stop);
    for (let exit = 6 * hex; exit < 6 * hex + 6; exit++) {
      const rival = forces.at[ground.beyond[exit]!];
      if (rival && rival.side !== seat && rival.kind.movement > 0)
        habits.set(rival.id, { way: { hex, cost: 0, before: standing(rival.hex).way }, rail: false });
    }
  }
  return habits;
}
