// What the letters of a combat table mean.
import type { Outcome } from './mechanics.ts';
import type { Result, Tables } from './scenario.ts';

const STANDARD = (
  [
    ['A', 'Repulsed', 1, 0, 0],
    ['N', 'Held', 0, 0, 0],
    ['R', 'Driven back', 0, 0, 1],
    ['L', 'Routed', 0, 1, 1],
    ['E', 'Destroyed', 0, 'all', 0],
    ['D', 'Battered', 0, 1, 0],
    ['X', 'Both hit', 1, 1, 0],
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
