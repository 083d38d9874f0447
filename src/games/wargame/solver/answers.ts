// The computer's choices in the middle of a battle. There may be dozens in a phase, so each looks only at the hexes nearby.
import { NOWHERE } from '../../../maps/frozen/portable/geometry.ts';
import { forcesOf, type Piece } from '../rules/board/forces.ts';
import { strengthOf } from '../rules/combat/odds.ts';
import type { Option, Scene } from '../rules/scene.ts';
import { shiftsAt, totalShift } from '../rules/combat/shifts.ts';
import { isSupplied } from '../rules/armies/supply.ts';

/** In steps. */
const WORTH = { objective: 3, danger: 0.25, supply: 0.3, nearness: 0.04, momentum: 0.1 };

/** The scene's choice must be its own side's. */
export function answer(scene: Scene): Option {
  const { about, options, owed } = scene.choice!;
  const { pieces, ground } = forcesOf(scene);
  const worthOf = ({ unit, hex }: Option): number => {
    const piece = unit === undefined ? undefined : pieces.get(unit);
    if (!piece) return 0;
    if (about === 'loss') return -costOfStep(piece, owed && 'attack' in owed ? owed.attack : 0);
    const there = standingIn(scene, piece, ground.hexOf(hex!));
    if (about === 'advance') return there - standingIn(scene, piece, piece.hex) + WORTH.momentum;
    return piece.side === scene.seat ? there : -there;
  };
  const worths = options.map(worthOf);
  return options[worths.indexOf(Math.max(...worths))]!;
}

/** In strength. A unit's last step costs its zone too, and one that does not settle an exchange costs another. */
function costOfStep({ kind, unit: { steps } }: Piece, owed: number): number {
  const now = strengthOf(kind, steps);
  const after = steps > 1 ? strengthOf(kind, steps - 1) : { attack: 0, defence: 0 };
  const paid = now.attack - after.attack;
  const cost = paid + now.defence - after.defence + (steps === 1 ? 2 : 0) + (kind.leader ? 100 : 0);
  return paid >= owed ? cost : cost * Math.ceil(owed / Math.max(paid, 0.1)) + 1;
}

/** In steps, for the unit's own side. */
function standingIn(scene: Scene, piece: Piece, hex: number): number {
  const forces = forcesOf(scene);
  const { ground } = forces;
  let [attack, defence, friends] = [0, strengthOf(piece.kind, piece.unit.steps).defence, 0];
  ground.eachWithin(hex, 2, (near) => {
    for (let other = forces.at[near]; other; other = other.under) {
      const strength = strengthOf(other.kind, other.unit.steps);
      if (other.side !== piece.side) attack += strength.attack / ground.distance(near, hex) ** 0.5;
      else if (other !== piece && near === hex) defence += strength.defence;
      else if (other !== piece && ground.exit(hex, near) !== NOWHERE) friends++;
    }
  });
  const cover = (ground.shelter[hex]! / 100) * 1.4 ** -totalShift(shiftsAt(ground, hex, []));
  let worth = -WORTH.danger * Math.min(6, attack / (Math.max(0.5, defence) * cover * (1 + friends / 4)));
  if (!isSupplied(forces, piece.side, hex) && !forces.inEnemyZone(hex, piece.side)) worth -= WORTH.supply;
  const most = Math.max(1, ...scene.objectives.map(({ points }) => points));
  let nearness = -Infinity;
  for (const objective of scene.objectives) {
    const distance = ground.distance(hex, ground.hexOf(objective.hex));
    const isAlone = forces.stackAt(hex).every((other) => other === piece);
    if (distance === 0 && isAlone) worth += (WORTH.objective * (1 + objective.points / most)) / 2;
    nearness = Math.max(nearness, (4 * objective.points) / most - distance);
  }
  return worth + (scene.objectives.length > 0 ? WORTH.nearness * nearness : 0);
}
