// Legality, from a side's own scene.
import { NOWHERE, RAILWAY } from '../../../../maps/frozen/portable/geometry.ts';
import { rangeFrom } from '../combat/artillery.ts';
import { crowdedOut, isInArea } from '../movement/deployment.ts';
import { exitAt } from '../movement/exits.ts';
import { type Forces, forcesOf, type Piece } from '../board/forces.ts';
import { IMPASSABLE } from '../board/ground.ts';
import { allowanceOf, handicapsOf } from '../armies/handicaps.ts';
import { hasBattles, hasChoices, hasMarches, runsTrains, phaseOf, takesPart } from '../phases.ts';
import { canReturnAt, replacementsOf } from '../armies/replacements.ts';
import type { Answer, Input, Order, Scene, Submission } from '../scene.ts';
import { limitOf, loadAt, sizeOf } from '../board/stacking.ts';
import { isSupplied } from '../armies/supply.ts';

export type Reason =
  | 'no-side'
  | 'wrong-game'
  | 'wrong-side'
  | 'turn-resolved'
  | 'turn-not-begun'
  | 'not-your-go'
  | 'already-ready'
  | 'repeated'
  | 'superseded'
  | 'not-your-unit'
  | 'ordered-twice'
  | 'no-such-hex'
  | 'broken-path'
  | 'immobile'
  | 'impassable'
  | 'too-far'
  | 'enemy-in-the-way'
  | 'zone-of-control'
  | 'no-railway'
  | 'line-not-held'
  | 'too-close-to-board'
  | 'no-trains-left'
  | 'attack-from-train'
  | 'cannot-attack'
  | 'out-of-range'
  | 'phase-resolved'
  | 'phase-missing'
  | 'choice-first'
  | 'no-choice'
  | 'not-an-option'
  | 'wrong-phase'
  | 'not-this-unit'
  | 'held-by-zone'
  | 'one-hex-only'
  | 'no-exit'
  | 'attack-and-exit'
  | 'not-in-area'
  | 'no-room'
  | 'full-strength'
  | 'cut-off'
  | 'no-replacements-left';

/** A reason code. If one order is at fault, its unit's id follows: `too-far:12`. */
export function refuse(scene: Scene, input: Input): string | undefined {
  const standing = scene.seat === null ? undefined : scene.standings[scene.seat];
  if (!standing || standing.out) return 'no-side';
  if (input.type === 'resign') return undefined;
  if (input.type === 'standing') return hasChoices(scene.rules) ? undefined : 'no-choice';
  if (input.type === 'answer') return answerFault(scene, input);
  if (input.type === 'timeout')
    return standing.awaited ? undefined : standing.ready ? 'already-ready' : 'not-your-go';
  const misplaced = whyMisplaced(scene, input, standing.awaited || standing.ready);
  if (misplaced) return misplaced;
  const [fault] = faultsOf(scene, input.orders);
  return fault && `${fault.reason}:${fault.unit}`;
}

function answerFault(scene: Scene, { game, phase, unit, hex }: Answer): Reason | undefined {
  if (game !== scene.game) return 'wrong-game';
  if (phase !== scene.phase || scene.choice?.side !== scene.seat) return 'no-choice';
  return scene.choice.options.some((option) => option.unit === unit && option.hex === hex)
    ? undefined
    : 'not-an-option';
}

function whyMisplaced(
  scene: Scene,
  { game, side, turn, phase, revision }: Submission,
  hasGo: boolean,
): Reason | undefined {
  if (game !== scene.game) return 'wrong-game';
  if (side !== scene.seat) return 'wrong-side';
  if (turn !== scene.turn) return turn < scene.turn ? 'turn-resolved' : 'turn-not-begun';
  if (phase === undefined && scene.rules.phases) return 'phase-missing';
  if (phase !== undefined && phase !== scene.phase) return 'phase-resolved';
  if (scene.choice) return 'choice-first';
  if (!hasGo) return 'not-your-go';
  if (revision > scene.sent.revision) return undefined;
  return revision === scene.sent.revision ? 'repeated' : 'superseded';
}

/** Every order that would be refused, and why. Without those, the rest are legal. */
export function faultsOf(scene: Scene, orders: readonly Order[]): { unit: number; reason: Reason }[] {
  const forces = forcesOf(scene);
  const phase = phaseOf(scene);
  const fallen = new Map(phase.activity === 'replace' ? scene.fallen?.map((unit) => [unit.id, unit]) : []);
  const judge =
    phase.activity === 'deploy'
      ? deploying(scene)
      : phase.activity === 'replace'
        ? replacing(scene)
        : campaigning(scene);
  const ordered = new Set<number>();
  const faultOf = (order: Order): Reason | undefined => {
    const unit = forces.pieces.get(order.unit)?.unit ?? fallen.get(order.unit);
    // An enemy that is out of sight gets the same answer as a unit that never was.
    if (!unit || unit.side !== scene.seat) return 'not-your-unit';
    if (ordered.has(order.unit)) return 'ordered-twice';
    ordered.add(order.unit);
    return takesPart(phase, { id: unit.kind }) ? judge(order) : 'not-this-unit';
  };
  const reasons = new Map(orders.map((order) => [order, faultOf(order)]));
  const placing =
    phase.activity === 'deploy' ? orders.filter((order) => order.place && !reasons.get(order)) : [];
  for (const order of crowdedOut(forces, placing)) reasons.set(order, 'no-room');
  return [...reasons].flatMap(([{ unit }, reason]) => (reason ? [{ unit, reason }] : []));
}

/** It is asked of a side's orders in turn, and counts what they use up. */
type Judge = (order: Order) => Reason | undefined;

function campaigning(scene: Scene): Judge {
  const forces = forcesOf(scene);
  const { activity } = phaseOf(scene);
  const [closed, handicaps] = [closedToTrains(scene), handicapsOf(forces, scene.turn)];
  let trains = scene.rules.railway.trains;
  return (order) => {
    const piece = forces.pieces.get(order.unit)!;
    const path = (order.path ?? []).map((id) => forces.ground.hexOf(id));
    const byTrain = order.rail === true && path.length > 0;
    const mayMove = byTrain ? runsTrains(scene) : hasMarches(activity);
    if (
      order.place ||
      order.restore ||
      (order.attack && !hasBattles(activity)) ||
      ((path.length > 0 || order.exit) && !mayMove)
    )
      return 'wrong-phase';
    const fault =
      pathFault(forces, piece, path, byTrain ? closed : allowanceOf(piece, handicaps)) ??
      attackFault(forces, piece, path, order) ??
      (order.exit ? exitFault(forces, piece, path, order) : undefined);
    return fault ?? (byTrain && trains-- <= 0 ? 'no-trains-left' : undefined);
  };
}

function deploying(scene: Scene): Judge {
  const forces = forcesOf(scene);
  const areas = new Map(scene.deployable?.map(({ unit, area }) => [unit, area]));
  return ({ unit, place, path, attack, exit, restore }) => {
    if (path || attack || exit || restore) return 'wrong-phase';
    if (place === undefined) return undefined;
    const [piece, area, hex] = [forces.pieces.get(unit)!, areas.get(unit), forces.ground.hexOf(place)];
    if (area === undefined) return 'not-this-unit';
    if (!isInArea(forces, piece, area, hex)) return 'not-in-area';
    return forces.enemyAt(hex, piece.side) ? 'enemy-in-the-way' : undefined;
  };
}

function replacing(scene: Scene): Judge {
  const forces = forcesOf(scene);
  const { ground } = forces;
  const added = new Map<number, number>();
  let { steps } = replacementsOf(scene.rules, scene.seat, scene.turn);
  return ({ unit, place, path, attack, exit, restore }) => {
    const piece = forces.pieces.get(unit);
    if (path || attack || exit || (piece ? place : restore)) return 'wrong-phase';
    if (!restore && place === undefined) return undefined;
    if (steps <= 0) return 'no-replacements-left';
    if (piece) {
      if (piece.unit.steps === piece.kind.steps) return 'full-strength';
      if (!isSupplied(forces, piece.side, piece.hex)) return 'cut-off';
    } else {
      const returning = {
        side: scene.seat!,
        kind: ground.kindOf(scene.fallen!.find(({ id }) => id === unit)!),
      };
      const hex = ground.hexOf(place!);
      if (!canReturnAt(forces, scene.objectives, returning, hex)) return 'not-in-area';
      const more = (added.get(hex) ?? 0) + sizeOf(returning);
      if (loadAt(forces, hex) + more > limitOf(scene.rules)) return 'no-room';
      added.set(hex, more);
    }
    steps--;
    return undefined;
  };
}

function exitFault(
  forces: Forces,
  piece: Piece,
  path: readonly number[],
  { attack }: Order,
): Reason | undefined {
  if (attack !== undefined) return 'attack-and-exit';
  if (piece.kind.movement === 0) return 'immobile';
  if (forces.isHeld(piece.hex, piece.side)) return 'held-by-zone';
  return exitAt(forces.ground, piece.side, path.at(-1) ?? piece.hex) ? undefined : 'no-exit';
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

/** `means` is the unit's movement points in hundredths, or for a journey by train, which hexes are closed to it. */
function pathFault(
  forces: Forces,
  piece: Piece,
  path: readonly number[],
  means: number | ((hex: number) => boolean),
): Reason | undefined {
  const { ground } = forces;
  const closed = typeof means === 'number' ? undefined : means;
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
  const tooFar =
    typeof means === 'number' ? path.length > 1 && cost > means : path.length > ground.rules.railway.range;
  if (tooFar) return 'too-far';
  if (closed && forces.inEnemyZone(piece.hex, piece.side)) return 'too-close-to-board';
  // Only the first step is sure to meet the enemy where it stands now.
  if (forces.enemyAt(first, piece.side)) return 'enemy-in-the-way';
  if (!forces.isLocked(piece.hex, first, piece.side)) return undefined;
  return ground.rules.zones.hold ? 'held-by-zone' : 'zone-of-control';
}

/** A unit may be stopped anywhere on its path, so it may name any hex in range of that. */
function attackFault(
  forces: Forces,
  piece: Piece,
  path: readonly number[],
  order: Order,
): Reason | undefined {
  const { ground } = forces;
  if (order.attack === undefined) return undefined;
  if (order.rail && path.length > 0) return 'attack-from-train';
  if (piece.kind.attack === 0) return 'cannot-attack';
  if (order.also && !ground.rules.combat.severalHexes) return 'one-hex-only';
  const targets = [order.attack, ...(order.also ?? [])].map((id) => ground.hexOf(id));
  if (targets.includes(NOWHERE)) return 'no-such-hex';
  // Only what is next door can be joined in one attack. Where a march ends, the enemy may have gone.
  const rangeAt = (hex: number): number =>
    order.also ? 1 : path.length > 0 ? (piece.kind.range ?? 1) : rangeFrom(forces, piece, hex);
  const reaches = (hex: number): boolean =>
    targets.every((target) => target !== hex && ground.distance(hex, target) <= rangeAt(hex));
  return [piece.hex, ...path].some(reaches) ? undefined : 'out-of-range';
}
