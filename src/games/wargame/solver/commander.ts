// The computer side. It shares its army among the objectives, orders the attacks that pay, and marches the rest.
import type { Below } from '../../../core/random.ts';
import type { Piece } from '../rules/board/forces.ts';
import { strengthOf } from '../rules/combat/odds.ts';
import type { Scene } from '../rules/scene.ts';
import { lookAhead } from './look-ahead/index.ts';
import { OrderBook } from './plan/order-book.ts';
import { plan } from './plan/planner.ts';
import { replacementOrders } from './plan/replacing.ts';
import type { Advice, Purpose } from './report.ts';
import { Staff } from './plan/staff.ts';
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
  plan(staff, below);
  if (weights.effort > 0) lookAhead(staff, below);
  return { orders: book.orders, purposes: book.own.map((piece) => purposeOf(staff, piece)) };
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
