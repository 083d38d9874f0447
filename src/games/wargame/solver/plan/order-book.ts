import { NOWHERE } from '../../../../maps/frozen/portable/geometry.ts';
import { pathOf, type Way, waysOf } from '../../planning/routes.ts';
import { rangeFrom } from '../../rules/combat/artillery.ts';
import { isInArea } from '../../rules/movement/deployment.ts';
import { exitAt } from '../../rules/movement/exits.ts';
import { type Forces, forcesOf, type Piece } from '../../rules/board/forces.ts';
import { allowanceOf, type Handicaps, handicapsOf } from '../../rules/armies/handicaps.ts';
import type { Phase } from '../../rules/mechanics.ts';
import { hasBattles, hasMarches, runsTrains, phaseOf, takesPart } from '../../rules/phases.ts';
import { closedToTrains } from '../../rules/referee/refuse.ts';
import type { Order, Scene } from '../../rules/scene.ts';
import { limitOf, sizeOf } from '../../rules/board/stacking.ts';

/** Somewhere that a unit can be at the end of the phase. */
export type Move = { readonly way: Way; readonly rail: boolean };

/** What a unit is to do. It may mean to attack in a later phase, and then its order does not say so. */
export type Task = { readonly move: Move; readonly targets?: readonly number[]; readonly exit?: boolean };

/** To be in a hex without a march. */
export function standing(hex: number): Move {
  return { way: { hex, cost: 0, before: undefined }, rail: false };
}

/** A side's orders as a computer player writes them. It offers only legal moves, which keep out of friends' way. */
export class OrderBook {
  readonly forces: Forces;
  readonly phase: Omit<Phase, 'side'>;
  readonly handicaps: Handicaps;
  readonly own: readonly Piece[];
  readonly enemies: readonly Piece[];
  readonly tasks = new Map<Piece, Task>();
  /** By hex: the friends that will stand there. One that has no task yet stays where it is. */
  readonly #stacks: (readonly Piece[] | undefined)[];
  readonly #closed: (hex: number) => boolean;
  readonly #areas: ReadonlyMap<number, string>;
  /** Where friends are never in the way, a unit's moves on foot are worked out once. */
  readonly #walks: Map<Piece, Move[]> | undefined;
  #trains: number;

  constructor(scene: Scene) {
    this.forces = forcesOf(scene);
    this.phase = phaseOf(scene);
    this.handicaps = handicapsOf(this.forces, scene.turn);
    const pieces = [...this.forces.pieces.values()];
    this.own = pieces.filter(({ side }) => side === scene.seat);
    this.enemies = pieces.filter(({ side }) => side !== scene.seat);
    this.#stacks = Array<Piece[] | undefined>(this.forces.ground.size).fill(undefined);
    for (const piece of this.own) this.#put(piece);
    this.#closed = closedToTrains(scene);
    this.#areas = new Map(scene.deployable?.map(({ unit, area }) => [unit, area]));
    this.#walks = scene.rules.stacking?.pass ? new Map() : undefined;
    this.#trains = scene.map.railways.length > 0 && runsTrains(scene) ? scene.rules.railway.trains : 0;
  }

  get trains(): number {
    return this.#trains;
  }

  get orders(): Order[] {
    const { ground } = this.forces;
    return [...this.tasks].flatMap(([piece, { move, targets = [], exit }]): Order[] => {
      const { way, rail } = move;
      if (this.phase.activity === 'deploy')
        return way.hex === piece.hex ? [] : [{ unit: piece.id, place: ground.idOf(way.hex) }];
      const path = pathOf(way).map((hex) => ground.idOf(hex));
      const [attack, ...also] = this.fights(piece) ? targets.map((hex) => ground.idOf(hex)) : [];
      if (path.length === 0 && attack === undefined && !exit) return [];
      return [
        {
          unit: piece.id,
          ...(path.length > 0 && { path }),
          ...(rail && { rail }),
          ...(attack !== undefined && { attack }),
          ...(also.length > 0 && { also }),
          ...(exit && { exit }),
        },
      ];
    });
  }

  /** In this phase. */
  fights({ kind }: Piece): boolean {
    return hasBattles(this.phase.activity) && takesPart(this.phase, kind);
  }

  /** `NOWHERE` if it is to leave the map. */
  placeOf(piece: Piece): number {
    const task = this.tasks.get(piece);
    return task?.exit ? NOWHERE : (task?.move.way.hex ?? piece.hex);
  }

  friendsAt(hex: number): readonly Piece[] {
    return this.#stacks[hex] ?? [];
  }

  /** What is left in a hex once a unit is there too. It is negative if the unit does not fit. */
  roomWith(piece: Piece, hex: number): number {
    let room = limitOf(this.forces.ground.rules) - sizeOf(piece);
    const stack = this.#stacks[hex];
    if (stack) for (const friend of stack) if (friend !== piece) room -= sizeOf(friend);
    return room;
  }

  /** Staying put comes first. */
  moves(piece: Piece, mayRide = true): Move[] {
    const { forces, phase } = this;
    if (!takesPart(phase, piece.kind)) return [standing(piece.hex)];
    const fits = ({ way }: Move): boolean => way.hex === piece.hex || this.roomWith(piece, way.hex) >= 0;
    const area = this.#areas.get(piece.id);
    if (area !== undefined) {
      const hexes = [...forces.ground.area(area)].filter(
        (hex) => hex !== piece.hex && isInArea(forces, piece, area, hex) && !forces.enemyAt(hex, piece.side),
      );
      return [piece.hex, ...hexes].map(standing).filter(fits);
    }
    const moves = hasMarches(phase.activity) ? this.#walksOf(piece).filter(fits) : [standing(piece.hex)];
    if (!mayRide || this.#trains === 0) return moves;
    const avoid = (hex: number): boolean => this.#bars(piece, hex) || this.#closed(hex);
    const byTrain = waysOf(forces, piece, { rail: true, avoid });
    if (byTrain.size === 1) return moves;
    for (const { way } of moves) byTrain.delete(way.hex);
    return [...moves, ...Array.from(byTrain.values(), (way) => ({ way, rail: true })).filter(fits)];
  }

  /** Whether no friend has been sent into a move's way since it was offered. */
  isClear(piece: Piece, { way }: Move): boolean {
    for (let step = way; step.before; step = step.before) if (this.#bars(piece, step.hex)) return false;
    return way.hex === piece.hex || this.roomWith(piece, way.hex) >= 0;
  }

  canExit(piece: Piece, { way }: Move): boolean {
    const { forces, phase } = this;
    const { rules } = forces.ground;
    if (!rules.exits || !hasMarches(phase.activity) || !takesPart(phase, piece.kind)) return false;
    return (
      piece.kind.movement > 0 &&
      !forces.isHeld(piece.hex, piece.side) &&
      exitAt(forces.ground, piece.side, way.hex) !== undefined
    );
  }

  /** In place of any task that it had. */
  give(piece: Piece, task: Task): void {
    const from = this.placeOf(piece);
    if (from !== NOWHERE) this.#stacks[from] = this.friendsAt(from).filter((friend) => friend !== piece);
    this.#trains += Number(this.tasks.get(piece)?.move.rail ?? false) - Number(task.move.rail);
    this.tasks.set(piece, task);
    if (!task.exit) this.#put(piece);
  }

  /** The enemies' hexes that a unit could attack after a move. */
  targets(piece: Piece, { way, rail }: Move): number[] {
    const { forces } = this;
    const targets: number[] = [];
    if (rail || piece.kind.attack === 0) return targets;
    const consider = (hex: number): void => {
      if (forces.enemyAt(hex, piece.side)) targets.push(hex);
    };
    const range = rangeFrom(forces, piece, way.hex);
    if (range > 1) forces.ground.eachWithin(way.hex, range, consider);
    else
      for (let exit = 6 * way.hex; exit < 6 * way.hex + 6; exit++)
        if (forces.ground.beyond[exit] !== NOWHERE) consider(forces.ground.beyond[exit]!);
    return targets;
  }

  #walksOf(piece: Piece): Move[] {
    let moves = this.#walks?.get(piece);
    if (moves) return moves;
    const search = {
      avoid: (hex: number) => this.#bars(piece, hex),
      allowance: allowanceOf(piece, this.handicaps),
    };
    moves = [];
    for (const way of waysOf(this.forces, piece, search).values()) moves.push({ way, rail: false });
    this.#walks?.set(piece, moves);
    return moves;
  }

  #bars(piece: Piece, hex: number): boolean {
    return !this.#walks && this.roomWith(piece, hex) < 0;
  }

  #put(piece: Piece): void {
    const hex = this.placeOf(piece);
    this.#stacks[hex] = [...this.friendsAt(hex), piece];
  }
}
