import { Queue } from '../../../../maps/geography/queue.ts';
import { engagedWith } from '../../rules/combat/compulsory.ts';
import type { Attacker } from '../../rules/combat/odds.ts';
import { sizeOf } from '../../rules/board/stacking.ts';
import type { Move } from './order-book.ts';
import type { Staff } from './staff.ts';

/** One way for a unit to join in an attack. `cost` is what it gives up by not making its best move. */
type Approach = Attacker & { readonly move: Move; readonly strength: number; readonly cost: number };
type Assault = { readonly approaches: readonly Approach[]; readonly gain: number };

/** The orders in which to call on the units near an enemy: the cheapest strength first, and the greatest. */
const PREFERENCES: readonly ((a: Approach, b: Approach) => number)[] = [
  (a, b) => (a.cost + 0.02) / a.strength - (b.cost + 0.02) / b.strength,
  (a, b) => b.strength - a.strength || a.cost - b.cost,
];

/** Plans the attacks that pay, the best first, each with as many units as add to it. */
export function planAttacks(staff: Staff): void {
  const { book, battles, stays, weights } = staff;
  const { forces } = book;
  const { compulsory, severalHexes } = forces.ground.rules.combat;
  const approaches = approachesOf(staff);
  const attacked = new Set<number>();

  const gainOf = (hex: number, chosen: readonly Approach[]): number => {
    // An enemy that an attacker stands beside, and that nobody else takes on, is drawn into the battle.
    const drawnIn =
      compulsory && severalHexes
        ? chosen
            .flatMap(({ piece, from }) => engagedWith(forces, piece, from))
            .filter((each) => !attacked.has(each))
        : [];
    const hexes = drawnIn.length > 0 ? [...new Set([hex, ...drawnIn])] : [hex];
    const chance = forces.at[hex]!.kind.movement === 0 ? 1 : stays.get(chosen[0]!.piece.kind.id)!;
    return chance * battles.gainOf(forces, chosen, hexes);
  };
  const fitsWith = (chosen: readonly Approach[], { piece, from }: Approach): boolean => {
    let room = from === piece.hex ? Infinity : book.roomWith(piece, from);
    for (const each of chosen) {
      if (each.piece === piece) return false;
      if (each.from === from && each.piece.hex !== from) room -= sizeOf(each.piece);
    }
    return room >= 0;
  };
  const bestAssault = (hex: number): Assault => {
    const free = approaches
      .get(hex)!
      .filter(({ piece, move }) => !book.tasks.has(piece) && book.isClear(piece, move));
    let best: Assault = { approaches: [], gain: 0 };
    for (const preference of PREFERENCES) {
      const chosen: Approach[] = [];
      let cost = 0;
      for (const next of free.toSorted(preference)) {
        if (chosen.length >= weights.mostAttackers) break;
        if (!fitsWith(chosen, next)) continue;
        chosen.push(next);
        cost += next.cost;
        const gain = gainOf(hex, chosen) - cost;
        if (gain > best.gain) best = { approaches: [...chosen], gain };
      }
    }
    return best;
  };

  const hexes = [...approaches.keys()];
  const gains = hexes.map((hex) => bestAssault(hex).gain);
  const queue = new Queue();
  for (const [index, gain] of gains.entries()) if (gain > 0) queue.push(index, -gain);
  for (let index = queue.pop(); index !== undefined; index = queue.pop()) {
    const hex = hexes[index]!;
    const assault = bestAssault(hex);
    if (assault.gain > 0 && assault.gain < gains[index]!) {
      // Better attacks have taken some of its units, so it waits its turn again.
      queue.push(index, -(gains[index] = assault.gain));
      continue;
    }
    for (const { piece, move } of assault.approaches) book.give(piece, { move, targets: [hex] });
    if (assault.gain > 0) attacked.add(hex);
  }
}

/** By the enemy's hex. */
function approachesOf({ book, battles, stays, positions }: Staff): Map<number, Approach[]> {
  const { ground } = book.forces;
  const approaches = new Map<number, Approach[]>();
  for (const piece of book.enemies.length > 0 ? book.own : []) {
    if (stays.get(piece.kind.id) === 0) continue;
    const moves = book.moves(piece, false);
    let best: number | undefined;
    for (const move of moves) {
      const from = move.way.hex;
      let cost: number | undefined;
      for (const hex of book.targets(piece, move)) {
        const exit = ground.exit(from, hex);
        const strength = battles.attackOf(piece, exit);
        if (strength === 0) continue;
        best ??= moves.reduce((most, each) => Math.max(most, positions.alone(piece, each)), -Infinity);
        cost ??= best - positions.worth(piece, from);
        if (!approaches.has(hex)) approaches.set(hex, []);
        approaches.get(hex)!.push({ piece, from, exit, move, strength, cost });
      }
    }
  }
  return approaches;
}
