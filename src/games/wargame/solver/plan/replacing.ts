// Spending a side's replacements.
import { forcesOf, type Piece, unitAt } from '../../rules/board/forces.ts';
import { phaseOf, takesPart } from '../../rules/phases.ts';
import { canReturnAt, replacementsOf } from '../../rules/armies/replacements.ts';
import type { Order, Scene } from '../../rules/scene.ts';
import { limitOf, loadAt, sizeOf } from '../../rules/board/stacking.ts';
import { isSupplied } from '../../rules/armies/supply.ts';

/** It gives each step where it is `liked` best: to a unit in its hex, or to a removed one, of no steps, in a hex to come back to. */
export function replacementOrders(scene: Scene, liked: (piece: Piece, hex: number) => number): Order[] {
  const [forces, phase] = [forcesOf(scene), phaseOf(scene)];
  const { ground } = forces;
  const { steps, area } = replacementsOf(scene.rules, scene.seat, scene.turn);
  const weakened = [...forces.pieces.values()].filter(
    ({ side, unit, kind, hex }) =>
      side === scene.seat && unit.steps < kind.steps && isSupplied(forces, side, hex),
  );
  const uses = weakened.map((piece) => ({ piece, hex: piece.hex }));
  for (const unit of scene.fallen ?? []) {
    const { id, side } = unit;
    const kind = ground.kindOf(unit);
    const piece = {
      id,
      side,
      kind,
      hex: ground.hexOf(unit.hex),
      unit: unitAt(unit, unit.hex, 0),
      under: undefined,
      exited: false,
    };
    for (const hex of ground.area(area!))
      if (canReturnAt(forces, scene.objectives, piece, hex)) uses.push({ piece, hex });
  }
  const ranked = uses
    .filter(({ piece }) => takesPart(phase, piece.kind))
    .map(({ piece, hex }) => ({ piece, hex, liking: liked(piece, hex) }))
    .toSorted((a, b) => b.liking - a.liking);

  const orders = new Map<Piece, Order>();
  const added = new Map<number, number>();
  for (const { piece, hex } of ranked) {
    if (orders.size >= steps) break;
    if (orders.has(piece)) continue;
    const more = (added.get(hex) ?? 0) + sizeOf(piece);
    if (piece.unit.steps > 0) orders.set(piece, { unit: piece.id, restore: true });
    else if (loadAt(forces, hex) + more <= limitOf(scene.rules)) {
      orders.set(piece, { unit: piece.id, place: ground.idOf(hex) });
      added.set(hex, more);
    }
  }
  return [...orders.values()];
}
