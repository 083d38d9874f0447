import { pathOf, type Way, waysOf } from '../planning/routes.ts';
import { type Forces, forcesOf, type Piece } from '../rules/forces.ts';
import { closedToTrains } from '../rules/refuse.ts';
import type { Order, Scene } from '../rules/scene.ts';

/** Somewhere that a unit can be at the end of the turn. */
export type Move = { readonly way: Way; readonly rail: boolean };

/** A side's orders as a computer player writes them. It offers only legal moves, which keep out of friends' way. */
export class OrderBook {
  readonly forces: Forces;
  readonly own: readonly Piece[];
  readonly enemies: readonly Piece[];
  readonly orders: Order[] = [];
  /** By hex: 1 where a friend will stand. One that has no order yet stays where it is. */
  readonly taken: Uint8Array;
  readonly #closed: (hex: number) => boolean;
  #trains: number;

  constructor(scene: Scene) {
    this.forces = forcesOf(scene);
    const pieces = [...this.forces.pieces.values()];
    this.own = pieces.filter(({ side }) => side === scene.seat);
    this.enemies = pieces.filter(({ side }) => side !== scene.seat);
    this.taken = new Uint8Array(this.forces.ground.size);
    for (const { hex } of this.own) this.taken[hex] = 1;
    this.#closed = closedToTrains(scene);
    this.#trains = scene.map.railways.length > 0 ? scene.rules.railway.trains : 0;
  }

  /** Staying put comes first. */
  moves(piece: Piece, mayRide = true): Move[] {
    const onFoot = waysOf(this.forces, piece, { avoid: (hex) => this.taken[hex] === 1 });
    const moves = Array.from(onFoot.values(), (way) => ({ way, rail: false }));
    if (!mayRide || this.#trains === 0) return moves;
    const avoid = (hex: number): boolean => this.taken[hex] === 1 || this.#closed(hex);
    for (const way of waysOf(this.forces, piece, { rail: true, avoid }).values())
      if (!onFoot.has(way.hex)) moves.push({ way, rail: true });
    return moves;
  }

  get trains(): number {
    return this.#trains;
  }

  /** Whether no friend has been sent onto a move's path since it was offered. */
  isClear({ way }: Move): boolean {
    for (let step = way; step.before; step = step.before) if (this.taken[step.hex]) return false;
    return true;
  }

  give(piece: Piece, { way, rail }: Move, attack?: number): void {
    const { ground } = this.forces;
    this.taken[piece.hex] = 0;
    this.taken[way.hex] = 1;
    if (rail) this.#trains--;
    const path = pathOf(way).map((hex) => ground.idOf(hex));
    if (path.length === 0 && attack === undefined) return;
    this.orders.push({
      unit: piece.id,
      ...(path.length > 0 && { path }),
      ...(rail && { rail }),
      ...(attack !== undefined && { attack: ground.idOf(attack) }),
    });
  }

  /** The enemies that a unit could attack after a move. */
  targets(piece: Piece, { way, rail }: Move): Piece[] {
    const targets: Piece[] = [];
    if (rail || piece.kind.attack === 0) return targets;
    for (let exit = 6 * way.hex; exit < 6 * way.hex + 6; exit++) {
      const enemy = this.forces.enemyAt(this.forces.ground.beyond[exit]!, piece.side);
      if (enemy) targets.push(enemy);
    }
    return targets;
  }
}
