import type { Piece } from '../rules/forces.ts';
import { NOWHERE } from '../rules/ground.ts';
import { attackOf, columnOf } from '../rules/odds.ts';
import type { Appraisal } from './appraisal.ts';
import type { OrderBook } from './order-book.ts';
import { prospectsOf } from './prospects.ts';
import { WEIGHTS } from './weights.ts';

const WATCHED = 3;

/**
 * An attack on an empty hex costs nothing, and falls on whoever marches in. Units with nothing else to do name the
 * hexes that an enemy is likeliest to reach, where together they would have the better of it.
 */
export function orderAmbushes(book: OrderBook, { foes }: Appraisal, idle: ReadonlyMap<Piece, number>): void {
  const { ground, at } = book.forces;
  if (ground.rules.order === 'alternating') return;
  const likelihood = new Float32Array(ground.size);
  const defences = new Float32Array(ground.size);
  for (const { hex: from, kind, defence, weight } of foes) {
    ground.eachWithin(from, Math.min(WATCHED, kind.movement), (hex) => {
      const chance = weight / (1 + ground.distance(from, hex));
      likelihood[hex]! += chance;
      defences[hex]! += (chance * defence) / weight;
    });
  }

  const watchers = new Map<number, { piece: Piece; strength: number }[]>();
  for (const [piece, from] of idle) {
    for (let exit = 6 * from; exit < 6 * from + 6; exit++) {
      const [hex, strength] = [ground.beyond[exit]!, attackOf(ground, piece, exit)];
      if (hex === NOWHERE || book.taken[hex] || likelihood[hex] === 0 || strength === 0) continue;
      watchers.set(hex, [...(watchers.get(hex) ?? []), { piece, strength }]);
    }
  }

  const prospect = prospectsOf(ground.rules);
  const busy = new Set<Piece>();
  const free = (hex: number): { piece: Piece; strength: number }[] =>
    watchers.get(hex)!.filter(({ piece }) => !busy.has(piece));
  const gainAt = (hex: number): number => {
    const attack = free(hex).reduce((sum, { strength }) => sum + strength, 0);
    const defence = (defences[hex]! / likelihood[hex]!) * ground.shelter[hex]!;
    const { attackerLoss, defenderLoss, cleared } = prospect(
      columnOf(ground.rules.combat, attack, defence),
      2,
      false,
    );
    const gain = defenderLoss - attackerLoss + WEIGHTS.push * cleared;
    return attack === 0 ? 0 : gain * likelihood[hex]! * (at[hex] ? 2 : 1);
  };
  const ranked = Array.from(watchers.keys(), (hex) => ({ hex, gain: gainAt(hex) })).toSorted(
    (a, b) => b.gain - a.gain,
  );
  for (const { hex } of ranked) {
    for (const { piece } of gainAt(hex) > WEIGHTS.ambush ? free(hex) : []) {
      busy.add(piece);
      book.addAttack(piece, hex);
    }
  }
}
