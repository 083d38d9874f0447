// What the weather, and the want of supply or of a leader, do to a unit. They are judged as a phase begins, from what
// the unit's own side sees, so they tell it nothing new.
import type { Forces, Piece } from '../board/forces.ts';
import { hundredths } from '../board/ground.ts';
import { commandOf } from './leaders.ts';
import type { Handicap, Mechanics } from '../mechanics.ts';
import type { Factor } from '../scene.ts';
import { isSupplied } from './supply.ts';

/** The factors on one figure of a unit. */
export type Handicaps = (piece: Piece, figure: keyof Handicap) => Factor[];

export function weatherOf(
  { weather }: Mechanics,
  turn: number,
): NonNullable<Mechanics['weather']>[number] | undefined {
  return weather?.find(({ turns }) => turns.includes(turn));
}

/** `seen` are the forces of a scene. For an enemy in them, this is only the viewer's best guess. */
export function handicapsOf(seen: Forces, turn: number): Handicaps {
  const { rules } = seen.ground;
  const weather = weatherOf(rules, turn);
  return ({ id, side }, figure) => {
    if (!weather && !rules.supply && !rules.command) return [];
    const { hex } = seen.pieces.get(id)!;
    return [
      { why: 'weather', times: weather?.[figure] ?? 1 },
      { why: 'supply', times: isSupplied(seen, side, hex) ? 1 : rules.supply![figure] },
      { why: 'command', times: commandOf(seen, side)?.[hex] === 0 ? rules.command![figure] : 1 },
    ].filter(({ times }) => times !== 1);
  };
}

/** A figure after its factors, in hundredths. */
export function factored(figure: number, factors: readonly Factor[]): number {
  return factors.reduce(
    (value, { times }) => Math.round((value * hundredths(times)) / 100),
    hundredths(figure),
  );
}

/** A unit's movement points for this phase, in hundredths. */
export function allowanceOf(piece: Piece, handicaps: Handicaps): number {
  return factored(piece.kind.movement, handicaps(piece, 'movement'));
}
