// What a view or a player needs for giving orders. All of it reads the scene alone.
import type { HexId } from '../../../maps/frozen/portable/frozen-map.ts';
import { pathOf, type Search, waysOf } from './routes.ts';
import { sightOf } from '../rules/fog.ts';
import { forcesOf, type Piece } from '../rules/forces.ts';
import { engagementsOf } from '../rules/battles.ts';
import { allowanceOf, handicapsOf } from '../rules/handicaps.ts';
import { resultsOf, weigh } from '../rules/odds.ts';
import { hasBattles, hasChoices, hasMarches, hasTrains, phaseOf, takesPart } from '../rules/phases.ts';
import { limitOf, loadAt, sizeOf } from '../rules/stacking.ts';
import { closedToTrains } from '../rules/refuse.ts';
import type { Result } from '../rules/scenario.ts';
import type { Odds, Order, Scene, Submission, Sums } from '../rules/scene.ts';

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
  const phase = phaseOf(scene);
  if (!piece || !takesPart(phase, piece.kind)) return routes;

  const others = orders.filter((order) => order.unit !== unit && (order.path?.length || order.exit));
  const added = new Map<number, number>();
  for (const { unit: id, path, exit } of others) {
    const other = forces.pieces.get(id);
    if (!other) continue;
    added.set(other.hex, (added.get(other.hex) ?? 0) - sizeOf(other));
    const end = exit ? undefined : ground.hexOf(path!.at(-1)!);
    if (end !== undefined) added.set(end, (added.get(end) ?? 0) + sizeOf(other));
  }
  const isFull = (hex: number): boolean =>
    loadAt(forces, hex) + (added.get(hex) ?? 0) + sizeOf(piece) > limitOf(scene.rules);
  const passes = scene.rules.stacking?.pass === true;
  const isTaken = (hex: number): boolean => !passes && isFull(hex);
  const closed = closedToTrains(scene);
  const hasTrain = hasTrains(scene) && others.filter(({ rail }) => rail).length < scene.rules.railway.trains;
  const allowance = allowanceOf(piece, handicapsOf(forces, scene.turn));

  const add = (search: Search, blocked: boolean): void => {
    const rail = search.rail === true;
    for (const [hex, way] of (rail ? hasTrain : hasMarches(phase.activity))
      ? waysOf(forces, piece, { ...search, allowance })
      : []) {
      if (hex === piece.hex || routes.has(ground.idOf(hex))) continue;
      const path = pathOf(way).map((step) => ground.idOf(step));
      const contact = forces.inEnemyZone(hex, piece.side);
      routes.set(ground.idOf(hex), {
        path,
        rail,
        cost: rail ? way.cost : way.cost / 100,
        contact,
        blocked: blocked || isFull(hex),
      });
    }
  };
  add({ avoid: isTaken }, false);
  add({ rail: true, avoid: (hex) => closed(hex) || isTaken(hex) }, false);
  add({}, true);
  add({ rail: true, avoid: closed }, true);
  return routes;
}

export type Forecast = Odds & {
  readonly hexes: readonly HexId[];
  readonly attackers: readonly number[];
  /** The first. `sums` has them all. */
  readonly defender: number;
  /** In fog, the defenders' supply and command are only as they seem. */
  readonly sums: Sums;
  /** By face of the die, from 1 at index 0. */
  readonly results: readonly Result[];
};

/** The side's battles if these orders are carried out and the enemy stays, with any that compulsory combat adds. */
export function forecastsOf(scene: Scene, orders: readonly Order[]): Forecast[] {
  const [forces, phase] = [forcesOf(scene), phaseOf(scene)];
  const { ground } = forces;
  if (!hasBattles(phase.activity)) return [];
  const marches = new Map(
    orders.flatMap((order) => (order.path?.length ? [[order.unit, order] as const] : [])),
  );
  const fights = ({ id, side, kind }: Piece): boolean =>
    side === scene.seat && takesPart(phase, kind) && !marches.get(id)?.rail;
  const { engagements } = engagementsOf(forces, {
    orders,
    fighters: () => [...forces.pieces.values()].filter(fights),
    placeOf: ({ id, hex }) => (marches.has(id) ? ground.hexOf(marches.get(id)!.path!.at(-1)!) : hex),
    sees: () => true,
  });
  return engagements.map((engagement) => {
    const odds = weigh(forces, engagement, handicapsOf(forces, scene.turn));
    return {
      ...odds,
      hexes: engagement.hexes.map((hex) => ground.idOf(hex)),
      attackers: engagement.attackers.map(({ piece }) => piece.id),
      defender: odds.sums.defenders[0]!.unit!,
      results: resultsOf(scene.rules, odds.column),
    };
  });
}

/** The one for a hex. Undefined if there would be none. */
export function forecastOf(scene: Scene, orders: readonly Order[], hex: HexId): Forecast | undefined {
  const { compulsory, severalHexes } = scene.rules.combat;
  const bearing =
    compulsory || severalHexes ? orders : orders.filter(({ attack, path }) => attack === hex || path);
  return forecastsOf(scene, bearing).find(({ hexes }) => hexes.includes(hex));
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
  const { game, turn, phase, seat, sent, rules } = scene;
  if (seat === null) throw new TypeError('A spectator gives no orders');
  return {
    type: 'orders',
    game,
    turn,
    ...((rules.phases ?? hasChoices(rules)) && { phase }),
    side: seat,
    revision: sent.revision + 1,
    orders,
    ready,
  };
}
