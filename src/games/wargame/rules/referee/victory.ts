import type { Seat } from '../../../../core/contract.ts';
import type { Exit } from '../movement/exits.ts';
import type { Forces } from '../board/forces.ts';
import { hundredths } from '../board/ground.ts';
import { isFor } from '../phases.ts';
import type { Objective, Scenario, Tables } from '../scenario.ts';
import type { Ending, Report } from '../scene.ts';

/** What a side has done so far. */
export type Deeds = {
  /** Steps taken from its enemies, and steps lost to them. */
  taken: number;
  lost: number;
  /** Points from `score` phases. */
  earned: number;
  /** The exit of each unit that has left the map. */
  readonly exits: Exit[];
};

export function capturesOf({ ground, at }: Forces, objectives: readonly Objective[]): Report['captures'] {
  return objectives.flatMap(({ hex, owner }) => {
    const occupant = at[ground.hexOf(hex)];
    return occupant && occupant.side !== owner ? [{ hex, from: owner, to: occupant.side }] : [];
  });
}

export function heldBy(objectives: readonly Objective[], side: Seat): number {
  return objectives.reduce((sum, { owner, points }) => (owner === side ? sum + points : sum), 0);
}

/** Whether a side's objectives pay in its `score` phases. If not, they pay once, at the end. */
export function scoresByTurn({ phases = [] }: Tables, side: Seat): boolean {
  return phases.some((phase) => phase.activity === 'score' && isFor(phase, side));
}

export function scoreOf(
  { sides, rules }: Pick<Scenario, 'sides' | 'rules'>,
  side: Seat,
  held: number,
  { taken, earned, exits }: Deeds,
): number {
  const forExits = exits.reduce((sum, { points }) => sum + hundredths(points), 0);
  const forGround = scoresByTurn(rules, side) ? earned : held;
  return (
    (hundredths(sides[side]!.bonus + forGround) + forExits + taken * hundredths(rules.victory.perStep)) / 100
  );
}

/** The steps that a side can lose before its army breaks. */
export function breakingPoint({ victory }: Tables, side: Seat): number | undefined {
  return victory.breaks?.find((each) => each.side === side)?.steps;
}

/** A side that is still in the game. */
export type Contender = {
  readonly seat: Seat;
  readonly held: number;
  readonly score: number;
  readonly exits: readonly Exit[];
};

/** `finished` is the turn that has just ended, if one has. */
export function verdictOf(
  { turns, rules }: Scenario,
  contenders: readonly Contender[],
  finished?: number,
): Omit<Ending, 'key'> | undefined {
  if (contenders.length < 2) return { winner: contenders[0]?.seat ?? null, reason: 'last-side' };
  const through = contenders.filter(({ exits }) =>
    [...new Set(exits)].some(
      (exit) => exits.filter((each) => each === exit).length >= (exit.wins ?? Infinity),
    ),
  );
  if (through.length > 0) return { winner: through.length === 1 ? through[0]!.seat : null, reason: 'exits' };
  if (finished === undefined) return undefined;
  const sudden = contenders.filter(({ held }) => held >= (rules.victory.suddenDeath ?? Infinity));
  if (sudden.length === 1) return { winner: sudden[0]!.seat, reason: 'sudden-death' };
  if (finished < turns) return undefined;
  const [first, second] = contenders.toSorted((a, b) => b.score - a.score);
  return { winner: first!.score > second!.score ? first!.seat : null, reason: 'points' };
}
