import { clamp } from '../../../core/maths.ts';
import type { Piece } from '../rules/forces.ts';
import { columnOf, defenceOf } from '../rules/odds.ts';
import type { Appraisal, Goal } from './appraisal.ts';
import type { OrderBook } from './order-book.ts';
import { battleEstimator } from './battle-estimates.ts';
import { WEIGHTS } from './weights.ts';

/** In points: how good it is for a unit to end the turn in a hex. */
export type Worth = (piece: Piece, hex: number) => number;

const FARTHEST_DANGER = 4;

export function worthOf(book: OrderBook, appraisal: Appraisal, missions: ReadonlyMap<Piece, Goal>): Worth {
  const { ground } = book.forces;
  const { goals, step, turnsLeft, finality, turnsTo } = appraisal;
  const danger = dangerOf(book, appraisal);
  const estimate = battleEstimator(ground.rules);

  const expectedLoss = (piece: Piece, hex: number): number => {
    const [attack, defence] = [danger[hex]!, defenceOf(ground, piece, hex)];
    const column = columnOf(ground.rules.combat, attack, defence, 2);
    const { attackerLoss, defenderLoss } = estimate(column, piece.unit.steps, piece.kind.movement === 0);
    // The second part makes better cover count for something within one column.
    return Math.max(0, defenderLoss - attackerLoss) + 0.1 * Math.min(3, attack / defence);
  };

  const delay = (piece: Piece, hex: number, mission: Goal): number => {
    const turns = turnsTo(piece.kind, hex, mission.hex);
    const lateness = clamp(turns + WEIGHTS.margin + 1 - turnsLeft, 0, turns);
    return WEIGHTS.pace * step * turns + WEIGHTS.haste * mission.stake * mission.risk * lateness;
  };

  return (piece, hex) => {
    const [mission, goal] = [missions.get(piece), goals.get(hex)];
    let points = mission ? -delay(piece, hex, mission) : 0;
    if (danger[hex]! > 0) points -= WEIGHTS.caution * step * expectedLoss(piece, hex);
    if (goal)
      points += Math.max(finality, goal.held ? WEIGHTS.holding : WEIGHTS.capture) * goal.stake * goal.risk;
    return points;
  };
}

/** By hex, in hundredths: the attack that the enemy could bring. Each enemy has only one attack, to share among all in its reach. */
function dangerOf({ forces: { ground }, taken }: OrderBook, { foes }: Appraisal): Float32Array {
  const danger = new Float32Array(ground.size);
  for (const { hex: from, kind, attack } of foes) {
    const range = Math.min(FARTHEST_DANGER, kind.movement + 1);
    let targets = 0;
    ground.eachWithin(from, Math.min(2, range), (hex) => void (targets += taken[hex]!));
    const share = (100 * attack) / Math.sqrt(Math.max(1, targets));
    ground.eachWithin(from, range, (hex) => {
      danger[hex]! += share * Math.min(1, (range + 1 - ground.distance(from, hex)) / range);
    });
  }
  return danger;
}
