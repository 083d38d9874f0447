import type { Piece } from '../../rules/board/forces.ts';
import { type Appraisal, type Goal, powerOf } from './appraisal.ts';
import type { OrderBook } from './order-book.ts';
import type { Weights } from '../weights.ts';

/** No march takes longer, so a unit that needs more turns cannot get there at all. */
const NEVER = 10_000;

type Call = {
  readonly goal: Goal;
  /** Those that can get there, the furthest first. */
  readonly volunteers: { readonly piece: Piece; readonly timeliness: number }[];
  /** The share of the stake that those sent so far leave unsettled. */
  unmet: number;
};

/** Shares the army among the goals. The next unit always goes where it adds most, and each adds less than the one before. */
export function assignMissions(
  { own }: OrderBook,
  { goals, turnsLeft, turnsTo }: Appraisal,
  weights: Weights,
): Map<Piece, Goal> {
  const calls = Array.from(goals.values(), (goal): Call => {
    const patience = goal.held ? weights.patienceInDefence : weights.patienceInAttack;
    const volunteers = own.flatMap((piece) => {
      const turns = turnsTo(piece.kind, piece.hex, goal.hexes);
      return turns < NEVER && !piece.kind.leader
        ? [{ piece, timeliness: patience ** turns * (turns > turnsLeft ? 0.01 : 1) }]
        : [];
    });
    return { goal, volunteers: volunteers.toSorted((a, b) => a.timeliness - b.timeliness), unmet: 1 };
  });

  const missions = new Map<Piece, Goal>();
  for (;;) {
    let best: { call: Call; piece: Piece; share: number; gain: number } | undefined;
    for (const call of calls) {
      const { goal, volunteers, unmet } = call;
      while (volunteers.length > 0 && missions.has(volunteers.at(-1)!.piece)) volunteers.pop();
      const nearest = volunteers.at(-1);
      if (!nearest) continue;
      const share = 1 - Math.exp(-powerOf(nearest.piece) / goal.need);
      const gain = goal.stake * goal.risk * unmet * share * nearest.timeliness;
      if (!best || gain > best.gain) best = { call, piece: nearest.piece, share, gain };
    }
    if (!best) return missions;
    missions.set(best.piece, best.call.goal);
    best.call.unmet *= 1 - best.share;
  }
}
