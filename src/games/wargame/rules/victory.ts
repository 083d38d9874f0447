import type { Seat } from '../../../core/contract.ts';
import type { Forces } from './forces.ts';
import { hundredths } from './ground.ts';
import type { Objective, Scenario } from './scenario.ts';
import type { Ending, Report } from './scene.ts';

export function capturesOf({ ground, at }: Forces, objectives: readonly Objective[]): Report['captures'] {
  return objectives.flatMap(({ hex, owner }) => {
    const occupant = at[ground.hexOf(hex)];
    return occupant && occupant.side !== owner ? [{ hex, from: owner, to: occupant.side }] : [];
  });
}

export function heldBy(objectives: readonly Objective[], side: Seat): number {
  return objectives.reduce((sum, { owner, points }) => (owner === side ? sum + points : sum), 0);
}

export function scoreOf({ sides, rules }: Scenario, side: Seat, held: number, taken: number): number {
  return (hundredths(sides[side]!.bonus + held) + taken * hundredths(rules.victory.perStep)) / 100;
}

/** A side that is still in the game. */
export type Contender = { readonly seat: Seat; readonly held: number; readonly score: number };

/** `finished` is the turn that has just ended, if one has. */
export function verdictOf(
  { turns, rules }: Scenario,
  contenders: readonly Contender[],
  finished?: number,
): Omit<Ending, 'key'> | undefined {
  if (contenders.length < 2) return { winner: contenders[0]?.seat ?? null, reason: 'last-side' };
  if (finished === undefined) return undefined;
  const sudden = contenders.filter(({ held }) => held >= (rules.victory.suddenDeath ?? Infinity));
  if (sudden.length === 1) return { winner: sudden[0]!.seat, reason: 'sudden-death' };
  if (finished < turns) return undefined;
  const [first, second] = contenders.toSorted((a, b) => b.score - a.score);
  return { winner: first!.score > second!.score ? first!.seat : null, reason: 'points' };
}
