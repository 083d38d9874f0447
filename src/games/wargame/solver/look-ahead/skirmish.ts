// A few units of both sides, with one guess at the enemy's orders, that can be marched again and again.
import { NOWHERE } from '../../../../maps/frozen/portable/geometry.ts';
import { pathOf } from '../../planning/routes.ts';
import { rangeFrom } from '../../rules/combat/artillery.ts';
import { engagedWith } from '../../rules/combat/compulsory.ts';
import { Forces, type Piece } from '../../rules/board/forces.ts';
import { isGoing, type March, marchRound } from '../../rules/movement/movement.ts';
import type { Attacker } from '../../rules/combat/odds.ts';
import type { Task } from '../plan/order-book.ts';
import type { Staff } from '../plan/staff.ts';

/** `piece` is the skirmish's own copy of `real`. */
export type Actor = March & {
  readonly real: Piece;
  /** Or `NOWHERE`. */
  target: number;
};

export class Skirmish {
  readonly forces: Forces;
  readonly actors: readonly Actor[];
  readonly #staff: Staff;

  constructor(staff: Staff, pieces: readonly Piece[], taskOf: (piece: Piece) => Task) {
    this.#staff = staff;
    this.forces = new Forces(
      staff.book.forces.ground,
      pieces.map(({ unit }) => unit),
    );
    this.actors = pieces.map((real) => {
      const { move, targets } = taskOf(real);
      return {
        real,
        piece: this.forces.pieces.get(real.id)!,
        start: real.hex,
        path: pathOf(move.way),
        target: targets?.[0] ?? NOWHERE,
        taken: 0,
        halt: undefined,
      };
    });
  }

  /** From the start. Nobody leaves the map, or is sent back from a full hex. */
  march(): void {
    const { forces, actors } = this;
    for (const actor of actors) {
      actor.taken = 0;
      actor.halt = undefined;
      if (actor.piece.hex !== actor.start) forces.move(actor.piece, actor.start);
    }
    let going = actors.filter(isGoing);
    while (marchRound(forces, going).length > 0) going = going.filter(isGoing);
  }

  /** After the march. */
  canHit({ piece }: Actor, hex: number): boolean {
    const { forces } = this;
    return (
      hex !== NOWHERE &&
      piece.kind.attack > 0 &&
      forces.enemyAt(hex, piece.side) !== undefined &&
      forces.ground.distance(piece.hex, hex) <= rangeFrom(forces, piece, piece.hex)
    );
  }

  /** After the march: what the side's own attacks should bring it, or what its enemies' should bring them from it. */
  gains(own: boolean): number {
    const { forces } = this;
    const { ground } = forces;
    const { compulsory, severalHexes } = ground.rules.combat;
    const { battles, scene, stays } = this.#staff;
    const fights: { readonly hexes: number[]; readonly attackers: Attacker[] }[] = [];
    const fightAt = (hex: number): (typeof fights)[number] | undefined =>
      fights.find(({ hexes }) => hexes.includes(hex));
    const join = (piece: Piece, hex: number): void => {
      const attacker = { piece, from: piece.hex, exit: ground.exit(piece.hex, hex) };
      const fight = fightAt(hex);
      if (fight) fight.attackers.push(attacker);
      else if (own || forces.at[hex]!.side === scene.seat)
        fights.push({ hexes: [hex], attackers: [attacker] });
    };
    const unordered: Piece[] = [];
    for (const actor of this.actors) {
      const { piece, target } = actor;
      if ((piece.side === scene.seat) !== own || stays.get(piece.kind.id) === 0) continue;
      if (this.canHit(actor, target)) join(piece, target);
      else if (compulsory) unordered.push(piece);
    }
    for (const piece of unordered) {
      const engaged = engagedWith(forces, piece, piece.hex);
      if (engaged.length > 0) join(piece, engaged.find((hex) => !fightAt(hex)) ?? engaged[0]!);
    }
    for (const { hexes, attackers } of compulsory && severalHexes ? fights : [])
      for (const { piece } of attackers)
        for (const hex of engagedWith(forces, piece, piece.hex)) if (!fightAt(hex)) hexes.push(hex);
    return fights.reduce((sum, { hexes, attackers }) => sum + battles.gainOf(forces, attackers, hexes), 0);
  }

  /** After the march: what the enemies gain by the hexes that they stand in. */
  intrusions(): number {
    const { scene, positions } = this.#staff;
    return this.actors.reduce(
      (sum, { piece }) => (piece.side === scene.seat ? sum : sum + positions.intrusion(piece.hex)),
      0,
    );
  }
}
