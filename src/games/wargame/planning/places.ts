// Where a side's units will stand once its orders are carried out, and where it may place one.
import type { HexId } from '../../../maps/frozen/portable/frozen-map.ts';
import { isInArea } from '../rules/movement/deployment.ts';
import { forcesOf } from '../rules/board/forces.ts';
import { phaseOf } from '../rules/phases.ts';
import { canReturnAt, replacementsOf } from '../rules/armies/replacements.ts';
import type { Order, Scene, Unit } from '../rules/scene.ts';
import { limitOf, loadAt, sizeOf } from '../rules/board/stacking.ts';

/** A unit on the map, or one of the side's own that could come back. */
export function unitOf(scene: Scene, id: number): Unit | undefined {
  return forcesOf(scene).pieces.get(id)?.unit ?? scene.fallen?.find((unit) => unit.id === id);
}

/** The room that will be taken in each hex. */
export function loadsAfter(scene: Scene, orders: readonly Order[]): (hex: number) => number {
  const forces = forcesOf(scene);
  const { ground } = forces;
  const added = new Map<number, number>();
  const add = (hex: number, size: number): void => void added.set(hex, (added.get(hex) ?? 0) + size);
  for (const { unit: id, path, exit, place } of orders) {
    const [unit, end] = [unitOf(scene, id), place ?? path?.at(-1)];
    if (!unit || (!end && !exit)) continue;
    const size = sizeOf({ kind: ground.kindOf(unit) });
    if (forces.pieces.has(id)) add(ground.hexOf(unit.hex), -size);
    if (!exit) add(ground.hexOf(end!), size);
  }
  return (hex) => loadAt(forces, hex) + (added.get(hex) ?? 0);
}

/** The hexes in which a unit may be deployed or come back, and whether each has room for it. `others` are the rest's orders. */
export function placesOf(scene: Scene, unit: Unit, others: readonly Order[]): Map<HexId, boolean> {
  const forces = forcesOf(scene);
  const { ground } = forces;
  const { activity } = phaseOf(scene);
  const piece = forces.pieces.get(unit.id);
  const placed = { side: unit.side, kind: ground.kindOf(unit) };
  const area = piece
    ? scene.deployable?.find((each) => each.unit === unit.id)?.area
    : activity === 'replace'
      ? replacementsOf(scene.rules, unit.side, scene.turn).area
      : undefined;
  if (area === undefined) return new Map();
  const loadOf = loadsAfter(scene, others);
  const isAllowed = (hex: number): boolean =>
    piece
      ? isInArea(forces, placed, area, hex) && !forces.enemyAt(hex, unit.side)
      : canReturnAt(forces, scene.objectives, placed, hex);
  const hasRoom = (hex: number): boolean =>
    loadOf(hex) + (hex === piece?.hex ? 0 : sizeOf(placed)) <= limitOf(scene.rules);
  return new Map([...ground.area(area)].filter(isAllowed).map((hex) => [ground.idOf(hex), hasRoom(hex)]));
}

/** The scene as a deployment or replacements would leave it. In any other phase it is the scene itself. */
export function sceneAsPlaced(scene: Scene, orders: readonly Order[]): Scene {
  const byUnit = new Map(
    orders.flatMap((order) => (order.place || order.restore ? [[order.unit, order]] : [])),
  );
  if (byUnit.size === 0) return scene;
  const returning = (scene.fallen ?? []).filter(({ id }) => byUnit.has(id));
  const units = [...scene.units, ...returning].map((unit) => {
    const order = byUnit.get(unit.id);
    const steps = order?.restore ? unit.steps + 1 : Math.max(1, unit.steps);
    return order ? { ...unit, hex: order.place ?? unit.hex, steps } : unit;
  });
  return { ...scene, units };
}
