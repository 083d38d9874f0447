// From the units in a battle to its column of the combat table.
import { NOWHERE } from '../../../../maps/frozen/portable/geometry.ts';
import type { Forces, Piece } from '../board/forces.ts';
import type { Ground } from '../board/ground.ts';
import { factored, type Handicaps } from '../armies/handicaps.ts';
import { shiftOfLeaders } from '../armies/leaders.ts';
import type { Strength } from '../mechanics.ts';
import type { Kind, Result, Tables } from '../scenario.ts';
import type { Odds, Share, Sums } from '../scene.ts';
import { shiftsAt, totalShift } from './shifts.ts';

/** A unit that attacks from a hex. Its `exit` leads to the first hex that it attacks, or is `NOWHERE` from afar. */
export type Attacker = { readonly piece: Piece; readonly from: number; readonly exit: number };

/** One side's attack on the hexes of one other. `leaders` are those in the attackers' hexes, but for guns' afar. */
export type Engagement = {
  readonly attackers: readonly Attacker[];
  readonly leaders: readonly Piece[];
  readonly hexes: readonly number[];
};

/** What a counter shows with so many steps left. */
export function strengthOf(kind: Kind, steps: number): Strength {
  return (
    kind.reduced?.[kind.steps - steps - 1] ?? {
      attack: Math.ceil((kind.attack * steps) / kind.steps),
      defence: Math.ceil((kind.defence * steps) / kind.steps),
    }
  );
}

/** In hundredths, through one of the ground's exits or from afar, before any handicap. */
export function attackOf(ground: Ground, { kind, unit }: Piece, exit: number): number {
  return strengthOf(kind, unit.steps).attack * (exit === NOWHERE ? 100 : ground.attackFactor(exit));
}

/** In hundredths, if it stood in that hex, before any handicap. */
export function defenceOf(ground: Ground, { kind, unit }: Piece, hex: number): number {
  return strengthOf(kind, unit.steps).defence * ground.shelter[hex]!;
}

/** In hundredths. */
export function totalOf(shares: readonly Share[]): number {
  return shares.reduce((sum, { strength, factors }) => sum + factored(strength, factors), 0);
}

export function weigh(
  forces: Forces,
  { attackers, leaders, hexes }: Engagement,
  handicaps: Handicaps,
): Odds & { sums: Sums } {
  const { ground } = forces;
  const { combat } = ground.rules;
  const shareOf = (
    piece: Piece,
    figure: keyof Strength,
    why: string | undefined,
    hundredths: number,
  ): Share => ({
    unit: piece.id,
    strength: strengthOf(piece.kind, piece.unit.steps)[figure],
    factors: [
      ...(why && hundredths !== 100 ? [{ why, times: hundredths / 100 }] : []),
      ...handicaps(piece, figure),
    ],
  });
  const attacking = attackers.map(({ piece, exit }): Share =>
    exit === NOWHERE
      ? { ...shareOf(piece, 'attack', undefined, 100), afar: true }
      : shareOf(piece, 'attack', ground.waterAt(exit), ground.attackFactor(exit)),
  );
  const defenders = hexes.flatMap((hex) => forces.stackAt(hex));
  const defending = defenders.map((piece) => shareOf(piece, 'defence', 'ground', ground.shelter[piece.hex]!));
  const [attack, defence] = [totalOf(attacking), totalOf(defending)];
  const base = columnOf(combat, attack, defence, attackers.length);

  // Of several hexes, the one that suits the defender best counts.
  const [fromGround] = hexes
    .map((hex) =>
      shiftsAt(
        ground,
        hex,
        attackers.map(({ from }) => ground.exit(from, hex)).filter((exit) => exit !== NOWHERE),
      ),
    )
    .toSorted((a, b) => totalShift(a) - totalShift(b));
  const shifts = [
    ...fromGround!,
    { why: 'attacking-leader', by: shiftOfLeaders(leaders) },
    { why: 'defending-leader', by: -shiftOfLeaders(defenders) },
  ].filter(({ by }) => by !== 0);
  return {
    attack: attack / 100,
    defence: defence / 100,
    column: shiftedColumn(combat, base, totalShift(shifts)),
    sums: { attackers: attacking, defenders: defending, base, shifts },
  };
}

/** `3:2` gives 3 and 2. A difference, or a number of attackers, gives itself and 1. */
export function ratioOf(column: string): [attack: number, defence: number] {
  const [attack, defence = 1] = column.split(':');
  return [Number(attack), Number(defence)];
}

const ratios = new WeakMap<Tables['combat'], [number, number][]>();

/** The highest column that the attack reaches, and at least the first. Strengths are in hundredths. */
export function columnOf(
  combat: Tables['combat'],
  attack: number,
  defence: number,
  attackers: number,
): number {
  let known = ratios.get(combat);
  if (!known) ratios.set(combat, (known = combat.columns.map(ratioOf)));
  const over = combat.by === 'difference' ? attack - defence : combat.by === 'attackers' ? attackers : attack;
  const under = combat.by === 'difference' ? 100 : combat.by === 'attackers' ? 1 : defence;
  let column = known.length - 1;
  while (column > 0 && over * known[column]![1] < under * known[column]![0]) column--;
  return column;
}

/** It stays on the table. */
export function shiftedColumn({ columns }: Tables['combat'], column: number, by: number): number {
  return Math.max(0, Math.min(columns.length - 1, column + by));
}

/** By face of the die, from 1 at index 0. */
export function resultsOf({ combat }: Tables, column: number): Result[] {
  return combat.results.map((line) => line[column]!);
}
