import { NOWHERE } from '../../../../maps/frozen/portable/geometry.ts';
import type { Forces, Piece } from '../board/forces.ts';
import type { Halt, Order } from '../scene.ts';
import { hasRoom, limitOf, loadAt, sizeOf } from '../board/stacking.ts';

/** A unit on its way. It has `taken` so many hexes of its path. */
export type March = {
  readonly piece: Piece;
  readonly start: number;
  path: readonly number[];
  taken: number;
  halt: Halt['reason'] | undefined;
};

/** Moves everyone a hex at a time, and returns who stopped short. The orders are legal, and sorted by unit. */
export function march(forces: Forces, orders: readonly Order[], afterRound: () => void): Halt[] {
  const { ground } = forces;
  const marches = orders.map(({ unit, path = [] }): March => {
    const piece = forces.pieces.get(unit)!;
    return { piece, start: piece.hex, path: path.map((id) => ground.hexOf(id)), taken: 0, halt: undefined };
  });
  const marchOf = new Map(marches.map((each) => [each.piece, each]));

  for (let going = marches.filter(isGoing); ;) {
    const stepping = marchRound(forces, going);
    if (stepping.length === 0) break;
    afterRound();
    going = whoMayStep(forces, stepping, marchOf);
  }
  const leaving = marches.filter(({ path, taken }, at) => orders[at]!.exit && taken === path.length);
  for (const { piece } of leaving) forces.exit(piece);
  if (leaving.length > 0) afterRound();
  if (ground.rules.stacking?.pass && thinOut(forces, marches)) afterRound();
  return marches
    .filter(({ path, taken }) => taken < path.length)
    .map(({ piece, halt = 'friend' }) => ({ unit: piece.id, hex: piece.unit.hex, reason: halt }));
}

/**
 * Those who pass through friends may end in a hex with no room. The highest ids go back along their paths to the last
 * hex that has some, or else to the first that no enemy has taken, which may send another back. Says whether any went.
 */
function thinOut(forces: Forces, marches: readonly March[]): boolean {
  const sendsBack = (each: March): boolean => {
    const { piece, start, path, taken } = each;
    if (piece.exited || sizeOf(piece) === 0 || loadAt(forces, piece.hex) <= limitOf(forces.ground.rules))
      return false;
    const passed = [start, ...path].slice(0, taken);
    const withRoom = passed.findLastIndex((hex) => hex !== piece.hex && hasRoom(forces, hex, piece));
    const back = withRoom >= 0 ? withRoom : passed.findIndex((hex) => !forces.enemyAt(hex, piece.side));
    if (back < 0) return false;
    forces.move(piece, passed[back]!);
    [each.taken, each.halt] = [back, 'friend'];
    return true;
  };
  const latestFirst = marches.toReversed();
  let passes = 0;
  while (latestFirst.filter(sendsBack).length > 0) passes++;
  return passes > 0;
}

/** Takes each a hex further if it can go, and returns those that went. Each side's come by id. */
export function marchRound(forces: Forces, going: readonly March[]): March[] {
  const stepping = whoSteps(forces, going);
  for (const each of stepping) forces.move(each.piece, each.path[each.taken++]!);
  for (const each of stepping)
    if (forces.ground.rules.zones.stop && forces.inEnemyZone(each.piece.hex, each.piece.side))
      each.halt = 'zone';
  return stepping;
}

export function isGoing({ path, taken, halt }: March): boolean {
  return taken < path.length && !halt;
}

/**
 * A queue can last thousands of rounds, so only those for whom something has changed are judged again: whoever
 * stepped, whoever waits for a hex that was left, and enemies on whom a zone may have closed.
 */
function whoMayStep(
  { ground, at }: Forces,
  stepped: readonly March[],
  marchOf: ReadonlyMap<Piece, March>,
): March[] {
  const stirred = new Set(stepped);
  for (const { start, path, taken } of stepped) {
    const hex = taken > 1 ? path[taken - 2]! : start;
    for (let exit = 6 * hex; exit < 6 * hex + 6; exit++) {
      const beside = ground.beyond[exit]!;
      for (let piece = beside === NOWHERE ? undefined : at[beside]; piece; piece = piece.under) {
        const each = marchOf.get(piece);
        if (each?.path[each.taken] === hex) stirred.add(each);
      }
    }
  }
  for (const { piece } of stepped) {
    if (!ground.rules.zones.lock || !piece.kind.zone) continue;
    ground.eachWithin(piece.hex, 2, (hex) => {
      for (let other = at[hex]; other && other.side !== piece.side; other = other.under)
        if (marchOf.has(other)) stirred.add(marchOf.get(other)!);
    });
  }
  return [...stirred].filter(isGoing).toSorted((a, b) => a.piece.id - b.piece.id);
}

/** Judges a round on the positions at its start. Whoever neither steps nor halts is waiting. */
function whoSteps(forces: Forces, going: readonly March[]): March[] {
  const { rules } = forces.ground;
  const limit = rules.stacking?.pass ? Infinity : limitOf(rules);
  const claims = new Map<number, March[]>();
  for (const each of going) {
    const { hex, side } = each.piece;
    const next = each.path[each.taken]!;
    if (forces.enemyAt(next, side)) each.halt = 'enemy';
    else if (forces.isLocked(hex, next, side)) each.halt = 'zone';
    else if (loadAt(forces, next) + sizeOf(each.piece) <= limit)
      claims.set(next, [...(claims.get(next) ?? []), each]);
  }
  const stepping: March[] = [];
  for (const [hex, rivals] of claims) {
    const isClash = rivals.some(({ piece }) => piece.side !== rivals[0]!.piece.side);
    let load = loadAt(forces, hex);
    for (const each of rivals) {
      if (isClash) each.halt = 'clash';
      else if (load + sizeOf(each.piece) <= limit) {
        load += sizeOf(each.piece);
        stepping.push(each);
      }
    }
  }
  return stepping;
}
