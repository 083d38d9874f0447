import type { Seat } from '../../../core/contract.ts';
import type { HexId } from '../../../maps/frozen/portable/frozen-map.ts';
import { NOWHERE } from '../../../maps/frozen/portable/geometry.ts';
import { type Ground, groundOf } from './ground.ts';
import type { Kind } from './scenario.ts';
import type { Scene, Unit } from './scene.ts';

/** A unit on the ground. `unit` is what scenes show, and is replaced whenever it changes. */
export type Piece = {
  readonly id: number;
  readonly side: Seat;
  readonly kind: Kind;
  hex: number;
  unit: Unit;
};

/** Field by field, because spreading a frozen object is several times slower. */
export function unitAt({ id, side, kind, name }: Omit<Unit, 'steps'>, hex: HexId, steps: number): Unit {
  return Object.freeze(
    name === undefined ? { id, side, kind, hex, steps } : { id, side, kind, hex, steps, name },
  );
}

export function byId(a: { readonly id: number }, b: { readonly id: number }): number {
  return a.id - b.id;
}

const inSight = new WeakMap<Scene['units'], Forces>();

/** The units of a scene. It is shared, so leave it unchanged. */
export function forcesOf(scene: Scene): Forces {
  const ground = groundOf(scene);
  let forces = inSight.get(scene.units);
  if (forces?.ground !== ground) inSight.set(scene.units, (forces = new Forces(ground, scene.units)));
  return forces;
}

/** Who stands where: everyone for the referee, and those in sight for a side. */
export class Forces {
  readonly ground: Ground;
  readonly pieces = new Map<number, Piece>();
  /** By hex. */
  readonly at: (Piece | undefined)[];
  #changed: Piece[] = [];

  constructor(ground: Ground, units: readonly Unit[]) {
    this.ground = ground;
    this.at = Array<Piece | undefined>(ground.size).fill(undefined);
    for (const unit of units) this.add(unit);
    this.#changed = [];
  }

  /** The pieces that have come, moved or lost a step since this was last asked, by id and some perhaps twice. */
  takeChanges(): Piece[] {
    const changed = this.#changed.toSorted(byId);
    this.#changed = [];
    return changed;
  }

  add(unit: Unit): void {
    const { id, side } = unit;
    const piece = { id, side, kind: this.ground.kind(unit.kind), hex: this.ground.hexOf(unit.hex), unit };
    this.pieces.set(id, piece);
    this.at[piece.hex] = piece;
    this.#changed.push(piece);
  }

  move(piece: Piece, to: number): void {
    this.at[piece.hex] = undefined;
    this.at[to] = piece;
    piece.hex = to;
    piece.unit = unitAt(piece.unit, this.ground.idOf(to), piece.unit.steps);
    this.#changed.push(piece);
  }

  /** Takes up to so many steps, and returns how many that was. With none left, the unit is removed. */
  weaken(piece: Piece, steps: number): number {
    const lost = Math.min(steps, piece.unit.steps);
    if (lost === 0) return 0;
    piece.unit = unitAt(piece.unit, piece.unit.hex, piece.unit.steps - lost);
    this.#changed.push(piece);
    if (piece.unit.steps === 0) {
      this.at[piece.hex] = undefined;
      this.pieces.delete(piece.id);
    }
    return lost;
  }

  enemyAt(hex: number, side: Seat): Piece | undefined {
    const piece = this.at[hex];
    return piece && piece.side !== side ? piece : undefined;
  }

  /** Whether an enemy of this side controls the hex. */
  inEnemyZone(hex: number, side: Seat): boolean {
    const { beyond, open } = this.ground;
    for (let exit = 6 * hex; exit < 6 * hex + 6; exit++) {
      const next = beyond[exit]!;
      if (next !== NOWHERE && open[exit] && this.enemyAt(next, side)?.kind.zone) return true;
    }
    return false;
  }

  /** Whether zones of control forbid this step. */
  isLocked(from: number, to: number, side: Seat): boolean {
    return this.ground.rules.zones.lock && this.inEnemyZone(from, side) && this.inEnemyZone(to, side);
  }
}
