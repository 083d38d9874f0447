import type { Piece } from './forces.ts';
import type { Ground } from './ground.ts';
import { type Kind, type Result, RESULTS, type Tables } from './scenario.ts';
import type { Odds } from './scene.ts';

/** What a counter shows with so many steps left. */
export function strengthOf(kind: Kind, steps: number): { attack: number; defence: number } {
  return {
    attack: Math.ceil((kind.attack * steps) / kind.steps),
    defence: Math.ceil((kind.defence * steps) / kind.steps),
  };
}

/** In hundredths, through one of the ground's exits. */
export function attackOf(ground: Ground, { kind, unit }: Piece, exit: number): number {
  return strengthOf(kind, unit.steps).attack * ground.attackFactor(exit);
}

/** In hundredths, if it stood in that hex. */
export function defenceOf(ground: Ground, { kind, unit }: Piece, hex: number): number {
  return strengthOf(kind, unit.steps).defence * ground.shelter[hex]!;
}

/** `3:2` gives 3 and 2. */
export function ratioOf(column: string): [attack: number, defence: number] {
  const [attack, defence] = column.split(':');
  return [Number(attack), Number(defence)];
}

const ratios = new WeakMap<Tables['combat'], [number, number][]>();

/** The highest column not above the ratio, and at least the first. */
export function columnOf(combat: Tables['combat'], attack: number, defence: number): number {
  let known = ratios.get(combat);
  if (!known) ratios.set(combat, (known = combat.columns.map(ratioOf)));
  let column = known.length - 1;
  while (column > 0 && attack * known[column]![1] < defence * known[column]![0]) column--;
  return column;
}

/** From strengths in hundredths. */
export function oddsOf({ combat }: Tables, attack: number, defence: number): Odds {
  return { attack: attack / 100, defence: defence / 100, column: columnOf(combat, attack, defence) };
}

/** By face of the die, from 1 at index 0. */
export function resultsOf({ combat }: Tables, column: number): Result[] {
  return combat.results.map((line) => RESULTS.find((result) => result === line[column])!);
}

/** The steps that each result takes, and whether the defender falls back. */
export const EFFECTS: Readonly<Record<Result, { attacker: number; defender: number; retreat: boolean }>> = {
  A: { attacker: 1, defender: 0, retreat: false },
  N: { attacker: 0, defender: 0, retreat: false },
  R: { attacker: 0, defender: 0, retreat: true },
  L: { attacker: 0, defender: 1, retreat: true },
  E: { attacker: 0, defender: Infinity, retreat: false },
  D: { attacker: 0, defender: 1, retreat: false },
  X: { attacker: 1, defender: 1, retreat: false },
};
