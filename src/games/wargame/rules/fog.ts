import type { Seat } from '../../../core/contract.ts';
import type { Forces, Piece } from './forces.ts';
import type { Change, Sighting, Unit } from './scene.ts';

/** By hex: 1 where the side would see an enemy. */
export function sightOf({ ground, pieces }: Forces, side: Seat): Uint8Array {
  const seen = new Uint8Array(ground.size);
  for (const piece of pieces.values()) {
    if (piece.side !== side) continue;
    ground.eachWithin(piece.hex, piece.kind.sight, (hex) => {
      if (!ground.hides[hex] || ground.distance(hex, piece.hex) <= 1) seen[hex] = 1;
    });
  }
  return seen;
}

/** Whose eyes: a side's, a spectator's, or the referee's, which miss nothing. */
export type Viewer = Seat | null | 'referee';

/** What one viewer has seen. Scenes and reports are built from this alone, so they hold nothing else. */
export class Lookout {
  readonly viewer: Viewer;
  readonly #forces: Forces;
  /** Each piece in sight, as it was at the last look. */
  #inSight = new Map<Piece, Unit>();
  readonly #sightings = new Map<number, Sighting>();
  /** The turn of the last look. */
  #turn = 1;

  constructor(forces: Forces, viewer: Viewer) {
    this.#forces = forces;
    this.viewer = viewer;
    this.look(1);
  }

  get units(): Unit[] {
    return [...this.#inSight.values()].toSorted(byId);
  }

  get sightings(): Sighting[] {
    return [...this.#sightings.values()].toSorted(byId);
  }

  /** Looks again, and returns what has changed. */
  look(turn: number): Change {
    const sees = this.#eyes();
    const now = new Map<Piece, Unit>();
    const appeared: Unit[] = [];
    for (const piece of this.#forces.pieces.values()) {
      if (!sees(piece)) continue;
      now.set(piece, piece.unit);
      if (this.#inSight.has(piece)) continue;
      appeared.push(piece.unit);
      this.#sightings.delete(piece.id);
    }

    const moves: Change['moves'][number][] = [];
    const losses: Change['losses'][number][] = [];
    const vanished: number[] = [];
    for (const [piece, was] of this.#inSight) {
      const { id, hex, steps } = piece.unit;
      // No unit moves and loses a step at one moment, so this loss happened in sight.
      if (steps < was.steps) losses.push({ unit: id, hex, steps });
      if (now.has(piece)) {
        if (hex !== was.hex) moves.push({ unit: id, from: was.hex, to: hex });
      } else if (steps > 0) {
        vanished.push(id);
        this.#sightings.set(id, { ...was, steps, turn: this.#turn });
      }
    }
    this.#inSight = now;
    this.#turn = turn;
    return { moves, losses, appeared, vanished };
  }

  /** For a side that has left the game. */
  forget(side: Seat): void {
    for (const [id, sighting] of this.#sightings) if (sighting.side === side) this.#sightings.delete(id);
  }

  #eyes(): (piece: Piece) => boolean {
    const { viewer } = this;
    if (viewer === 'referee' || !this.#forces.ground.rules.fog) return () => true;
    if (viewer === null) return () => false;
    const seen = sightOf(this.#forces, viewer);
    return ({ hex }) => seen[hex] === 1;
  }
}

export function byId(a: { readonly id: number }, b: { readonly id: number }): number {
  return a.id - b.id;
}
