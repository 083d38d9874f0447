import { NOWHERE } from '../../../../maps/frozen/portable/geometry.ts';
import { Queue } from '../../../../maps/geography/queue.ts';
import { type Ground, IMPASSABLE } from '../../rules/board/ground.ts';
import type { Kind } from '../../rules/scenario.ts';

/** Further than any march. */
const UNREACHABLE = 1e8;

/** By hex: the movement points that a kind needs to reach the nearest goal, on an empty map. */
export function marchesTo(ground: Ground, kind: Kind, goals: readonly number[]): Float32Array {
  const costs = ground.costs(kind);
  const marches = new Float32Array(ground.size).fill(UNREACHABLE);
  const settled = new Uint8Array(ground.size);
  const queue = new Queue();
  for (const goal of goals) queue.push(goal, (marches[goal] = 0));
  for (let hex = queue.pop(); hex !== undefined; hex = queue.pop()) {
    if (settled[hex]) continue;
    settled[hex] = 1;
    for (let exit = 6 * hex; exit < 6 * hex + 6; exit++) {
      const from = ground.beyond[exit]!;
      if (from === NOWHERE || settled[from]) continue;
      const cost = costs[ground.wayBack(exit)]!;
      const march = marches[hex]! + cost / 100;
      if (cost !== IMPASSABLE && march < marches[from]!) queue.push(from, (marches[from] = march));
    }
  }
  return marches;
}

/** The turns, fractions included, that a kind needs to get from a hex to the nearest of a goal's. */
export type Timetable = (kind: Kind, from: number, goal: readonly number[]) => number;

/** It works out each goal's marches once. A goal of several hexes must be the same list each time. */
export function timetableOf(ground: Ground): Timetable {
  const byCosts = new Map<Kind['costs'], Map<number | readonly number[], Float32Array>>();
  return (kind, from, goal) => {
    if (kind.movement === 0) return goal.includes(from) ? 0 : Infinity;
    let byGoal = byCosts.get(kind.costs);
    if (!byGoal) byCosts.set(kind.costs, (byGoal = new Map()));
    const key = goal.length === 1 ? goal[0]! : goal;
    let marches = byGoal.get(key);
    if (!marches) byGoal.set(key, (marches = marchesTo(ground, kind, goal)));
    return marches[from]! / kind.movement;
  };
}
