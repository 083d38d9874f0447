// Attackers that follow into the hexes which they have cleared.
import { NOWHERE } from '../../../../maps/frozen/portable/geometry.ts';
import type { Fight } from './battles.ts';
import type { Aftermath, Asking } from './choices.ts';
import type { Piece } from '../board/forces.ts';
import { isLeft } from './losses.ts';
import { defenceOf } from './odds.ts';
import type { Objective } from '../scenario.ts';
import { canTake } from './retreats.ts';
import { hasRoom } from '../board/stacking.ts';

export function* applyAdvances(
  { forces, ordersOf }: Aftermath,
  fight: Fight,
  objectives: readonly Objective[],
): Asking {
  const { ground } = forces;
  const {
    attackers,
    battle: { side },
    outcome: { defender },
  } = fight;
  const cleared = fight.hexes.filter((hex) => !forces.at[hex]);
  if (defender.retreats === 0 && defender.loses === 0) return;
  /** Of those that still stand where they fought. */
  const followersTo = (hex: number): Piece[] =>
    attackers.flatMap(({ piece, from }) => {
      const exit = isLeft(piece) && piece.hex === from ? ground.exit(from, hex) : NOWHERE;
      return exit !== NOWHERE && canTake(ground, piece, exit) && hasRoom(forces, hex, piece) ? [piece] : [];
    });
  const moves = (): { unit: number; hex: string }[] =>
    cleared.flatMap((hex) => followersTo(hex).map(({ id }) => ({ unit: id, hex: ground.idOf(hex) })));

  while (ground.rules.advance === 'choice' && moves().length > 0) {
    const answer = yield { side, about: 'advance', fight, options: () => [...moves(), {}] };
    if (!answer) break;
    if (answer.hex === undefined) return;
    forces.move(forces.pieces.get(answer.unit!)!, ground.hexOf(answer.hex));
  }
  // By rule or by standing orders, the best defender follows into each hex that is still empty; of equals, the lowest id.
  const wanted = ground.rules.advance === 'choice' ? ordersOf(side).advance : ground.rules.advance;
  for (const hex of cleared) {
    const isPrize = (): boolean => objectives.some((objective) => objective.hex === ground.idOf(hex));
    if (forces.at[hex] || wanted === 'never' || (wanted === 'objectives' && !isPrize())) continue;
    const [first] = followersTo(hex).toSorted(
      (a, b) => defenceOf(ground, b, hex) - defenceOf(ground, a, hex),
    );
    if (first) forces.move(first, hex);
  }
}
