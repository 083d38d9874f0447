// From a hex that was picked to an order.
import type { HexId } from '../../../../../maps/frozen/portable/frozen-map.ts';
import { NOWHERE } from '../../../../../maps/frozen/portable/geometry.ts';
import type { Route } from '../../../planning/index.ts';
import { forcesOf } from '../../../rules/forces.ts';
import { groundOf, hundredths } from '../../../rules/ground.ts';
import { faultsOf } from '../../../rules/refuse.ts';
import type { Order, Scene, Unit } from '../../../rules/scene.ts';
import { lookupOf } from '../../../../../maps/frozen/lookup.ts';

/** A unit that is being given an order: its order so far, everyone else's, and where it can go. */
export type Plan = {
  readonly scene: Scene;
  readonly unit: Unit;
  readonly order: Order;
  readonly others: readonly Order[];
  readonly reach: ReadonlyMap<HexId, Route>;
};

export function endOf(unit: Unit, { path }: Pick<Order, 'path'>): HexId {
  return path?.at(-1) ?? unit.hex;
}

/** Its attack stands if it can still be made from there. */
export function marchTo(plan: Plan, hex: HexId): Order | undefined {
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
  const isSound = hex !== plan.unit.hex && faultsOf(scene, [...others, longer]).length === 0;
  return isSound ? longer : marchTo(plan, hex);
}

/** From the end of its path if that is next door. Otherwise from wherever it would be strongest, and then nearest. */
export function attackOn({ scene, unit, order, others, reach }: Plan, attack: HexId): Order | undefined {
  const ground = groundOf(scene);
  if (ground.kind(unit.kind).attack === 0) return undefined;
  const target = ground.hexOf(attack);
  if (!order.rail && ground.distance(ground.hexOf(endOf(unit, order)), target) === 1)
    return { ...order, attack };

  const { at } = forcesOf(scene);
  const isTaken = (hex: number): boolean =>
    others.some(({ path }) => path?.at(-1) === ground.idOf(hex)) ||
    (at[hex] !== undefined &&
      at[hex].id !== unit.id &&
      !others.some((other) => other.unit === at[hex]!.id && other.path));
  const here = { path: [], rail: false, cost: 0, blocked: false };
  const [best] = Array.from(ground.beyond.subarray(6 * target, 6 * target + 6))
    .flatMap((from) => {
      const route =
        from === NOWHERE || isTaken(from)
          ? undefined
          : ground.idOf(from) === unit.hex
            ? here
            : reach.get(ground.idOf(from));
      const factor = route && !route.rail ? ground.attackFactor(ground.exit(from, target)) : 0;
      return route && factor > 0 ? [{ ...route, factor }] : [];
    })
    .toSorted((a, b) => Number(a.blocked) - Number(b.blocked) || b.factor - a.factor || a.cost - b.cost);
  return best && { unit: unit.id, ...(best.path.length > 0 && { path: best.path }), attack };
}

/** In movement points. */
export function costOf(scene: Scene, unit: Unit, path: readonly HexId[]): number {
  const ground = groundOf(scene);
  const costs = ground.costs(ground.kind(unit.kind));
  const hexes = [unit.hex, ...path].map((id) => ground.hexOf(id));
  return (
    path.reduce((sum, _, step) => sum + costs[ground.exit(hexes[step]!, hexes[step + 1]!)]!, 0) /
    hundredths(1)
  );
}

function along({ scene, unit, order: { attack } }: Plan, path: readonly HexId[], rail: boolean): Order {
  const attacks =
    attack !== undefined && !rail && lookupOf(scene.map).areNeighbours(endOf(unit, { path }), attack);
  return {
    unit: unit.id,
    ...(path.length > 0 && { path }),
    ...(rail && { rail }),
    ...(attacks && { attack }),
  };
}
