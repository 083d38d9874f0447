// Where beaten units go.
import type { Seat } from '../../../../core/contract.ts';
import type { Fight } from './battles.ts';
import type { Aftermath, Asking } from './choices.ts';
import type { Forces, Piece } from '../board/forces.ts';
import { type Ground, IMPASSABLE } from '../board/ground.ts';
import { exposedIn, isLeft } from './losses.ts';
import { shiftsAt, totalShift } from './shifts.ts';
import { hasRoom } from '../board/stacking.ts';

/** `from` is the hex of the enemy that it falls back from. */
type Retreat = { readonly fight: Fight; readonly hexes: number; readonly from: number; readonly enemy: Seat };

/** A unit that may pass friends goes up to so many hexes further to find room. */
const FURTHER = 2;

/** By ascending id, and once each: a unit beaten by two sides falls back from the attacker with the lowest id. */
export function* applyRetreats(game: Aftermath, fights: readonly Fight[]): Asking {
  const beaten = new Map<Piece, Retreat>();
  for (const fight of fights) {
    const { outcome, attackers, defenders, hexes, battle } = fight;
    const drive = (pieces: readonly Piece[], retreat: Omit<Retreat, 'fight'>): void => {
      for (const piece of retreat.hexes > 0 ? pieces : [])
        if (!beaten.has(piece)) beaten.set(piece, { ...retreat, fight });
    };
    // Which way it flees must not point at a gun that it cannot see.
    const from = attackers.find(({ piece }) => !fight.unseen.includes(piece.id))?.from ?? hexes[0]!;
    drive(defenders, { hexes: outcome.defender.retreats, from, enemy: battle.side });
    drive(exposedIn(fight), { hexes: outcome.attacker.retreats, from: hexes[0]!, enemy: defenders[0]!.side });
  }
  for (const [piece, retreat] of [...beaten].toSorted(([a], [b]) => a.id - b.id))
    if (isLeft(piece)) yield* fallBack(game, piece, retreat);
}

function* fallBack(
  { forces, ordersOf, credit }: Aftermath,
  piece: Piece,
  { fight, hexes, from, enemy }: Retreat,
): Asking {
  const { ground } = forces;
  const { by = 'rule', blocked = 'step' } = ground.rules.retreat ?? {};
  const side = by === 'attacker' ? fight.battle.side : piece.side;
  const options = (seen: Forces): { unit: number; hex: string }[] => {
    const known = seen.pieces.get(piece.id);
    return known
      ? refugesOf(seen, known, hexes).map((hex) => ({ unit: piece.id, hex: ground.idOf(hex) }))
      : [];
  };
  const answer = by === 'rule' ? undefined : yield { side, about: 'retreat', fight, options };
  if (!isLeft(piece)) return;

  // A side that drives an enemy back wants it in the open.
  const liking = by === 'rule' ? 0 : side === piece.side ? Number(ordersOf(side).retreat === 'cover') : -1;
  const refuges = refugesOf(forces, piece, hexes).toSorted(
    (a, b) =>
      liking * (coverAt(ground, b) - coverAt(ground, a)) ||
      ground.distance(b, from) - ground.distance(a, from),
  );
  const refuge = refuges.find((hex) => ground.idOf(hex) === answer?.hex) ?? refuges[0];
  if (refuge === undefined) credit(enemy, piece.side, forces.weaken(piece, blocked === 'all' ? Infinity : 1));
  else forces.move(piece, refuge);
}

/** The hexes with room that lie so far away, by steps that each lead further. They come clockwise. */
function refugesOf(forces: Forces, piece: Piece, hexes: number): number[] {
  const { ground } = forces;
  const { zones, stacking } = ground.rules;
  let reached = [piece.hex];
  for (let away = 1; away <= hexes + (stacking?.pass ? FURTHER : 0); away++) {
    const next = new Set<number>();
    for (const hex of reached)
      for (let exit = 6 * hex; exit < 6 * hex + 6; exit++) {
        const to = ground.beyond[exit]!;
        if (!canTake(ground, piece, exit) || ground.distance(to, piece.hex) !== away) continue;
        const isOpen = stacking?.pass ? !forces.enemyAt(to, piece.side) : hasRoom(forces, to, piece);
        if (isOpen && !(zones.blockRetreat && forces.inEnemyZone(to, piece.side))) next.add(to);
      }
    reached = [...next];
    const free = reached.filter((hex) => hasRoom(forces, hex, piece));
    if (away >= hexes && free.length > 0) return free;
  }
  return [];
}

export function canTake(ground: Ground, { kind }: Piece, exit: number): boolean {
  return kind.movement > 0 && ground.cost(kind, exit) !== IMPASSABLE;
}

/** A column's shift is reckoned as worth half again. */
function coverAt(ground: Ground, hex: number): number {
  return ground.shelter[hex]! - 50 * totalShift(shiftsAt(ground, hex, []));
}
