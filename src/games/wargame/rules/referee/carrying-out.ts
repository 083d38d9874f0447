// One phase's orders, from the first step to the last advance.
import { rollBattles } from '../combat/battles.ts';
import { applyAdvances } from '../combat/advances.ts';
import type { Aftermath, Asking } from '../combat/choices.ts';
import { deploy } from '../movement/deployment.ts';
import { roll } from '../combat/dice.ts';
import { byId, type Piece } from '../board/forces.ts';
import { handicapsOf, type Handicaps } from '../armies/handicaps.ts';
import { applyLosses } from '../combat/losses.ts';
import type { Phase } from '../mechanics.ts';
import { march } from '../movement/movement.ts';
import { hasBattles, isFor, takesPart } from '../phases.ts';
import { replace } from '../armies/replacements.ts';
import type { Facts } from '../fog/reports.ts';
import { applyRetreats } from '../combat/retreats.ts';
import type { Setup } from '../scenario.ts';
import type { Order } from '../scene.ts';
import type { Witnesses } from '../fog/witnesses.ts';

export type Doings = Pick<Facts, 'orders' | 'halts' | 'lapsed' | 'fights'>;
export const NO_DOINGS: Doings = { orders: [], halts: [], lapsed: [], fights: [] };

export type PhaseContext = Aftermath &
  Pick<Facts, 'turn' | 'step'> & {
    readonly setup: Setup;
    readonly phase: Phase;
    readonly witnesses: Witnesses;
  };

/** All that happens before any side has a choice. The orders are legal, and sorted by unit. */
export function carryOut(context: PhaseContext, orders: readonly Order[]): Doings {
  const {
    forces,
    phase,
    witnesses,
    turn,
    step,
    setup: { scenario, key },
  } = context;
  const afterRound = (): void => witnesses.watch('rounds', turn);
  if (phase.activity === 'deploy' || phase.activity === 'replace') {
    const lapsed = (phase.activity === 'deploy' ? deploy : replace)(forces, orders);
    afterRound();
    return { ...NO_DOINGS, orders, lapsed };
  }
  const halts = march(forces, orders, afterRound);
  if (!hasBattles(phase.activity)) return { ...NO_DOINGS, orders, halts };

  const { supply, command } = scenario.rules;
  const handicaps: Handicaps = (piece, figure) =>
    handicapsOf(supply || command ? witnesses.seenBy(piece.side) : forces, turn)(piece, figure);
  const byTrain = new Set(orders.flatMap(({ unit, rail }) => (rail ? [unit] : [])));
  const fights = (piece: Piece): boolean =>
    isFor(phase, piece.side) && takesPart(phase, piece.kind) && !byTrain.has(piece.id);
  const attacks = {
    orders,
    fighters: () => [...forces.pieces.values()].filter(fights).toSorted(byId),
    placeOf: ({ hex }: Piece) => hex,
    sees: (side: number, hex: number) => witnesses.sides[side]!.knowledge.sees(hex),
  };
  const faces = scenario.rules.combat.results.length;
  return {
    orders,
    halts,
    ...rollBattles(forces, attacks, handicaps, (side, hex) =>
      roll(key, turn, scenario.sides[side]!.id, hex, faces, step),
    ),
  };
}

/** Every battle's losses, then every retreat, then every advance. */
export function* aftermathOf(context: PhaseContext, { fights }: Doings): Asking {
  const { witnesses, turn, setup } = context;
  for (const fight of fights) yield* applyLosses(context, fight);
  witnesses.watch('combat', turn);
  yield* applyRetreats(context, fights);
  witnesses.watch('retreats', turn);
  for (const fight of fights) yield* applyAdvances(context, fight, setup.scenario.objectives);
  witnesses.watch('advances', turn);
}
