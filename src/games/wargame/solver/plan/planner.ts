// A first plan for a phase: the attacks that pay, and then a march for everyone else.
import type { Below } from '../../../../core/random.ts';
import type { Piece } from '../../rules/board/forces.ts';
import { planAttacks } from './attacks.ts';
import type { Move } from './order-book.ts';
import type { Staff } from './staff.ts';

/** Gives each of the side's units a task. */
export function plan(staff: Staff, below: Below): void {
  planAttacks(staff);
  planMarches(staff, below);
}

function planMarches(staff: Staff, below: Below): void {
  const { book, appraisal, missions, positions, weights } = staff;
  const away = (piece: Piece): number => {
    const mission = missions.get(piece);
    return mission ? appraisal.turnsTo(piece.kind, piece.hex, mission.hexes) : 0;
  };
  const idleWorth = (piece: Piece, move: Move): number => {
    const crowding = book.forces.inEnemyZone(move.way.hex, piece.side) ? weights.crowding : 0;
    return positions.alone(piece, move) + appraisal.step * ((weights.whim * below(100)) / 100 - crowding);
  };
  // The foremost go first, and make room for the rest. Leaders follow their men.
  const marchers = book.own
    .filter((piece) => !book.tasks.has(piece))
    .map((piece) => ({ piece, rank: piece.kind.leader ? Number.MAX_VALUE : Math.min(away(piece), 1e9) }))
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ piece }) => piece);
  const riders = ridersOf(staff, marchers);
  for (const piece of marchers) {
    const { move } = bestOf(book.moves(piece, riders.has(piece)), (each) => idleWorth(piece, each));
    book.give(piece, { move, exit: positions.leaves(piece, move) });
  }
}

/** The trains go to the units that gain most by them. */
function ridersOf({ book, positions }: Staff, pieces: readonly Piece[]): Set<Piece> {
  const gains = (book.trains > 0 ? pieces : []).flatMap((piece) => {
    if (!book.forces.ground.hasRailway(piece.hex)) return [];
    const moves = book.moves(piece);
    const onFoot = moves.filter(({ rail }) => !rail);
    if (onFoot.length === moves.length) return [];
    const worth = ({ way }: Move): number => positions.worth(piece, way.hex);
    return [{ piece, gain: bestOf(moves, worth).points - bestOf(onFoot, worth).points }];
  });
  const keenest = gains.toSorted((a, b) => b.gain - a.gain).slice(0, book.trains);
  return new Set(keenest.map(({ piece }) => piece));
}

function bestOf(moves: readonly Move[], worth: (move: Move) => number): { move: Move; points: number } {
  let best = { move: moves[0]!, points: -Infinity };
  for (const move of moves) {
    const points = worth(move);
    if (points > best.points) best = { move, points };
  }
  return best;
}
