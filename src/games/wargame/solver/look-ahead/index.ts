// The strongest computer goes over its first plan, and asks what the enemy will do about it.
import type { Below } from '../../../../core/random.ts';
import { hasMarches } from '../../rules/phases.ts';
import { type Guess, guessOrders } from './guesses.ts';
import { standing } from '../plan/order-book.ts';
import { type Opposition, rehearse } from './rehearsal.ts';
import type { Staff } from '../plan/staff.ts';
import { phasesAhead } from '../plan/tempo.ts';
import { Threats } from './threats.ts';

/** With more in sight, the first plan takes all the time that there is. */
const MOST_UNITS = 1100;

export function lookAhead(staff: Staff, below: Below): void {
  const { scene, book } = staff;
  if (book.enemies.length === 0 || scene.units.length > MOST_UNITS) return;
  const { side, activity } = phasesAhead(scene)[0]!;
  rehearse(staff, side === null && hasMarches(activity) ? atOnce(staff, below) : inTurn(staff));
}

function atOnce(staff: Staff, below: Below): Opposition {
  const guesses = guessOrders(staff, below);
  const places = (id: number): number[] => guesses.map((guess) => guess.get(id)!.move.way.hex);
  return {
    guesses,
    reachOf: ({ id, hex }) => new Set([hex, ...places(id)]),
    harmIn: (skirmish) => staff.weights.foresight * (skirmish.gains(false) + skirmish.intrusions()),
    trust: staff.weights.trust,
    otherMoves: 3,
  };
}

function inTurn(staff: Staff): Opposition {
  const { scene, book } = staff;
  const still: Guess = new Map(book.enemies.map(({ id, hex }) => [id, { move: standing(hex) }]));
  const reply = phasesAhead(scene).find(({ side, activity }) => side !== scene.seat && hasMarches(activity));
  const opposition = { guesses: [still], trust: Math.max(...staff.stays.values()), otherMoves: 8 };
  if (!reply || book.phase.activity === 'fight')
    return { ...opposition, reachOf: ({ hex }) => new Set([hex]), harmIn: () => 0 };
  const threats = new Threats(staff, reply.turn);
  return {
    ...opposition,
    reachOf: (enemy) => threats.reachOf(enemy),
    harmIn: (skirmish) => threats.harmIn(skirmish),
  };
}
