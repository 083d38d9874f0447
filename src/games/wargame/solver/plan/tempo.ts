// What the order of the phases means for an attack.
import { hasBattles, hasMarches, isFor, isInTurn, phasesOf, takesPart } from '../../rules/phases.ts';
import type { Phase } from '../../rules/mechanics.ts';
import type { Kind } from '../../rules/scenario.ts';
import type { Scene } from '../../rules/scene.ts';
import type { Weights } from '../weights.ts';

/** This phase and those that follow it, to the end of the next turn or of the game. */
export function phasesAhead(scene: Scene): (Phase & { readonly turn: number })[] {
  const phases = phasesOf(scene);
  const step = scene.step ?? (phases.length > 1 ? scene.seat! : 0);
  const inTurn = (turn: number, from: number): (Phase & { turn: number })[] =>
    phases
      .slice(from)
      .flatMap((phase) => (turn <= scene.turns && isInTurn(phase, turn) ? [{ ...phase, turn }] : []));
  return [...inTurn(scene.turn, step), ...inTurn(scene.turn + 1, 0)];
}

/**
 * By kind's id: the chance that an enemy is still in its hex when a unit fights from where this phase leaves it. It is 0
 * if the unit marches again first.
 */
export function patienceOfEnemy(scene: Scene, weights: Weights): ReadonlyMap<string, number> {
  const phases = phasesAhead(scene);
  const chanceFor = (kind: Kind): number => {
    let chance = 1;
    for (const [ahead, phase] of phases.entries()) {
      const isOwn = isFor(phase, scene.seat) && takesPart(phase, kind);
      if (ahead > 0 && isOwn && hasMarches(phase.activity)) break;
      if (phase.side !== scene.seat && hasMarches(phase.activity))
        chance = Math.min(chance, phase.side === null ? weights.stays : weights.waits);
      if (isOwn && hasBattles(phase.activity)) return chance;
    }
    return 0;
  };
  return new Map(scene.rules.kinds.map((kind) => [kind.id, chanceFor(kind)]));
}
