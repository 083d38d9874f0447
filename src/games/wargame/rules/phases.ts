// A turn is a list of phases.
import type { Seat } from '../../../core/contract.ts';
import type { Activity, Phase } from './mechanics.ts';
import type { Kind, Scenario, Tables } from './scenario.ts';
import type { Scene } from './scene.ts';

const SEALED: Phase = { side: null, activity: 'orders' };

export function phasesOf({ rules, sides }: Pick<Scenario, 'rules' | 'sides'>): readonly Phase[] {
  if (rules.phases) return rules.phases;
  return rules.order === 'alternating' ? sides.map((_, side) => ({ ...SEALED, side })) : [SEALED];
}

/** Who is to give orders is in a scene's standings. */
export function phaseOf({ rules, step = 0 }: Pick<Scene, 'rules' | 'step'>): Omit<Phase, 'side'> {
  return rules.phases?.[step] ?? SEALED;
}

/** A phase of no side is every side's. */
export function isFor({ side }: Pick<Phase, 'side'>, seat: Seat | null): boolean {
  return side === null || side === seat;
}

export function hasPhase(scenario: Scenario, seat: Seat, isWanted: (activity: Activity) => boolean): boolean {
  return phasesOf(scenario).some((phase) => isFor(phase, seat) && isWanted(phase.activity));
}

export function isInTurn({ turns }: Pick<Phase, 'turns'>, turn: number): boolean {
  return turns?.includes(turn) ?? true;
}

export function takesPart({ kinds }: Pick<Phase, 'kinds'>, { id }: Pick<Kind, 'id'>): boolean {
  return kinds?.includes(id) ?? true;
}

export function hasMarches(activity: Activity): boolean {
  return activity === 'orders' || activity === 'move';
}

export function hasBattles(activity: Activity): boolean {
  return activity === 'orders' || activity === 'fight';
}

/** A side whose trains have a phase of their own runs them in no other. */
export function runsTrains({ rules, step = 0, seat }: Pick<Scene, 'rules' | 'step' | 'seat'>): boolean {
  const { activity } = phaseOf({ rules, step });
  const hasOwn = rules.phases?.some((phase) => phase.activity === 'rail' && isFor(phase, seat));
  return hasOwn ? activity === 'rail' : hasMarches(activity);
}

export function hasChoices({ losses, retreat, advance }: Tables): boolean {
  return losses !== undefined || (retreat?.by ?? 'rule') !== 'rule' || advance === 'choice';
}
