import type { Seat } from '../../../core/contract.ts';
import type { HexId } from '../../../maps/frozen/portable/frozen-map.ts';
import { NOWHERE } from '../../../maps/frozen/portable/geometry.ts';
import type { Forces, Piece } from './forces.ts';
import { type Ground, IMPASSABLE } from './ground.ts';
import { attackOf, defenceOf, EFFECTS, oddsOf, resultsOf } from './odds.ts';
import type { Objective } from './scenario.ts';
import type { Battle, Order, Report } from './scene.ts';

/** A battle, with the pieces that fought it. `from` is where the attacker with the lowest id stood. */
export type Fight = {
  readonly battle: Battle;
  readonly leader: Piece;
  readonly from: number;
  /** Each attacker, and the exit through which it attacked. */
  readonly exits: ReadonlyMap<Piece, number>;
  readonly defender: Piece;
};

/** Is told of each loss, and who caused it. */
export type Credit = (side: Seat, steps: number) => void;

/** Rolls every battle and changes nothing. The orders are sorted by unit, so fights come by their leaders' ids. */
export function rollBattles(
  forces: Forces,
  orders: readonly Order[],
  roll: (side: Seat, hex: HexId) => number,
): { fights: Fight[]; lapsed: Report['lapsed'] } {
  const { ground } = forces;
  const attacks = new Map<string, { attackers: Piece[]; defender: Piece; strength: number }>();
  const lapsed: { unit: number; hex: HexId }[] = [];
  for (const { unit, attack } of orders) {
    if (attack === undefined) continue;
    const piece = forces.pieces.get(unit)!;
    const target = ground.hexOf(attack);
    const [exit, defender] = [ground.exit(piece.hex, target), forces.enemyAt(target, piece.side)];
    const strength = exit === NOWHERE ? 0 : attackOf(ground, piece, exit);
    if (!defender || strength === 0) {
      lapsed.push({ unit, hex: attack });
      continue;
    }
    const key = `${piece.side} ${attack}`;
    const joint = attacks.get(key) ?? { attackers: [], defender, strength: 0 };
    joint.attackers.push(piece);
    joint.strength += strength;
    attacks.set(key, joint);
  }

  const fights = Array.from(attacks.values(), ({ attackers, defender, strength }): Fight => {
    const leader = attackers[0]!;
    const [side, hex] = [leader.side, defender.unit.hex];
    const odds = oddsOf(ground.rules, strength, defenceOf(ground, defender, defender.hex));
    const die = roll(side, hex);
    const result = resultsOf(ground.rules, odds.column)[die - 1]!;
    const ids = attackers.map(({ id }) => id);
    const battle = { hex, side, attackers: ids, defender: defender.id, ...odds, die, result };
    const exits = new Map(attackers.map((piece) => [piece, ground.exit(piece.hex, defender.hex)]));
    return { battle, leader, from: leader.hex, exits, defender };
  });
  return { fights, lapsed };
}

export function applyLosses(forces: Forces, fights: readonly Fight[], credit: Credit): void {
  for (const { battle, leader, defender } of fights) {
    const effect = EFFECTS[battle.result];
    credit(defender.side, forces.weaken(leader, effect.attacker));
    credit(leader.side, forces.weaken(defender, effect.defender));
  }
}

/** By ascending id, and once each: a unit beaten by two sides falls back from the attacker with the lowest id. */
export function applyRetreats(forces: Forces, fights: readonly Fight[], credit: Credit): void {
  const beaten = new Map<Piece, Fight>();
  for (const fight of fights) {
    const { battle, defender } = fight;
    if (EFFECTS[battle.result].retreat && defender.unit.steps > 0 && !beaten.has(defender))
      beaten.set(defender, fight);
  }
  for (const [piece, { leader, from }] of [...beaten].toSorted(([a], [b]) => a.id - b.id)) {
    const refuge = refugeOf(forces, piece, from);
    if (refuge === NOWHERE) credit(leader.side, forces.weaken(piece, 1));
    else forces.move(piece, refuge);
  }
}

/** Of the attackers that still stand where they fought, the best defender follows up; of equals, the lowest id. */
export function applyAdvances(
  forces: Forces,
  fights: readonly Fight[],
  objectives: readonly Objective[],
): void {
  const { ground } = forces;
  if (ground.rules.advance === 'never') return;
  const prizes = new Set(objectives.map(({ hex }) => hex));
  for (const { battle, exits } of fights) {
    const hex = ground.hexOf(battle.hex);
    const wanted = ground.rules.advance === 'always' || prizes.has(battle.hex);
    const { retreat, defender } = EFFECTS[battle.result];
    if (!wanted || forces.at[hex] || !(retreat || defender > 0)) continue;
    const [first] = [...exits]
      .filter(([piece, exit]) => forces.at[Math.floor(exit / 6)] === piece && canTake(ground, piece, exit))
      .map(([piece]) => piece)
      .toSorted((a, b) => defenceOf(ground, b, hex) - defenceOf(ground, a, hex));
    if (first) forces.move(first, hex);
  }
}

function canTake(ground: Ground, { kind }: Piece, exit: number): boolean {
  return kind.movement > 0 && ground.cost(kind, exit) !== IMPASSABLE;
}

/** Where a unit retreats to from an attacker, or `NOWHERE`. */
function refugeOf(forces: Forces, piece: Piece, attacker: number): number {
  const { ground } = forces;
  const { side, hex } = piece;
  let best = NOWHERE;
  for (let exit = 6 * hex; exit < 6 * hex + 6; exit++) {
    const next = ground.beyond[exit]!;
    if (!canTake(ground, piece, exit) || forces.at[next]) continue;
    if (ground.rules.zones.blockRetreat && forces.inEnemyZone(next, side)) continue;
    if (best === NOWHERE || ground.distance(next, attacker) > ground.distance(best, attacker)) best = next;
  }
  return best;
}
