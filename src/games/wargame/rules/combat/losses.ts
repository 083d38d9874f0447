// Who loses the steps that a battle costs.
import type { Seat } from '../../../../core/contract.ts';
import { NOWHERE } from '../../../../maps/frozen/portable/geometry.ts';
import type { Fight } from './battles.ts';
import type { Aftermath, Asking, Question } from './choices.ts';
import type { Piece } from '../board/forces.ts';
import type { Fate, Strength } from '../mechanics.ts';
import { strengthOf } from './odds.ts';

/** Guns that fired from afar are safe from the result. */
export function exposedIn({ attackers }: Fight): Piece[] {
  return attackers.flatMap(({ piece, exit }) => (exit === NOWHERE ? [] : [piece]));
}

export function* applyLosses(game: Aftermath, fight: Fight): Asking {
  const { outcome, defenders, battle } = fight;
  const [attackers, defender] = [exposedIn(fight), defenders[0]!.side];
  const [attack, defence] = [strengthLeft(attackers, 'attack'), strengthLeft(defenders, 'defence')];
  yield* lose(game, fight, defenders, outcome.defender, battle.side);
  yield* lose(game, fight, attackers, outcome.attacker, defender);
  if (!outcome.exchange) return;
  const toKeep = attack - (defence - strengthLeft(defenders, 'defence'));
  while (attackers.some(isLeft) && strengthLeft(attackers, 'attack') > toKeep)
    yield* loseStep(
      game,
      fight,
      attackers.filter(isLeft),
      { attack: strengthLeft(attackers, 'attack') - toKeep },
      defender,
    );
}

function* lose(game: Aftermath, fight: Fight, pieces: readonly Piece[], { loses }: Fate, by: Seat): Asking {
  const steps = pieces.reduce((sum, { unit }) => sum + unit.steps, 0);
  // By rule the first step falls on the first unit, even if another battle has just removed that.
  const isSpent = !game.forces.ground.rules.losses && pieces.length > 0 && !isLeft(leadersLast(pieces)[0]!);
  const due = loses === 'all' ? steps : loses - Number(isSpent);
  if (due >= steps)
    for (const piece of pieces) game.credit(by, piece.side, game.forces.weaken(piece, Infinity));
  else
    for (let owed = due; owed > 0 && pieces.some(isLeft); owed--)
      yield* loseStep(game, fight, pieces.filter(isLeft), { steps: owed }, by);
}

function* loseStep(
  game: Aftermath,
  fight: Fight,
  pieces: readonly Piece[],
  owed: NonNullable<Question['owed']>,
  by: Seat,
): Asking {
  const { forces } = game;
  const { side } = pieces[0]!;
  let ranked = pieces;
  if (forces.ground.rules.losses) {
    const answer = yield {
      side,
      about: 'loss',
      owed,
      fight,
      options: () => pieces.map(({ id }) => ({ unit: id })),
    };
    const sign = game.ordersOf(side).losses === 'weakest' ? 1 : -1;
    const worth = (piece: Piece): number =>
      strengthLeft([piece], 'attack') + strengthLeft([piece], 'defence');
    ranked = answer
      ? pieces.filter(({ id }) => id === answer.unit)
      : pieces.toSorted((a, b) => sign * (worth(a) - worth(b)));
  }
  game.credit(by, side, forces.weaken(leadersLast(ranked)[0]!, 1));
}

function leadersLast(pieces: readonly Piece[]): Piece[] {
  return pieces.toSorted((a, b) => Number(a.kind.leader !== undefined) - Number(b.kind.leader !== undefined));
}

export function isLeft({ unit }: Piece): boolean {
  return unit.steps > 0;
}

function strengthLeft(pieces: readonly Piece[], figure: keyof Strength): number {
  return pieces.reduce(
    (sum, piece) => sum + (isLeft(piece) ? strengthOf(piece.kind, piece.unit.steps)[figure] : 0),
    0,
  );
}
