// The computer side. It shares its army among the objectives, orders the attacks that pay, and marches the rest.
import type { Below } from '../../../core/random.ts';
import type { Piece } from '../rules/forces.ts';
import { strengthOf } from '../rules/odds.ts';
import type { Scene } from '../rules/scene.ts';
import { planAttacks } from './attacks.ts';
import { type Move, OrderBook } from './order-book.ts';
import { replacementOrders } from './replacing.ts';
import type { Advice, Purpose } from './report.ts';
import { Staff } from './staff.ts';
import type { Weights } from './weights.ts';

export function command(scene: Scene, below: Below, weights: Weights): Advice {
  const book = new OrderBook(scene);
  if (book.own.length === 0)
    return {
      orders: book.phase.activity === 'replace' ? replacementOrders(scene, () => 0) : [],
      purposes: [],
    };
  const staff = new Staff(scene, weights, book);
  if (book.phase.activity === 'replace') return replace(staff);
  planAttacks(staff);
  planMarches(staff, below);
  return { orders: book.orders, purposes: book.own.map((piece) => purposeOf(staff, piece)) };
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
    if (!book.isAtStation(piece)) return [];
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

/** A step goes where it adds most strength, soonest, to a goal that is in play. */
function replace({ scene, appraisal: { goals, turnsTo } }: Staff): Advice {
  const orders = replacementOrders(scene, ({ kind, unit: { steps } }, hex) => {
    const power = (left: number): number =>
      left === 0 ? 0 : strengthOf(kind, left).attack + strengthOf(kind, left).defence;
    let urgency = 0.01;
    for (const { hexes, stake, risk } of goals.values())
      urgency += (stake * risk) / (1 + turnsTo(kind, hex, hexes));
    return (1 + power(steps + 1) - power(steps)) * urgency;
  });
  const hexOf = (id: number): string => scene.units.find((unit) => unit.id === id)!.hex;
  return {
    orders,
    purposes: orders.map(({ unit, place }) => ({ unit, aim: 'replace', hex: place ?? hexOf(unit) })),
  };
}

function purposeOf({ book, appraisal, missions }: Staff, piece: Piece): Purpose {
  const { move, targets = [] } = book.tasks.get(piece)!;
  const purpose = (aim: Purpose['aim'], hex: number): Purpose => ({
    unit: piece.id,
    aim,
    hex: book.forces.ground.idOf(hex),
  });
  if (targets.length > 0) return purpose('attack', targets[0]!);
  if (book.tasks.get(piece)!.exit) return purpose('exit', move.way.hex);
  if (piece.kind.leader) return purpose('lead', move.way.hex);
  const reached = appraisal.goals.get(move.way.hex);
  const goal = reached ?? missions.get(piece);
  if (!goal || goal.held) return purpose('defend', goal?.hex ?? move.way.hex);
  return purpose(goal.exit ? 'exit' : reached ? 'capture' : 'advance', goal.hex);
}
