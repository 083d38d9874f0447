// Which units a press picks.
import type { HexId } from '../../../../../maps/frozen/portable/frozen-map.ts';
import { actorsOf, targetsOf } from '../../../planning/actors.ts';
import { groundOf } from '../../../rules/board/ground.ts';
import { phaseOf } from '../../../rules/phases.ts';
import type { Order, Scene, Unit } from '../../../rules/scene.ts';

/** Whoever can attack furthest leads a party, since the rest join only in what it can do. */
export function ranked(scene: Scene, units: readonly Unit[]): Unit[] {
  const reachOf = (unit: Unit): number => {
    const { attack, range = 1 } = groundOf(scene).kindOf(unit);
    return attack > 0 ? range : 0;
  };
  return units.toSorted((a, b) => reachOf(b) - reachOf(a) || a.id - b.id);
}

/** Those of the units `there` that could take an order. In an empty hex, those whose arrows end in it. */
export function actorsAt(scene: Scene, there: readonly Unit[], hex: HexId, orders: readonly Order[]): Unit[] {
  const actors = (ids: readonly number[]): Unit[] =>
    ranked(
      scene,
      ids.flatMap((id) => actorsOf(scene).get(id) ?? []),
    );
  if (there.length > 0) return actors(there.map(({ id }) => id));
  const bound = actors(orders.flatMap(({ unit, path }) => (path?.at(-1) === hex ? unit : [])));
  // Only units that set out together can be ordered together.
  return bound.filter((unit) => unit.hex === bound[0]!.hex);
}

/** A first press takes all of a stack that have no order yet, further ones each unit by itself, and the last none. */
export function nextOf(
  stack: readonly Unit[],
  selected: readonly number[],
  orders: readonly Order[],
): readonly Unit[] {
  const held = stack.filter(({ id }) => selected.includes(id));
  const idle = unordered(stack, orders);
  if (held.length === 0) return idle.length > 0 ? idle : stack;
  const next = held.length > 1 ? 0 : stack.indexOf(held[0]!) + 1;
  return stack.slice(next, next + 1);
}

/** Going round, and those with no order first. */
export function unitAfter(
  units: readonly Unit[],
  last: number | undefined,
  orders: readonly Order[],
): Unit | undefined {
  const start = units.findIndex(({ id }) => id === last) + 1;
  const round = [...units.slice(start), ...units.slice(0, start)];
  return unordered(round.slice(0, -1), orders)[0] ?? round[0];
}

export function unordered(units: readonly Unit[], orders: readonly Order[]): Unit[] {
  const ordered = new Set(orders.map(({ unit }) => unit));
  return units.filter(({ id }) => !ordered.has(id));
}

/** In a phase of battles: those with no order yet that could attack the hex. */
export function idleAgainst(scene: Scene, hex: HexId, orders: readonly Order[]): Unit[] {
  const units = phaseOf(scene).activity === 'fight' ? [...actorsOf(scene).values()] : [];
  return unordered(units, orders).filter((unit) => targetsOf(scene, unit, unit.hex).includes(hex));
}
