// Which of a side's units have anything to do in a phase.
import type { HexId } from '../../../maps/frozen/portable/frozen-map.ts';
import { rangeFrom } from '../rules/combat/artillery.ts';
import { forcesOf, type Piece } from '../rules/board/forces.ts';
import { attackOf } from '../rules/combat/odds.ts';
import { phaseOf, takesPart } from '../rules/phases.ts';
import type { Scene, Unit } from '../rules/scene.ts';
import { isSupplied } from '../rules/armies/supply.ts';

const known = new WeakMap<Scene, ReadonlyMap<number, Unit>>();

/** By id. In a phase of replacements, the removed units come last. */
export function actorsOf(scene: Scene): ReadonlyMap<number, Unit> {
  let actors = known.get(scene);
  if (actors) return actors;
  const phase = phaseOf(scene);
  const pieces = [...forcesOf(scene).pieces.values()].filter(({ side }) => side === scene.seat);
  const units = [
    ...pieces.filter(judgeOf(scene)).map(({ unit }) => unit),
    ...((phase.activity === 'replace' && scene.fallen) || []),
  ].filter(({ kind }) => takesPart(phase, { id: kind }));
  known.set(scene, (actors = new Map(units.map((unit) => [unit.id, unit]))));
  return actors;
}

function judgeOf(scene: Scene): (piece: Piece) => boolean {
  const forces = forcesOf(scene);
  const { ground } = forces;
  const deployable = new Set(scene.deployable?.map(({ unit }) => unit));
  const judges = {
    orders: () => true,
    move: (piece) => piece.kind.movement > 0 && !forces.isHeld(piece.hex, piece.side),
    rail: (piece) =>
      piece.kind.movement > 0 && !forces.inEnemyZone(piece.hex, piece.side) && ground.hasRailway(piece.hex),
    fight: ({ unit }) => targetsOf(scene, unit, unit.hex).length > 0,
    deploy: ({ id }) => deployable.has(id),
    replace: ({ unit, kind, side, hex }) => unit.steps < kind.steps && isSupplied(forces, side, hex),
    score: () => false,
  } satisfies Record<string, (piece: Piece) => boolean>;
  return judges[phaseOf(scene).activity];
}

/** The enemies' hexes that a unit on the map could attack from a hex. */
export function targetsOf(scene: Scene, { id }: Unit, from: HexId): HexId[] {
  const forces = forcesOf(scene);
  const { ground } = forces;
  const [piece, place] = [forces.pieces.get(id)!, ground.hexOf(from)];
  const targets: HexId[] = [];
  ground.eachWithin(place, rangeFrom(forces, piece, place), (hex) => {
    if (forces.enemyAt(hex, piece.side) && attackOf(ground, piece, ground.exit(place, hex)) > 0)
      targets.push(ground.idOf(hex));
  });
  return targets;
}
