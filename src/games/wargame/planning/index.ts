// What a view or a player needs for giving orders. All of it reads the scene alone.
import type { HexId } from '../../../maps/frozen/portable/frozen-map.ts';
import { NOWHERE } from '../../../maps/frozen/portable/geometry.ts';
import { pathOf, type Search, waysOf } from './routes.ts';
import { sightOf } from '../rules/fog.ts';
import { forcesOf } from '../rules/forces.ts';
import { attackOf, defenceOf, oddsOf, resultsOf } from '../rules/odds.ts';
import { closedToTrains } from '../rules/refuse.ts';
import type { Result } from '../rules/scenario.ts';
import type { Odds, Order, Scene, Submission } from '../rules/scene.ts';

export type Route = {
  /** For the order, together with `rail`. */
  readonly path: readonly HexId[];
  readonly rail: boolean;
  /** Movement points on foot; hexes by train. */
  readonly cost: number;
  /** It ends in a known enemy zone of control. */
  readonly contact: boolean;
  /** By the orders so far, a friend will end up on this path, and the unit may get no further than that. */
  readonly blocked: boolean;
};

/**
 * Each hex that a unit can be sent to, with the best route: on foot before by train, and clear of friends if it can be.
 * `orders` are the side's so far; they say where friends will stand and how many trains are left.
 */
export function reachOf(scene: Scene, unit: number, orders: readonly Order[] = []): Map<HexId, Route> {
  const forces = forcesOf(scene);
  const { ground } = forces;
  const piece = forces.pieces.get(unit);
  const routes = new Map<HexId, Route>();
  if (!piece) return routes;

  const others = orders.filter((order) => order.unit !== unit && order.path?.length);
  const leaving = new Set(others.map((order) => order.unit));
  const ends = new Set(others.map(({ path }) => path!.at(-1)));
  const isTaken = (hex: number): boolean => {
    const friend = forces.at[hex];
    return ends.has(ground.idOf(hex)) || (friend !== undefined && !leaving.has(friend.id));
  };
  const closed = closedToTrains(scene);
  const hasTrain = others.filter(({ rail }) => rail).length < scene.rules.railway.trains;

  const add = (search: Search, blocked: boolean): void => {
    const rail = search.rail === true;
    for (const [hex, way] of rail && !hasTrain ? [] : waysOf(forces, piece, search)) {
      if (hex === piece.hex || routes.has(ground.idOf(hex))) continue;
      const path = pathOf(way).map((step) => ground.idOf(step));
      const contact = forces.inEnemyZone(hex, piece.side);
      routes.set(ground.idOf(hex), { path, rail, cost: rail ? way.cost : way.cost / 100, contact, blocked });
    }
  };
  add({ avoid: isTaken }, false);
  add({ rail: true, avoid: (hex) => closed(hex) || isTaken(hex) }, false);
  add({}, true);
  add({ rail: true, avoid: closed }, true);
  return routes;
}

export type Forecast = Odds & {
  readonly attackers: readonly number[];
  readonly defender: number;
  /** By face of the die, from 1 at index 0. */
  readonly results: readonly Result[];
};

/** The battle for a hex if these orders are carried out and the enemy there stays. Undefined if there would be none. */
export function forecastOf(scene: Scene, orders: readonly Order[], hex: HexId): Forecast | undefined {
  const forces = forcesOf(scene);
  const { ground } = forces;
  const target = ground.hexOf(hex);
  const defender = scene.seat === null ? undefined : forces.enemyAt(target, scene.seat);
  if (!defender) return undefined;
  const attackers: number[] = [];
  let attack = 0;
  for (const order of orders) {
    const piece = order.attack === hex ? forces.pieces.get(order.unit) : undefined;
    if (!piece) continue;
    const exit = ground.exit(ground.hexOf(order.path?.at(-1) ?? piece.unit.hex), target);
    const strength = exit === NOWHERE ? 0 : attackOf(ground, piece, exit);
    if (strength > 0) attackers.push(piece.id);
    attack += strength;
  }
  if (attack === 0) return undefined;
  const odds = oddsOf(scene.rules, attack, defenceOf(ground, defender, target));
  const results = resultsOf(scene.rules, odds.column);
  return { ...odds, attackers: attackers.toSorted((a, b) => a - b), defender: defender.id, results };
}

/** The hexes in which the side would see an enemy. The rest are under fog, unless the scene is `clear`. */
export function hexesInSight(scene: Scene): Set<HexId> {
  const forces = forcesOf(scene);
  const hexes = new Set<HexId>();
  if (scene.seat === null) return hexes;
  for (const [hex, seen] of sightOf(forces, scene.seat).entries())
    if (seen) hexes.add(forces.ground.idOf(hex));
  return hexes;
}

/** The input that sends these orders as the side's next revision. */
export function submission(scene: Scene, orders: readonly Order[], ready = true): Submission {
  const { game, turn, seat, sent } = scene;
  if (seat === null) throw new TypeError('A spectator gives no orders');
  return { type: 'orders', game, turn, side: seat, revision: sent.revision + 1, orders, ready };
}
