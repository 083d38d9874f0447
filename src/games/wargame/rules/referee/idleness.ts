// Whether a side could do nothing at all in a phase.
import type { Seat } from '../../../../core/contract.ts';
import { rangeFrom } from '../combat/artillery.ts';
import { forcesOf, type Piece } from '../board/forces.ts';
import type { Phase } from '../mechanics.ts';
import { takesPart } from '../phases.ts';
import { replacementsOf } from '../armies/replacements.ts';
import type { Scene } from '../scene.ts';

type Sight = Pick<Scene, 'map' | 'rules' | 'units' | 'turn' | 'deployable' | 'fallen'>;

/** It needs only the side's scene, so a page can pass for the player where fog keeps the referee from skipping. */
export function isIdle(scene: Sight, side: Seat, phase: Omit<Phase, 'side'>): boolean {
  const forces = forcesOf(scene);
  const { ground } = forces;
  const own = [...forces.pieces.values()].filter(
    (piece) => piece.side === side && takesPart(phase, piece.kind),
  );
  const hasTarget = (piece: Piece): boolean => {
    let found = false;
    ground.eachWithin(
      piece.hex,
      rangeFrom(forces, piece, piece.hex),
      (hex) => (found ||= forces.enemyAt(hex, side) !== undefined),
    );
    return found && piece.kind.attack > 0;
  };

  if (phase.activity === 'fight') return !own.some(hasTarget);
  if (phase.activity === 'rail')
    return !own.some(({ hex, kind }) => kind.movement > 0 && ground.hasRailway(hex));
  if (phase.activity === 'deploy')
    return !own.some(({ id }) => scene.deployable?.some(({ unit }) => unit === id));
  if (phase.activity !== 'replace') return own.length === 0;
  const isWanted =
    own.some(({ unit, kind }) => unit.steps < kind.steps) ||
    scene.fallen?.some(({ kind }) => takesPart(phase, { id: kind }));
  return !isWanted || replacementsOf(scene.rules, side, scene.turn).steps === 0;
}
