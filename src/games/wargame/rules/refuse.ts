// Legality, from a side's own scene.
import { NOWHERE, RAILWAY } from '../../../maps/frozen/portable/geometry.ts';
import { type Forces, forcesOf, type Piece } from './forces.ts';
import { hundredths, IMPASSABLE } from './ground.ts';
import type { Input, Order, Scene, Submission } from './scene.ts';

/** Each reason code, in words for a player. */
export const REASONS = {
  'no-side': 'Only a side in the game can do that.',
  'wrong-game': 'These orders are for another game.',
  'wrong-side': 'These orders are for another side.',
  'turn-resolved': 'That turn has already been played.',
  'turn-not-begun': 'That turn has not begun.',
  'not-your-go': 'It is another side’s go.',
  'already-ready': 'This side is already ready.',
  repeated: 'These orders have already arrived.',
  superseded: 'Later orders have already arrived.',
  'not-your-unit': 'That is not one of your units.',
  'ordered-twice': 'A unit can have only one order.',
  'no-such-hex': 'That hex is not on the map.',
  'broken-path': 'Each hex of a path must be next to the one before.',
  immobile: 'This unit cannot move.',
  impassable: 'This unit cannot go there.',
  'too-far': 'That is too far for one turn.',
  'enemy-in-the-way': 'An enemy stands there.',
  'zone-of-control': 'A unit cannot step from one enemy zone of control into another.',
  'no-railway': 'A train must keep to the railway.',
  'line-not-held': 'A train cannot go nearer to an enemy’s objective than to one of yours.',
  'too-close-to-board': 'A unit cannot board a train in an enemy zone of control.',
  'no-trains-left': 'All your trains are in use this turn.',
  'attack-from-train': 'A unit cannot attack in the turn that it goes by train.',
  'cannot-attack': 'This unit cannot attack.',
  'out-of-range': 'A unit can attack only a hex beside its path.',
} as const;
export type Reason = keyof typeof REASONS;

/** A reason code. If one order is at fault, its unit's id follows: `too-far:12`. */
export function refuse(scene: Scene, input: Input): string | undefined {
  const standing = scene.seat === null ? undefined : scene.standings[scene.seat];
  if (!standing || standing.out) return 'no-side';
  if (input.type === 'resign') return undefined;
  if (input.type === 'timeout')
    return standing.awaited ? undefined : standing.ready ? 'already-ready' : 'not-your-go';
  const misplaced = whyMisplaced(scene, input, standing.awaited || standing.ready);
  if (misplaced) return misplaced;
  const [fault] = faultsOf(scene, input.orders);
  return fault && `${fault.reason}:${fault.unit}`;
}

function whyMisplaced(
  scene: Scene,
  { game, side, turn, revision }: Submission,
  hasGo: boolean,
): Reason | undefined {
  if (game !== scene.game) return 'wrong-game';
  if (side !== scene.seat) return 'wrong-side';
  if (turn !== scene.turn) return turn < scene.turn ? 'turn-resolved' : 'turn-not-begun';
  if (!hasGo) return 'not-your-go';
  if (revision > scene.sent.revision) return undefined;
  return revision === scene.sent.revision ? 'repeated' : 'superseded';
}

/** Every order that would be refused, and why. Without those, the rest are legal. */
export function faultsOf(scene: Scene, orders: readonly Order[]): { unit: number; reason: Reason }[] {
  const forces = forcesOf(scene);
  const closed = closedToTrains(scene);
  const ordered = new Set<number>();
  let trains = scene.rules.railway.trains;
  const faultOf = (order: Order): Reason | undefined => {
    const piece = forces.pieces.get(order.unit);
    // An enemy that is out of sight gets the same answer as a unit that never was.
    if (!piece || piece.side !== scene.seat) return 'not-your-unit';
    if (ordered.has(order.unit)) return 'ordered-twice';
    ordered.add(order.unit);
    const path = (order.path ?? []).map((id) => forces.ground.hexOf(id));
    const byTrain = order.rail === true && path.length > 0;
    const fault =
      pathFault(forces, piece, path, byTrain ? closed : undefined) ?? attackFault(forces, piece, path, order);
    return fault ?? (byTrain && trains-- <= 0 ? 'no-trains-left' : undefined);
  };
  return orders.flatMap((order) => {
    const reason = faultOf(order);
    return reason ? [{ unit: order.unit, reason }] : [];
  });
}

/** Trains keep to their own country, and out of any hex that is nearer to an enemy's objective than to one of their side's. */
export function closedToTrains(scene: Scene): (hex: number) => boolean {
  const { ground } = forcesOf(scene);
  const owned = scene.objectives
    .filter(({ owner }) => owner !== null)
    .map(({ hex, owner }) => ({ at: ground.hexOf(hex), owner }));
  const known = new Map<number, boolean>();
  const isClosed = (hex: number): boolean => {
    let [ours, theirs] = [Infinity, Infinity];
    for (const { at, owner } of owned) {
      if (owner === scene.seat) ours = Math.min(ours, ground.distance(hex, at));
      else theirs = Math.min(theirs, ground.distance(hex, at));
    }
    known.set(hex, theirs < ours);
    return theirs < ours;
  };
  return (hex) => known.get(hex) ?? isClosed(hex);
}

/** `closed` is given for a journey by train. */
function pathFault(
  forces: Forces,
  piece: Piece,
  path: readonly number[],
  closed?: (hex: number) => boolean,
): Reason | undefined {
  const { ground } = forces;
  const [first] = path;
  if (first === undefined) return undefined;
  if (piece.kind.movement === 0) return 'immobile';
  let [from, cost] = [piece.hex, 0];
  for (const hex of path) {
    if (hex === NOWHERE) return 'no-such-hex';
    const exit = ground.exit(from, hex);
    if (exit === NOWHERE) return 'broken-path';
    const step = ground.cost(piece.kind, exit);
    if (step === IMPASSABLE) return 'impassable';
    if (closed && !(ground.features[exit]! & RAILWAY)) return 'no-railway';
    if (closed?.(hex)) return 'line-not-held';
    cost += step;
    from = hex;
  }
  const tooFar = closed
    ? path.length > ground.rules.railway.range
    : path.length > 1 && cost > hundredths(piece.kind.movement);
  if (tooFar) return 'too-far';
  if (closed && forces.inEnemyZone(piece.hex, piece.side)) return 'too-close-to-board';
  // Only the first step is sure to meet the enemy where it stands now.
  if (forces.enemyAt(first, piece.side)) return 'enemy-in-the-way';
  return forces.isLocked(piece.hex, first, piece.side) ? 'zone-of-control' : undefined;
}

/** A unit may be stopped anywhere on its path, so it may name any hex beside that. */
function attackFault(
  { ground }: Forces,
  piece: Piece,
  path: readonly number[],
  order: Order,
): Reason | undefined {
  if (order.attack === undefined) return undefined;
  if (order.rail && path.length > 0) return 'attack-from-train';
  if (piece.kind.attack === 0) return 'cannot-attack';
  const target = ground.hexOf(order.attack);
  if (target === NOWHERE) return 'no-such-hex';
  return [piece.hex, ...path].some((hex) => ground.distance(hex, target) === 1) ? undefined : 'out-of-range';
}
