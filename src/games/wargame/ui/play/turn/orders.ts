// From a hex that was picked to an order.
import type { HexId } from '../../../../../maps/frozen/portable/frozen-map.ts';
import { NOWHERE } from '../../../../../maps/frozen/portable/geometry.ts';
import { lookupOf } from '../../../../../maps/frozen/lookup.ts';
import { targetsOf } from '../../../planning/actors.ts';
import { reachOf, type Route } from '../../../planning/index.ts';
import { loadsAfter, placesOf } from '../../../planning/places.ts';
import { rangeFrom } from '../../../rules/combat/artillery.ts';
import { exitAt } from '../../../rules/movement/exits.ts';
import { forcesOf } from '../../../rules/board/forces.ts';
import { groundOf, hundredths } from '../../../rules/board/ground.ts';
import { hasBattles, hasMarches, phaseOf } from '../../../rules/phases.ts';
import { faultsOf } from '../../../rules/referee/refuse.ts';
import type { Order, Scene, Unit } from '../../../rules/scene.ts';
import { limitOf, sizeOf } from '../../../rules/board/stacking.ts';

/** A unit that is being given an order: its order so far, everyone else's, and where it can go. */
export type Plan = {
  readonly scene: Scene;
  readonly unit: Unit;
  readonly order: Order;
  /** Without those of its party. */
  readonly others: readonly Order[];
  /** What its whole party can reach. */
  readonly reach: ReadonlyMap<HexId, Route>;
  /** Where it may be deployed or come back, and whether there is room. */
  readonly places: ReadonlyMap<HexId, boolean>;
  /** Those of its stack that go with it. */
  readonly party: readonly Plan[];
};

/** The first unit leads, and the rest are its party. */
export function planFor(scene: Scene, units: readonly Unit[], orders: readonly Order[]): Plan {
  const others = orders.filter((order) => !units.some(({ id }) => id === order.unit));
  const [lead, ...party] = units.map((unit): Plan => {
    const escort = roomOf(scene, units) - roomOf(scene, [unit]);
    return {
      scene,
      unit,
      order: orders.find((each) => each.unit === unit.id) ?? { unit: unit.id },
      others,
      reach: reachOf(scene, unit.id, others, escort),
      places: placesOf(scene, unit, others),
      party: [],
    };
  });
  if (party.length === 0) return lead!;
  const reach = new Map([...lead!.reach].filter(([hex]) => party.every((each) => each.reach.has(hex))));
  return { ...lead!, reach, party };
}

/** All the side's orders, if the unit were given this one and its party did likewise, as far as each can. */
export function ordersWith(plan: Plan, order: Order): Order[] {
  const { scene, others, party } = plan;
  const given = [order];
  const trains = party.length > 0 ? others.filter(({ rail }) => rail) : [];
  for (const member of party) {
    const isSound = (each: Order): boolean => faultsOf(scene, [...trains, ...given, each]).length === 0;
    given.push(likewise(member, order).find(isSound) ?? member.order);
  }
  return [...others, ...given];
}

/** The same, but a unit that is deployed to a full hex changes places with the friend there. */
export function ordersSwapping(plan: Plan, order: Order, friend: Unit | undefined): Order[] {
  const { scene, unit, others, places } = plan;
  if (!friend || !scene.deployable || places.get(order.place ?? unit.hex) !== false)
    return ordersWith(plan, order);
  const place = plan.order.place ?? unit.hex;
  const rest = others.filter((each) => each.unit !== friend.id);
  return [...rest, ...(place === friend.hex ? [] : [{ unit: friend.id, place }]), order];
}

/** The orders that would keep a unit with another, the closest first. */
function likewise(member: Plan, { attack, also, ...march }: Order): Order[] {
  const { unit } = member;
  const end = march.path?.at(-1);
  const route = member.reach.get(end ?? '');
  const marches = [march, ...(route ? [{ ...march, path: route.path, rail: route.rail }] : [])];
  const attacks = attack !== undefined && isInRange(member, end ?? unit.hex, attack);
  return marches
    .flatMap((each) => [
      ...(attacks ? [{ ...each, attack, ...(also && { also }) }] : []),
      ...(end || !attack ? [each] : []),
    ])
    .map((each) => ({ ...each, unit: unit.id }));
}

export type Aim = 'march' | 'attack' | 'also';

/** What a press on a hex orders. Friends there are picked instead, unless there is room to join them. */
export function orderAt(plan: Plan, hex: HexId, aim: Aim | undefined): Order | undefined {
  const { scene, unit, places, reach } = plan;
  if (places.size > 0)
    return hex !== standsAt(plan) && (aim ?? places.get(hex)) ? placeAt(plan, hex) : undefined;
  const forces = forcesOf(scene);
  const there = forces.stackAt(forces.ground.hexOf(hex));
  if (aim) return { march: marchTo, attack: attackOn, also: alsoOn }[aim](plan, hex);
  if (there.some(({ side }) => side !== unit.side)) return attackOn(plan, hex);
  const joins = scene.rules.stacking && reach.get(hex)?.blocked === false;
  return joins || there.length === 0 ? marchTo(plan, hex) : undefined;
}

/** A removed unit stands nowhere until it is placed. */
export function standsAt({ unit, order }: Plan): HexId | undefined {
  return order.place ?? (unit.steps > 0 ? unit.hex : undefined);
}

export function endOf(unit: Unit, { path }: Pick<Order, 'path'>): HexId {
  return path?.at(-1) ?? unit.hex;
}

/** Its attack stands if it can still be made from there. */
function marchTo(plan: Plan, hex: HexId): Order | undefined {
  const route = hex === plan.unit.hex ? { path: [], rail: false } : plan.reach.get(hex);
  return route && along(plan, route.path, route.rail);
}

/** For a path that is drawn hex by hex. Going back over it shortens it, and one that will not do gives way to the best. */
export function drawnTo(plan: Plan, hex: HexId): Order | undefined {
  const { scene, order, others } = plan;
  const { path = [], rail = false } = order;
  const longer = along(
    plan,
    path.includes(hex) ? path.slice(0, path.indexOf(hex) + 1) : [...path, hex],
    rail,
  );
  const isOpen = hex !== plan.unit.hex && (plan.party.length === 0 || plan.reach.has(hex));
  const isSound = isOpen && faultsOf(scene, [...others, longer]).length === 0;
  return isSound ? longer : marchTo(plan, hex);
}

/** From the end of its path if that is in range. Otherwise from wherever it would be strongest, and then nearest. */
export function attackOn(plan: Plan, attack: HexId): Order | undefined {
  const { scene, unit, order, others, reach, party } = plan;
  const ground = groundOf(scene);
  const kind = ground.kindOf(unit);
  if (kind.attack === 0 || !hasBattles(phaseOf(scene).activity)) return undefined;
  if (!order.rail && isInRange(plan, endOf(unit, order), attack))
    return { unit: unit.id, ...(order.path && { path: order.path }), attack };

  const target = ground.hexOf(attack);
  const posts = [...ground.beyond.subarray(6 * target, 6 * target + 6)].filter((hex) => hex !== NOWHERE);
  if (kind.range) ground.eachWithin(target, kind.range, (hex) => void posts.push(hex));
  const loadOf = loadsAfter(scene, others);
  const room = roomOf(scene, [unit, ...party.map((member) => member.unit)]);
  const here = { path: [], rail: false, cost: 0, blocked: false };
  const [best] = posts
    .flatMap((from) => {
      const id = ground.idOf(from);
      const route = id === unit.hex ? here : reach.get(id);
      if (!route || route.rail || !isInRange(plan, id, attack)) return [];
      if (loadOf(from) + (route === here ? 0 : room) > limitOf(scene.rules)) return [];
      const exit = ground.exit(from, target);
      // From afar it is as strong, and risks nothing.
      const factor = exit === NOWHERE ? Infinity : ground.attackFactor(exit);
      return factor > 0 ? [{ route, factor }] : [];
    })
    .toSorted(
      (a, b) =>
        Number(a.route.blocked) - Number(b.route.blocked) ||
        b.factor - a.factor ||
        a.route.cost - b.route.cost,
    );
  return best && { unit: unit.id, ...(best.route !== here && { path: best.route.path }), attack };
}

export function hasEnemyNear(scene: Scene, unit: Unit, end: HexId): boolean {
  const lookup = lookupOf(scene.map);
  const isBeside = scene.units.some(({ side, hex }) => side !== unit.side && lookup.areNeighbours(hex, end));
  return isBeside || targetsOf(scene, unit, end).length > 0;
}

/** Its attack takes in one more hex. */
export function alsoOn(plan: Plan, hex: HexId): Order | undefined {
  const { attack, also = [] } = plan.order;
  if (attack === undefined) return attackOn(plan, hex);
  const wider = { ...plan.order, also: [...new Set([...also, hex])].filter((each) => each !== attack) };
  return faultsOf(plan.scene, [wider]).length === 0 ? wider : undefined;
}

/** From the end of its path if that is an exit, and otherwise by the nearest. */
export function exitFor({ scene, unit, order, reach }: Plan): Order | undefined {
  const ground = groundOf(scene);
  if (!scene.rules.exits || !hasMarches(phaseOf(scene).activity)) return undefined;
  const isExit = (hex: HexId): boolean => exitAt(ground, unit.side, ground.hexOf(hex)) !== undefined;
  const [nearest] = [...reach]
    .flatMap(([hex, route]) => (isExit(hex) && !route.rail ? route : []))
    .toSorted((a, b) => a.cost - b.cost);
  const way = isExit(endOf(unit, order)) ? order : nearest;
  return (
    way && { unit: unit.id, ...(way.path && { path: way.path }), ...(way.rail && { rail: true }), exit: true }
  );
}

/** A unit that is put back where it stood needs no order. */
export function placeAt({ unit, places }: Plan, hex: HexId): Order | undefined {
  if (!places.has(hex)) return undefined;
  return { unit: unit.id, ...((hex !== unit.hex || unit.steps === 0) && { place: hex }) };
}

/** In movement points. */
export function costOf(scene: Scene, unit: Unit, path: readonly HexId[]): number {
  const ground = groundOf(scene);
  const costs = ground.costs(ground.kindOf(unit));
  const hexes = [unit.hex, ...path].map((id) => ground.hexOf(id));
  return (
    path.reduce((sum, _, step) => sum + costs[ground.exit(hexes[step]!, hexes[step + 1]!)]!, 0) /
    hundredths(1)
  );
}

function roomOf(scene: Scene, units: readonly Unit[]): number {
  return units.reduce((sum, unit) => sum + sizeOf({ kind: groundOf(scene).kindOf(unit) }), 0);
}

function isInRange({ scene, unit }: Plan, from: HexId, to: HexId): boolean {
  const forces = forcesOf(scene);
  const { ground } = forces;
  const away = ground.distance(ground.hexOf(from), ground.hexOf(to));
  return away > 0 && away <= rangeFrom(forces, forces.pieces.get(unit.id)!, ground.hexOf(from));
}

function along(plan: Plan, path: readonly HexId[], rail: boolean): Order {
  const {
    unit,
    order: { attack },
  } = plan;
  const attacks = attack !== undefined && !rail && isInRange(plan, endOf(unit, { path }), attack);
  return {
    unit: unit.id,
    ...(path.length > 0 && { path }),
    ...(rail && { rail }),
    ...(attacks && { attack }),
  };
}
