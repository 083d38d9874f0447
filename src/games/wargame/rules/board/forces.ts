import type { Seat } from '../../../../core/contract.ts';
import type { HexId } from '../../../../maps/frozen/portable/frozen-map.ts';
import { NOWHERE } from '../../../../maps/frozen/portable/geometry.ts';
import { type Ground, groundOf } from './ground.ts';
import type { Kind } from '../scenario.ts';
import type { Scene, Unit } from '../scene.ts';

/** A unit on the ground. `unit` is what scenes show, and is replaced whenever it changes. */
export type Piece = {
  readonly id: number;
  readonly side: Seat;
  readonly kind: Kind;
  hex: number;
  unit: Unit;
  /** The next of its stack. */
  under: Piece | undefined;
  /** It has marched off the map. */
  exited: boolean;
};

/** Field by field, because spreading a frozen object is several times slower. */
export function unitAt({ id, side, kind, name, own }: Omit<Unit, 'steps'>, hex: HexId, steps: number): Unit {
  const unit = name === undefined ? { id, side, kind, hex, steps } : { id, side, kind, hex, steps, name };
  return Object.freeze(own ? { ...unit, own } : unit);
}

export function byId(a: { readonly id: number }, b: { readonly id: number }): number {
  return a.id - b.id;
}

const inSight = new WeakMap<Scene['units'], Forces>();

/** The units of a scene. It is shared, so leave it unchanged. */
export function forcesOf(scene: Pick<Scene, 'map' | 'rules' | 'units'>): Forces {
  const ground = groundOf(scene);
  let forces = inSight.get(scene.units);
  if (forces?.ground !== ground) inSight.set(scene.units, (forces = new Forces(ground, scene.units)));
  return forces;
}

/** Who stands where: everyone for the referee, and those in sight for a side. */
export class Forces {
  readonly ground: Ground;
  readonly pieces = new Map<number, Piece>();
  /** By hex, the first of its stack. A stack is all of one side. */
  readonly at: (Piece | undefined)[];
  /** Those that have lost their last step. */
  readonly fallen = new Map<number, Piece>();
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

  /** A unit that comes back is the same piece, so that whoever remembers it knows it again. */
  add(unit: Unit): void {
    const { id, side } = unit;
    const hex = this.ground.hexOf(unit.hex);
    const piece = this.fallen.get(id) ?? {
      id,
      side,
      kind: this.ground.kindOf(unit),
      hex,
      unit,
      under: undefined,
      exited: false,
    };
    this.fallen.delete(id);
    piece.unit = unit;
    this.pieces.set(id, piece);
    this.#put(piece, hex);
  }

  move(piece: Piece, to: number): void {
    this.#lift(piece);
    piece.unit = unitAt(piece.unit, this.ground.idOf(to), piece.unit.steps);
    this.#put(piece, to);
  }

  /** Takes up to so many steps, and returns how many that was. With none left, the unit is removed. */
  weaken(piece: Piece, steps: number): number {
    const lost = Math.min(steps, piece.unit.steps);
    if (lost === 0) return 0;
    this.#setSteps(piece, piece.unit.steps - lost);
    if (piece.unit.steps === 0) {
      this.#lift(piece);
      this.pieces.delete(piece.id);
      this.fallen.set(piece.id, piece);
    }
    return lost;
  }

  strengthen(piece: Piece): void {
    this.#setSteps(piece, piece.unit.steps + 1);
  }

  exit(piece: Piece): void {
    piece.exited = true;
    this.#lift(piece);
    this.pieces.delete(piece.id);
    this.#changed.push(piece);
  }

  /** By id. */
  stackAt(hex: number): Piece[] {
    const stack: Piece[] = [];
    for (let piece = this.at[hex]; piece; piece = piece.under) stack.push(piece);
    return stack;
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
      if (next !== NOWHERE && open[exit] && this.hasZone(next, side)) return true;
    }
    return false;
  }

  /** Whether the hex holds an enemy of this side that controls the hexes beside it. */
  hasZone(hex: number, side: Seat): boolean {
    for (let piece = this.enemyAt(hex, side); piece; piece = piece.under) if (piece.kind.zone) return true;
    return false;
  }

  /** Whether only a battle can get a unit out of the hex. */
  isHeld(hex: number, side: Seat): boolean {
    return this.ground.rules.zones.hold === true && this.inEnemyZone(hex, side);
  }

  /** Whether zones of control forbid this step. */
  isLocked(from: number, to: number, side: Seat): boolean {
    const { lock, hold = false } = this.ground.rules.zones;
    return (lock || hold) && this.inEnemyZone(from, side) && (hold || this.inEnemyZone(to, side));
  }

  #setSteps(piece: Piece, steps: number): void {
    piece.unit = unitAt(piece.unit, piece.unit.hex, steps);
    this.#changed.push(piece);
  }

  /** A stack is kept by id, so that it is the same however it came together. */
  #put(piece: Piece, hex: number): void {
    let above: Piece | undefined;
    for (let each = this.at[hex]; each && each.id < piece.id; each = each.under) above = each;
    piece.hex = hex;
    piece.under = above ? above.under : this.at[hex];
    if (above) above.under = piece;
    else this.at[hex] = piece;
    this.#changed.push(piece);
  }

  #lift(piece: Piece): void {
    let above = this.at[piece.hex];
    if (above === piece) this.at[piece.hex] = piece.under;
    else {
      while (above!.under !== piece) above = above!.under;
      above!.under = piece.under;
    }
    piece.under = undefined;
  }
}
