// The words that the log shares with the page. The log keeps them as phrases, which each reader's page words.
import type { Seat } from '../../../../core/contract.ts';
import { phrase, type Phrase } from '../../../../core/language.ts';
import type { OpenTable, Turn } from '../scene.ts';
import type { Die } from '../table.ts';

export type Words = string | Phrase;

/** `Turn 3: Blue`, or `Turn 3, 14 October: Blue`. */
export function turnPhrase(
  { turns, sides }: Pick<OpenTable, 'turns' | 'sides'>,
  { number, side }: Turn,
): Phrase {
  const called = turns[number - 1];
  const turn = called
    ? phrase('Turn {number}, {called}', { number, called })
    : phrase('Turn {number}', { number });
  return sides.length > 1 ? phrase('{turn}: {side}', { turn, side: sides[side]!.name }) : turn;
}

export function facePhrase({ faces }: Die, face: number): Words {
  return typeof faces === 'number' ? String(face) : faces[face - 1]!.trim() || phrase('blank');
}

export function resultPhrase({ sides }: Pick<OpenTable, 'sides'>, winners: readonly Seat[]): Phrase {
  return winners.length === 0
    ? phrase('a draw')
    : phrase('a win for {sides}', { sides: allOf(winners.map((seat) => sides[seat]!.name)) });
}

/** This, that, the other. */
export function inTurn(parts: readonly Words[]): Words {
  if (parts.length === 1) return parts[0]!;
  // By halves, so that fifty dice do not nest fifty deep.
  const half = parts.length >> 1;
  return phrase('{first}, {second}', {
    first: inTurn(parts.slice(0, half)),
    second: inTurn(parts.slice(half)),
  });
}

/** This, that and the other. */
export function allOf(parts: readonly Words[]): Words {
  return parts.length === 1
    ? parts[0]!
    : phrase('{first} and {second}', { first: inTurn(parts.slice(0, -1)), second: parts.at(-1)! });
}
