// What the letters of a combat table mean.
import { builtIn } from '../../../../core/language.ts';
import type { Outcome } from '../mechanics.ts';
import type { Result, Tables } from '../scenario.ts';

const STANDARD = (
  [
    ['A', builtIn('Repulsed'), 1, 0, 0],
    ['N', builtIn('Held'), 0, 0, 0],
    ['R', builtIn('Driven back'), 0, 0, 1],
    ['L', builtIn('Routed'), 0, 1, 1],
    ['E', builtIn('Destroyed'), 0, 'all', 0],
    ['D', builtIn('Battered'), 0, 1, 0],
    ['X', builtIn('Both hit'), 1, 1, 0],
  ] as const
).map(([letter, name, attackerLoses, loses, retreats]): Outcome => ({
  letter,
  name,
  attacker: { loses: attackerLoses, retreats: 0 },
  defender: { loses, retreats },
  exchange: false,
}));

/** The table's own, and those of the standard ones whose letters it has not taken. */
export function outcomesOf({ outcomes = [] }: Tables['combat']): Outcome[] {
  return [...outcomes, ...STANDARD.filter(({ letter }) => !outcomes.some((own) => own.letter === letter))];
}

export function outcomeOf({ outcomes }: Tables['combat'], result: Result): Outcome {
  const isIt = ({ letter }: Outcome): boolean => letter === result;
  return outcomes?.find(isIt) ?? STANDARD.find(isIt)!;
}
