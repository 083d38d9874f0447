import type { Forces, Piece } from './forces.ts';
import type { Halt, Order } from './scene.ts';

type March = {
  readonly piece: Piece;
  readonly path: readonly number[];
  taken: number;
  halt?: Halt['reason'];
};

/** Moves everyone a hex at a time, and returns who stopped short. The orders are legal, and sorted by unit. */
export function march(forces: Forces, orders: readonly Order[], afterRound: () => void): Halt[] {
  const { ground } = forces;
  const marches = orders.map(({ unit, path = [] }): March => {
    return { piece: forces.pieces.get(unit)!, path: path.map((id) => ground.hexOf(id)), taken: 0 };
  });
  const isGoing = ({ path, taken, halt }: March): boolean => taken < path.length && !halt;
  const marchOf = new Map<Piece | undefined, March>(marches.map((each) => [each.piece, each]));

  for (let going = marches.filter(isGoing); ;) {
    const stepping = whoSteps(forces, going);
    if (stepping.length === 0) break;
    for (const each of stepping) forces.move(each.piece, each.path[each.taken++]!);
    for (const each of stepping)
      if (ground.rules.zones.stop && forces.inEnemyZone(each.piece.hex, each.piece.side)) each.halt = 'zone';
    afterRound();
    // A queue can last thousands of rounds. Nothing has changed for a unit that is over two hexes from every step.
    const near = new Set<March>();
    for (const { piece } of stepping)
      ground.eachWithin(piece.hex, 2, (hex) => {
        const each = marchOf.get(forces.at[hex]);
        if (each && isGoing(each)) near.add(each);
      });
    going = [...near].toSorted((a, b) => a.piece.id - b.piece.id);
  }
  return marches
    .filter(({ path, taken }) => taken < path.length)
    .map(({ piece, halt = 'friend' }) => ({ unit: piece.id, hex: piece.unit.hex, reason: halt }));
}

/** Judges a round on the positions at its start. Whoever neither steps nor halts is waiting. */
function whoSteps(forces: Forces, going: readonly March[]): March[] {
  const claims = new Map<number, March[]>();
  for (const each of going) {
    const { hex, side } = each.piece;
    const next = each.path[each.taken]!;
    if (forces.enemyAt(next, side)) each.halt = 'enemy';
    else if (forces.isLocked(hex, next, side)) each.halt = 'zone';
    else if (!forces.at[next]) claims.set(next, [...(claims.get(next) ?? []), each]);
  }
  const stepping: March[] = [];
  for (const rivals of claims.values()) {
    const first = rivals[0]!;
    if (rivals.every(({ piece }) => piece.side === first.piece.side)) stepping.push(first);
    else for (const each of rivals) each.halt = 'clash';
  }
  return stepping;
}
