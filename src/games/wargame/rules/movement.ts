import { NOWHERE } from '../../../maps/frozen/portable/geometry.ts';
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
  const marchOf = new Map<Piece | undefined, March>(marches.map((each) => [each.piece, each]));

  for (let going = marches.filter(isGoing); ;) {
    const stepping = whoSteps(forces, going);
    if (stepping.length === 0) break;
    const vacated = stepping.map(({ piece }) => piece.hex);
    for (const each of stepping) forces.move(each.piece, each.path[each.taken++]!);
    for (const each of stepping)
      if (ground.rules.zones.stop && forces.inEnemyZone(each.piece.hex, each.piece.side)) each.halt = 'zone';
    afterRound();
    going = whoMayStep(forces, stepping, vacated, marchOf);
  }
  return marches
    .filter(({ path, taken }) => taken < path.length)
    .map(({ piece, halt = 'friend' }) => ({ unit: piece.id, hex: piece.unit.hex, reason: halt }));
}

function isGoing({ path, taken, halt }: March): boolean {
  return taken < path.length && !halt;
}

/**
 * A queue can last thousands of rounds, so only those for whom something has changed are judged again: whoever
 * stepped, whoever waits for a hex that was left, and enemies on whom a zone may have closed.
 */
function whoMayStep(
  { ground, at }: Forces,
  stepped: readonly March[],
  vacated: readonly number[],
  marchOf: ReadonlyMap<Piece | undefined, March>,
): March[] {
  const stirred = new Set(stepped);
  for (const hex of vacated) {
    for (let exit = 6 * hex; exit < 6 * hex + 6; exit++) {
      const each = ground.beyond[exit] === NOWHERE ? undefined : marchOf.get(at[ground.beyond[exit]!]);
      if (each?.path[each.taken] === hex) stirred.add(each);
    }
  }
  for (const { piece } of stepped) {
    if (!ground.rules.zones.lock || !piece.kind.zone) continue;
    ground.eachWithin(piece.hex, 2, (hex) => {
      const each = at[hex] && at[hex].side !== piece.side && marchOf.get(at[hex]);
      if (each) stirred.add(each);
    });
  }
  return [...stirred].filter(isGoing).toSorted((a, b) => a.piece.id - b.piece.id);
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
