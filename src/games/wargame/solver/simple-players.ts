// Two yardsticks for the computer.
import { type Below, shuffled } from '../../../core/random.ts';
import type { Piece } from '../rules/board/forces.ts';
import type { Kind } from '../rules/scenario.ts';
import type { Order, Scene } from '../rules/scene.ts';
import { marchesTo } from './plan/marches.ts';
import { OrderBook } from './plan/order-book.ts';
import { replacementOrders } from './plan/replacing.ts';

/** Each unit goes to any hex in reach, and attacks any enemy that it would find in range. At an exit it tosses a coin. */
export function random(scene: Scene, below: Below): Order[] {
  const book = new OrderBook(scene);
  if (book.phase.activity === 'replace') return replacementOrders(scene, () => below(1_000_000));
  const pick = <T>(items: readonly T[]): T | undefined => items[below(items.length || 1)];
  for (const piece of shuffled(book.own, below)) {
    const move = pick(book.moves(piece))!;
    const target = pick(book.targets(piece, move));
    if (book.canExit(piece, move) && below(2) === 0) book.give(piece, { move, exit: true });
    else book.give(piece, { move, targets: target === undefined ? [] : [target] });
  }
  return book.orders;
}

/**
 * Each unit hurries to the nearest objective that its side lacks, or exit, by train if it can, and attacks whatever is
 * most in its way. With neither, it goes for the enemy. Replacements go to the foremost.
 */
export function rush(scene: Scene, below: Below): Order[] {
  const book = new OrderBook(scene);
  const { ground } = book.forces;
  const hexesOf = (things: readonly { hex: string }[]): number[] =>
    things.map(({ hex }) => ground.hexOf(hex));
  const exits = (scene.rules.exits ?? []).flatMap(({ side, area }) =>
    side === scene.seat ? [...ground.area(area)] : [],
  );
  const goals =
    [
      [...hexesOf(scene.objectives.filter(({ owner }) => owner !== scene.seat)), ...exits],
      hexesOf(scene.objectives),
    ].find((hexes) => hexes.length > 0) ?? book.enemies.map(({ hex }) => hex);
  const known = new Map<Kind['costs'], Float32Array>();
  const march = ({ kind }: Piece, hex: number): number => {
    if (!known.has(kind.costs)) known.set(kind.costs, marchesTo(ground, kind, goals));
    return known.get(kind.costs)![hex]!;
  };
  if (book.phase.activity === 'replace') return replacementOrders(scene, (piece, hex) => -march(piece, hex));
  const pieces = shuffled(book.own, below);
  // The foremost go first, and make room for the rest.
  for (const piece of pieces.toSorted((a, b) => march(a, a.hex) - march(b, b.hex))) {
    const move = book
      .moves(piece)
      .reduce((a, b) => (march(piece, b.way.hex) < march(piece, a.way.hex) ? b : a));
    const targets = book.targets(piece, move).toSorted((a, b) => march(piece, a) - march(piece, b));
    book.give(
      piece,
      book.canExit(piece, move) ? { move, exit: true } : { move, targets: targets.slice(0, 1) },
    );
  }
  return book.orders;
}
