// What a view or a player needs for giving orders. All of it reads the scene alone.
import type { HexId } from '../../../maps/frozen/portable/frozen-map.ts';
import { loadsAfter } from './places.ts';
import { pathOf, type Search, waysOf } from './routes.ts';
import { sightOf } from '../rules/fog/sight.ts';
import { forcesOf, type Piece } from '../rules/board/forces.ts';
import { engagementsOf } from '../rules/combat/battles.ts';
import { allowanceOf, handicapsOf } from '../rules/armies/handicaps.ts';
import { type Engagement, resultsOf, weigh } from '../rules/combat/odds.ts';
import {
  hasBattles,
  hasChoices,
  hasMarches,
  runsTrains,
  isFor,
  isInTurn,
  phaseOf,
  takesPart,
} from '../rules/phases.ts';
import { limitOf, sizeOf } from '../rules/board/stacking.ts';
import { closedToTrains } from '../rules/referee/refuse.ts';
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
 * `orders` are the side's so far; they say where friends will stand and how many trains are left. `escort` is the room
 * that is taken by any that go with it.
 */
export function reachOf(
  scene: Scene,
  unit: number,
  orders: readonly Order[] = [],
  escort = 0,
): Map<HexId, Route> {
  const forces = forcesOf(scene);
  const { ground } = forces;
  const piece = forces.pieces.get(unit);
  const routes = new Map<HexId, Route>();
  const phase = phaseOf(scene);
  if (!piece || !takesPart(phase, piece.kind)) return routes;

  const others = orders.filter((order) => order.unit !== unit);
  const loadOf = loadsAfter(scene, others);
  const room = limitOf(scene.rules) - sizeOf(piece) - escort;
  const isFull = (hex: number): boolean => loadOf(hex) > room;
  const allowance = allowanceOf(piece, handicapsOf(forces, scene.turn));
  const trains = others.filter(({ rail, path }) => rail && path?.length).length;
  const means: Search[] = [
    ...(hasMarches(phase.activity) ? [{ allowance }] : []),
    ...(runsTrains(scene) && trains < scene.rules.railway.trains
      ? [{ rail: true, avoid: closedToTrains(scene) }]
      : []),
  ];

  const add = (search: Search, blocked: boolean): void => {
    const rail = search.rail === true;
    for (const [hex, way] of waysOf(forces, piece, search)) {
      const id = ground.idOf(hex);
      if (hex === piece.hex || routes.has(id)) continue;
      routes.set(id, {
        // Few of them are ever asked for.
        get path() {
          return pathOf(way).map((step) => ground.idOf(step));
        },
        rail,
        cost: rail ? way.cost : way.cost / 100,
        contact: forces.inEnemyZone(hex, piece.side),
        blocked: blocked || isFull(hex),
      });
    }
  };
  // Only a search that friends got in the way of is made again, through them.
  const hindered = new Set<Search>();
  for (const search of means) {
    const avoid = (hex: number): boolean => {
      if (search.avoid?.(hex)) return true;
      if (isFull(hex)) hindered.add(search);
      return isFull(hex);
    };
    add(scene.rules.stacking?.pass ? search : { ...search, avoid }, false);
  }
  for (const search of hindered) add(search, true);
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
  return engagementsFor(scene, orders).map((engagement) => weighed(scene, engagement));
}

/** The one for a hex. Undefined if there would be none. */
export function forecastOf(scene: Scene, orders: readonly Order[], hex: HexId): Forecast | undefined {
  const { compulsory, severalHexes } = scene.rules.combat;
  const forces = forcesOf(scene);
  const place = forces.ground.hexOf(hex);
  if (!forces.at[place]) return undefined;
  const bearing =
    compulsory || severalHexes ? orders : orders.filter(({ attack, path }) => attack === hex || path);
  const engagement = engagementsFor(scene, bearing).find(({ hexes }) => hexes.includes(place));
  return engagement && weighed(scene, engagement);
}

/**
 * Where combat is compulsory, a march commits a side to battles in the phase that follows. This is the scene that it
 * would then have, if every march arrived. Undefined if marches commit it to nothing.
 */
export function sceneAtBattle(scene: Scene, orders: readonly Order[]): Scene | undefined {
  const { rules, step = 0, turn, seat } = scene;
  if (!rules.combat.compulsory || phaseOf(scene).activity !== 'move') return undefined;
  const next = rules.phases!.findIndex((phase, place) => place > step && isInTurn(phase, turn));
  const phase = rules.phases![next];
  if (phase?.activity !== 'fight' || !isFor(phase, seat)) return undefined;
  return { ...sceneAfterMarches(scene, orders), step: next };
}

/** As it would be if every march arrived and the enemy stayed. */
export function sceneAfterMarches(scene: Scene, orders: readonly Order[]): Scene {
  const byUnit = new Map(orders.map((order) => [order.unit, order]));
  const units = scene.units.flatMap((unit) => {
    const { path, exit } = byUnit.get(unit.id) ?? {};
    return exit ? [] : path?.length ? { ...unit, hex: path.at(-1)! } : unit;
  });
  return { ...scene, units };
}

function engagementsFor(scene: Scene, orders: readonly Order[]): Engagement[] {
  const [forces, phase] = [forcesOf(scene), phaseOf(scene)];
  const { ground } = forces;
  if (!hasBattles(phase.activity) || scene.choice) return [];
  const marches = new Map(
    orders.flatMap((order) => (order.path?.length || order.exit ? [[order.unit, order] as const] : [])),
  );
  const fights = ({ id, side, kind }: Piece): boolean =>
    side === scene.seat && takesPart(phase, kind) && !marches.get(id)?.rail && !marches.get(id)?.exit;
  return engagementsOf(forces, {
    orders,
    fighters: () => [...forces.pieces.values()].filter(fights),
    placeOf: ({ id, hex }) => {
      const end = marches.get(id)?.path?.at(-1);
      return end === undefined ? hex : ground.hexOf(end);
    },
    sees: () => true,
  }).engagements;
}

function weighed(scene: Scene, engagement: Engagement): Forecast {
  const forces = forcesOf(scene);
  const odds = weigh(forces, engagement, handicapsOf(forces, scene.turn));
  return {
    ...odds,
    hexes: engagement.hexes.map((hex) => forces.ground.idOf(hex)),
    attackers: engagement.attackers.map(({ piece }) => piece.id),
    defender: odds.sums.defenders[0]!.unit!,
    results: resultsOf(scene.rules, odds.column),
  };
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
