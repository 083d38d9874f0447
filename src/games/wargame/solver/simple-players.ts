// Two yardsticks for the computer.
import { type Below, shuffled } from '../../../core/random.ts';
import type { Piece } from '../rules/forces.ts';
import type { Kind } from '../rules/scenario.ts';
import type { Order, Scene } from '../rules/scene.ts';
import { marchesTo } from './marches.ts';
import { OrderBook } from './order-book.ts';

/** Each unit goes to any hex in reach, and attacks any enemy that it would find next door. */
export function random(scene: Scene, below: Below): Order[] {
  const book = new OrderBook(scene);
  const pick = <T>(items: readonly T[]): T | undefined => items[below(items.length || 1)];
  for (const piece of shuffled(book.own, below)) {
    const move = pick(book.moves(piece))!;
    book.give(piece, move, pick(book.targets(piece, move))?.hex);
  }
  return book.orders;
}

/** Each unit hurries to the nearest objective that its side lacks, by train if it can, and attacks whatever is most in its way. */
export function rush(scene: Scene, below: Below): Order[] {
  const book = new OrderBook(scene);
  const { ground } = book.forces;
  const lacked = scene.objectives.filter(({ owner }) => owner !== scene.seat);
  const goals = (lacked.length > 0 ? lacked : scene.objectives).map(({ hex }) => ground.hexOf(hex));
  const known = new Map<Kind['costs'], Float32Array>();
  const march = ({ kind }: Piece, hex: number): number => {
    if (!known.has(kind.costs)) known.set(kind.costs, marchesTo(ground, kind, goals));
    return known.get(kind.costs)![hex]!;
  };
  const pieces = shuffled(book.own, below);
  // The foremost go first, and make room for the rest.
  for (const piece of pieces.toSorted((a, b) => march(a, a.hex) - march(b, b.hex))) {
    const move = book
      .moves(piece)
      .reduce((a, b) => (march(piece, b.way.hex) < march(piece, a.way.hex) ? b : a));
    const [target] = book.targets(piece, move).toSorted((a, b) => march(piece, a.hex) - march(piece, b.hex));
    book.give(piece, move, target?.hex);
  }
  return book.orders;
}
