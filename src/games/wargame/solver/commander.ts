// The computer side. It shares its army among the objectives, orders the attacks that pay, and marches the rest.
import type { Below } from '../../../core/random.ts';
import type { Piece } from '../rules/forces.ts';
import type { Scene } from '../rules/scene.ts';
import { appraise } from './appraisal.ts';
import { orderAttacks } from './attacks.ts';
import { assignMissions } from './missions.ts';
import { type Move, OrderBook } from './order-book.ts';
import { type Worth, worthOf } from './positions.ts';
import type { Advice, Purpose } from './report.ts';
import { WEIGHTS } from './weights.ts';

/** In thousandths of a step: enough chance to settle near ties, so that no two games go alike. */
const WHIM = 30;

export function command(scene: Scene, below: Below): Advice {
  const book = new OrderBook(scene);
  if (book.own.length === 0) return { orders: [], purposes: [] };
  const { ground } = book.forces;
  const appraisal = appraise(scene, book);
  const missions = assignMissions(book, appraisal);
  const worth = worthOf(book, appraisal, missions);
  const targets = orderAttacks(scene, book, appraisal, worth);
  const purposes = Array.from(targets, ([{ id }, { unit }]): Purpose => ({
    unit: id,
    aim: 'attack',
    hex: unit.hex,
  }));

  const away = (piece: Piece): number =>
    appraisal.turnsTo(piece.kind, piece.hex, missions.get(piece)?.hex ?? piece.hex);
  const idleWorth: Worth = (piece, hex) => {
    const crowding = book.forces.inEnemyZone(hex, piece.side) ? WEIGHTS.crowding : 0;
    return worth(piece, hex) + appraisal.step * (below(WHIM) / 1000 - crowding);
  };
  // The foremost go first, and make room for the rest.
  const marchers = book.own.filter((piece) => !targets.has(piece)).toSorted((a, b) => away(a) - away(b));
  const riders = ridersOf(book, marchers, worth);
  for (const piece of marchers) {
    const { move } = bestOf(piece, book.moves(piece, riders.has(piece)), idleWorth);
    book.give(piece, move);
    const reached = appraisal.goals.get(move.way.hex);
    const goal = reached ?? missions.get(piece);
    const aim = !goal || goal.held ? 'defend' : reached ? 'capture' : 'advance';
    purposes.push({ unit: piece.id, aim, hex: ground.idOf(goal?.hex ?? move.way.hex) });
  }
  return { orders: book.orders, purposes };
}

/** The trains go to the units that gain most by them. */
function ridersOf(book: OrderBook, pieces: readonly Piece[], worth: Worth): Set<Piece> {
  const gains = (book.trains > 0 ? pieces : []).flatMap((piece) => {
    const moves = book.moves(piece);
    const onFoot = moves.filter(({ rail }) => !rail);
    if (onFoot.length === moves.length) return [];
    return [{ piece, gain: bestOf(piece, moves, worth).points - bestOf(piece, onFoot, worth).points }];
  });
  const keenest = gains.toSorted((a, b) => b.gain - a.gain).slice(0, book.trains);
  return new Set(keenest.map(({ piece }) => piece));
}

function bestOf(piece: Piece, moves: readonly Move[], worth: Worth): { move: Move; points: number } {
  let best = { move: moves[0]!, points: -Infinity };
  for (const move of moves) {
    const points = worth(piece, move.way.hex);
    if (points > best.points) best = { move, points };
  }
  return best;
}
