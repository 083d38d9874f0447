// One phase's orders, from the first step to the last advance.
import { rollBattles } from './battles.ts';
import { applyAdvances } from './advances.ts';
import type { Aftermath, Asking } from './choices.ts';
import { deploy } from './deployment.ts';
import { roll } from './dice.ts';
import { byId, type Piece } from './forces.ts';
import { handicapsOf, type Handicaps } from './handicaps.ts';
import { applyLosses } from './losses.ts';
import type { Phase } from './mechanics.ts';
import { march } from './movement.ts';
import { hasBattles, takesPart } from './phases.ts';
import { replace } from './replacements.ts';
import type { Facts } from './reports.ts';
import { applyRetreats } from './retreats.ts';
import type { Setup } from './scenario.ts';
import type { Order } from './scene.ts';
import type { Witnesses } from './witnesses.ts';

export type Doings = Pick<Facts, 'orders' | 'halts' | 'lapsed' | 'fights'>;
export const NO_DOINGS: Doings = { orders: [], halts: [], lapsed: [], fights: [] };

export type Occasion = Aftermath &
  Pick<Facts, 'turn' | 'step'> & {
    readonly setup: Setup;
    readonly phase: Phase;
    readonly witnesses: Witnesses;
  };

/** All that happens before any side has a choice. The orders are legal, and sorted by unit. */
export function carryOut(occasion: Occasion, orders: readonly Order[]): Doings {
  const {
    forces,
    phase,
    witnesses,
    turn,
    step,
    setup: { scenario, key },
  } = occasion;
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
    (phase.side ?? piece.side) === piece.side && takesPart(phase, piece.kind) && !byTrain.has(piece.id);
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
export function* aftermathOf(occasion: Occasion, { fights }: Doings): Asking {
  const { witnesses, turn, setup } = occasion;
  for (const fight of fights) yield* applyLosses(occasion, fight);
  witnesses.watch('combat', turn);
  yield* applyRetreats(occasion, fights);
  witnesses.watch('retreats', turn);
  for (const fight of fights) yield* applyAdvances(occasion, fight, setup.scenario.objectives);
  witnesses.watch('advances', turn);
}
