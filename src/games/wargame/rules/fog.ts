import type { Seat } from '../../../core/contract.ts';
import type { Forces, Piece } from './forces.ts';
import type { Ground } from './ground.ts';
import type { Change, Sighting, Unit } from './scene.ts';

function eachSeenFrom(ground: Ground, post: number, sight: number, visit: (hex: number) => void): void {
  ground.eachWithin(post, sight, (hex) => {
    if (!ground.hides[hex] || ground.distance(hex, post) <= 1) visit(hex);
  });
}

/** By hex: 1 where the side would see an enemy. */
export function sightOf({ ground, pieces }: Forces, side: Seat): Uint8Array {
  const seen = new Uint8Array(ground.size);
  for (const piece of pieces.values())
    if (piece.side === side) eachSeenFrom(ground, piece.hex, piece.kind.sight, (hex) => void (seen[hex] = 1));
  return seen;
}

/** Whose eyes: a side's, a spectator's, or the referee's, which miss nothing. */
export type Viewer = Seat | null | 'referee';

/** What one viewer has seen. Scenes and reports are built from this alone, so they hold nothing else. */
export class Lookout {
  readonly viewer: Viewer;
  readonly #forces: Forces;
  /** By hex, how many of the viewer's units see it. Undefined if nothing is hidden. */
  readonly #watchers: Uint16Array | undefined;
  /** Where each of those units was counted. */
  readonly #posts = new Map<Piece, number>();
  /** Each piece in sight, as it was at the last look. */
  readonly #inSight = new Map<Piece, Unit>();
  readonly #sightings = new Map<number, Sighting>();
  /** The turn of the last look. */
  #turn = 1;

  constructor(forces: Forces, viewer: Viewer) {
    this.#forces = forces;
    this.viewer = viewer;
    if (viewer !== 'referee' && forces.ground.rules.fog) this.#watchers = new Uint16Array(forces.ground.size);
    this.look([...forces.pieces.values()], 1);
  }

  get units(): Unit[] {
    return [...this.#inSight.values()].toSorted(byId);
  }

  get sightings(): Sighting[] {
    return [...this.#sightings.values()].toSorted(byId);
  }

  /** Is told which pieces have changed since the last look, and returns what the viewer saw of that. */
  look(changed: readonly Piece[], turn: number): Change {
    const moves: Change['moves'][number][] = [];
    const losses: Change['losses'][number][] = [];
    const appeared: Unit[] = [];
    const vanished: number[] = [];
    // By id, so that the order tells nothing about unseen units.
    for (const piece of [...this.#recount(changed)].toSorted(byId)) {
      const { id, hex, steps } = piece.unit;
      const was = this.#inSight.get(piece);
      // No unit moves and loses a step at one moment, so this loss happened in sight.
      if (was && steps < was.steps) losses.push({ unit: id, hex, steps });
      if (steps > 0 && this.#watchers?.[piece.hex] !== 0) {
        if (!was) appeared.push(piece.unit);
        else if (hex !== was.hex) moves.push({ unit: id, from: was.hex, to: hex });
        this.#inSight.set(piece, piece.unit);
        this.#sightings.delete(id);
      } else if (was && this.#inSight.delete(piece) && steps > 0) {
        vanished.push(id);
        this.#sightings.set(id, { ...was, steps, turn: this.#turn });
      }
    }
    this.#turn = turn;
    return { moves, losses, appeared, vanished };
  }

  /** For a side that has left the game. */
  forget(side: Seat): void {
    for (const [id, sighting] of this.#sightings) if (sighting.side === side) this.#sightings.delete(id);
  }

  /** Moves the viewer's eyes, and returns every piece that it may now see differently. */
  #recount(changed: readonly Piece[]): Set<Piece> {
    const { ground, at } = this.#forces;
    const watchers = this.#watchers;
    const affected = new Set(changed);
    if (!watchers) return affected;
    const count = ({ kind }: Piece, post: number, by: number): void =>
      eachSeenFrom(ground, post, kind.sight, (hex) => {
        const flips = watchers[hex] === 0 || watchers[hex]! + by === 0;
        watchers[hex]! += by;
        if (flips && at[hex]) affected.add(at[hex]);
      });
    for (const piece of changed) {
      if (piece.side !== this.viewer) continue;
      const post = this.#posts.get(piece);
      if (piece.unit.steps > 0) count(piece, piece.hex, 1);
      if (post !== undefined) count(piece, post, -1);
      this.#posts.set(piece, piece.hex);
    }
    return affected;
  }
}

export function byId(a: { readonly id: number }, b: { readonly id: number }): number {
  return a.id - b.id;
}
