import { Queue } from '../../../maps/geography/queue.ts';
import type { Piece } from '../rules/forces.ts';
import { IMPASSABLE } from '../rules/ground.ts';
import { attackOf, columnOf, defenceOf } from '../rules/odds.ts';
import type { Scene } from '../rules/scene.ts';
import type { Appraisal } from './appraisal.ts';
import type { Move, OrderBook } from './order-book.ts';
import type { Worth } from './positions.ts';
import { battleEstimator } from './battle-estimates.ts';
import { WEIGHTS } from './weights.ts';

/** One way for a unit to join in an attack. `cost` is what it gives up by not making its best move. */
type Approach = {
  readonly piece: Piece;
  readonly move: Move;
  readonly strength: number;
  readonly cost: number;
};
type Assault = { readonly approaches: readonly Approach[]; readonly gain: number };

/** The orders in which to call on the units near an enemy: the cheapest strength first, and the greatest. */
const PREFERENCES: readonly ((a: Approach, b: Approach) => number)[] = [
  (a, b) => (a.cost + 0.02) / a.strength - (b.cost + 0.02) / b.strength,
  (a, b) => b.strength - a.strength || a.cost - b.cost,
];

/** Orders the attacks that pay, the best first, each with as many units as add to it. Returns each attacker's target. */
export function orderAttacks(
  scene: Scene,
  book: OrderBook,
  appraisal: Appraisal,
  worth: Worth,
): Map<Piece, Piece> {
  const approaches = approachesOf(book, worth);
  const gainOf = gainsOf(scene, book, appraisal);
  const targets = new Map<Piece, Piece>();

  const bestAssault = (enemy: Piece): Assault => {
    const free = approaches
      .get(enemy)!
      .filter(({ piece, move }) => !targets.has(piece) && book.isClear(move));
    let best: Assault = { approaches: [], gain: 0 };
    for (const preference of PREFERENCES) {
      const chosen: Approach[] = [];
      for (const next of free.toSorted(preference)) {
        if (chosen.some((each) => clashes(each, next))) continue;
        chosen.push(next);
        const gain = chosen.reduce((sum, { cost }) => sum - cost, gainOf(enemy, chosen));
        if (gain > best.gain) best = { approaches: [...chosen], gain };
      }
    }
    return best;
  };

  const enemies = [...approaches.keys()];
  const gains = enemies.map((enemy) => bestAssault(enemy).gain);
  const queue = new Queue();
  for (const [index, gain] of gains.entries()) if (gain > 0) queue.push(index, -gain);
  for (let index = queue.pop(); index !== undefined; index = queue.pop()) {
    const enemy = enemies[index]!;
    const assault = bestAssault(enemy);
    if (assault.gain > 0 && assault.gain < gains[index]!) {
      // Better attacks have taken some of its units, so it waits its turn again.
      queue.push(index, -(gains[index] = assault.gain));
      continue;
    }
    for (const { piece, move } of assault.approaches) {
      book.give(piece, move, enemy.hex);
      targets.set(piece, enemy);
    }
  }
  return targets;
}

function clashes(a: Approach, b: Approach): boolean {
  return a.piece === b.piece || a.move.way.hex === b.move.way.hex;
}

function approachesOf(book: OrderBook, worth: Worth): Map<Piece, Approach[]> {
  const { ground } = book.forces;
  const approaches = new Map<Piece, Approach[]>();
  for (const piece of book.enemies.length > 0 ? book.own : []) {
    const moves = book.moves(piece, false);
    let best: number | undefined;
    for (const move of moves) {
      for (const enemy of book.targets(piece, move)) {
        const strength = attackOf(ground, piece, ground.exit(move.way.hex, enemy.hex));
        if (strength === 0) continue;
        best ??= moves.reduce((most, { way }) => Math.max(most, worth(piece, way.hex)), -Infinity);
        if (!approaches.has(enemy)) approaches.set(enemy, []);
        approaches.get(enemy)!.push({ piece, move, strength, cost: best - worth(piece, move.way.hex) });
      }
    }
  }
  return approaches;
}

/** In points: what an attack should bring, given that the enemy may have gone. */
function gainsOf(
  scene: Scene,
  { forces }: OrderBook,
  { goals, step, turnsLeft, finality }: Appraisal,
): (enemy: Piece, approaches: readonly Approach[]) => number {
  const { ground } = forces;
  const { rules } = scene;
  const estimate = battleEstimator(rules);

  const stays = ({ kind }: Piece): number =>
    rules.order === 'alternating' || kind.movement === 0 ? 1 : WEIGHTS.stays;
  const isTrapped = ({ hex, kind, side }: Piece, approaches: readonly Approach[]): boolean => {
    const costs = ground.costs(kind);
    for (let exit = 6 * hex; exit < 6 * hex + 6 && kind.movement > 0; exit++) {
      const refuge = ground.beyond[exit]!;
      if (costs[exit] === IMPASSABLE || forces.at[refuge]) continue;
      const covers = ({ move, piece }: Approach): boolean =>
        move.way.hex === refuge ||
        (rules.zones.blockRetreat && piece.kind.zone && ground.open[ground.exit(move.way.hex, refuge)] === 1);
      if (!approaches.some(covers) && !(rules.zones.blockRetreat && forces.inEnemyZone(refuge, side)))
        return false;
    }
    return true;
  };
  // With no advance after combat, a cleared hex has still to be entered next turn.
  const entering = rules.advance !== 'never' ? 1 : turnsLeft > 1 ? 0.5 : 0;
  const prize = entering * Math.max(finality, WEIGHTS.storming);

  return (enemy, approaches) => {
    const attack = approaches.reduce((sum, { strength }) => sum + strength, 0);
    const column = columnOf(rules.combat, attack, defenceOf(ground, enemy, enemy.hex), approaches.length);
    const { attackerLoss, defenderLoss, cleared } = estimate(
      column,
      enemy.unit.steps,
      isTrapped(enemy, approaches),
    );
    const hexWorth = WEIGHTS.push * step + prize * (goals.get(enemy.hex)?.stake ?? 0);
    return stays(enemy) * ((defenderLoss - attackerLoss) * step + cleared * hexWorth);
  };
}
