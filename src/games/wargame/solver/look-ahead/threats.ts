// Where the sides take turns: the worst that the enemy could do to each hex, once it has seen the side's move.
import { NOWHERE } from '../../../../maps/frozen/portable/geometry.ts';
import { waysOf } from '../../planning/routes.ts';
import { Forces, type Piece } from '../../rules/board/forces.ts';
import { IMPASSABLE } from '../../rules/board/ground.ts';
import { allowanceOf, handicapsOf } from '../../rules/armies/handicaps.ts';
import type { Attacker } from '../../rules/combat/odds.ts';
import { limitOf, sizeOf } from '../../rules/board/stacking.ts';
import type { Skirmish } from './skirmish.ts';
import type { Staff } from '../plan/staff.ts';

/** Opposite sides first, which is how a retreat is cut off. */
const ROUND_A_HEX = [0, 3, 1, 4, 2, 5];

type Reach = { readonly allowance: number; readonly hexes: ReadonlySet<number> };

export class Threats {
  readonly #staff: Staff;
  /** By enemy's id, with none of the side's units in its way. */
  readonly #reaches: ReadonlyMap<number, Reach>;
  /** By hex: the most movement that an enemy has left there, plus 1. It is 0 where none gets to. */
  readonly #left: Int32Array;

  /** `turn` is that of the enemy's next move. */
  constructor(staff: Staff, turn: number) {
    const { forces, enemies } = staff.book;
    const unopposed = new Forces(
      forces.ground,
      enemies.map(({ unit }) => unit),
    );
    const handicaps = handicapsOf(forces, turn);
    this.#staff = staff;
    this.#left = new Int32Array(forces.ground.size);
    this.#reaches = new Map(
      enemies.map((enemy) => {
        const allowance = allowanceOf(enemy, handicaps);
        return [enemy.id, { allowance, hexes: new Set(waysOf(unopposed, enemy, { allowance }).keys()) }];
      }),
    );
  }

  reachOf({ id }: Piece): ReadonlySet<number> {
    return this.#reaches.get(id)!.hexes;
  }

  /** In points, after the skirmish's march. Each enemy is counted against every hex that it could attack. */
  harmIn({ forces, actors }: Skirmish): number {
    const { scene, battles, positions, weights } = this.#staff;
    const enemies = actors
      .flatMap(({ piece }) => (piece.side !== scene.seat && piece.kind.attack > 0 ? [piece] : []))
      .toSorted((a, b) => battles.strengthOf(b).attack - battles.strengthOf(a).attack);
    const reached = this.#flood(forces, enemies);
    const isHeld = enemies.map(({ hex, side }) => forces.isHeld(hex, side));
    // An enemy that must attack everyone beside it cannot fall on one hex so freely.
    const wariness = weights.wariness * (forces.ground.rules.combat.compulsory ? 0.5 : 1);
    let harm = 0;
    for (const { piece } of actors) {
      if (piece.side !== scene.seat || forces.at[piece.hex] !== piece) continue;
      const attackers = this.#attackersOf(forces, piece.hex, enemies, isHeld);
      if (attackers.length > 0)
        harm += wariness * Math.max(0, battles.gainOf(forces, attackers, [piece.hex]));
    }
    for (const hex of reached) {
      if (!forces.at[hex]) harm += weights.screening * positions.intrusion(hex);
      this.#left[hex] = 0;
    }
    return harm;
  }

  /** Fills in `#left`, and returns the hexes that any of these enemies can get to. */
  #flood(forces: Forces, enemies: readonly Piece[]): number[] {
    const { ground } = forces;
    const left = this.#left;
    const reached: number[] = [];
    for (const { id, hex: start, kind, side } of enemies) {
      const costs = ground.costs(kind);
      if (left[start] === 0) reached.push(start);
      left[start] = Math.max(left[start]!, this.#reaches.get(id)!.allowance + 1);
      const open = kind.movement > 0 ? [start] : [];
      for (const hex of open) {
        const inZone = forces.inEnemyZone(hex, side);
        if (inZone && hex !== start && ground.rules.zones.stop) continue;
        for (let exit = 6 * hex; exit < 6 * hex + 6; exit++) {
          const next = ground.beyond[exit]!;
          const after = Math.max(left[hex]! - costs[exit]!, hex === start ? 1 : 0);
          if (costs[exit] === IMPASSABLE || after <= left[next]! || forces.enemyAt(next, side)) continue;
          if (inZone && forces.isLocked(hex, next, side)) continue;
          if (left[next] === 0) reached.push(next);
          left[next] = after;
          open.push(next);
        }
      }
    }
    return reached;
  }

  /** The strongest that there is room for, spread round the hex. */
  #attackersOf(
    { ground }: Forces,
    hex: number,
    enemies: readonly Piece[],
    isHeld: readonly boolean[],
  ): Attacker[] {
    const attackers: Attacker[] = [];
    const loads = [0, 0, 0, 0, 0, 0];
    for (let at = 0; at < enemies.length; at++) {
      const piece = enemies[at]!;
      const { hexes, allowance } = this.#reaches.get(piece.id)!;
      const { range = 1 } = piece.kind;
      if (range > 1 && !isHeld[at]) {
        if (ground.distance(piece.hex, hex) <= range + allowance / 100)
          attackers.push({ piece, from: piece.hex, exit: NOWHERE });
        continue;
      }
      let best: number | undefined;
      for (const way of ROUND_A_HEX) {
        const from = ground.beyond[6 * hex + way]!;
        if (from === NOWHERE || this.#left[from] === 0 || loads[way]! + sizeOf(piece) > limitOf(ground.rules))
          continue;
        if (
          (isHeld[at] ? from === piece.hex : hexes.has(from)) &&
          (best === undefined || loads[way]! < loads[best]!)
        )
          best = way;
      }
      if (best === undefined) continue;
      loads[best]! += sizeOf(piece);
      attackers.push({ piece, from: ground.beyond[6 * hex + best]!, exit: ground.wayBack(6 * hex + best) });
    }
    return attackers;
  }
}
