import type { Seat } from '../../../../core/contract.ts';
import { deepFreeze } from '../../../../core/json.ts';
import { eachSeenFrom } from './sight.ts';
import { byId, type Forces, type Piece } from '../board/forces.ts';
import type { Change, Report, Scene, Sighting, Unit } from '../scene.ts';

/** Whose eyes: a side's, a spectator's, or the referee's, which miss nothing. */
export type Viewer = Seat | null | 'referee';

/** What was seen to happen in a phase. */
type Seen = Pick<Report, 'before' | 'rounds' | 'combat' | 'retreats' | 'advances' | 'arrivals'>;

/** The moments of a phase at which a viewer looks. There are many rounds, and one of each of the others. */
export type Stage = Exclude<keyof Seen, 'before'>;

/** A piece as it was last seen. */
type Memory = {
  unit: Unit;
  /** It may have been seen to lose a step as it went out of sight. */
  steps: number;
  /** The turn in which it went out of sight, or 0 while it is in sight. */
  lost: number;
  /** Made only when a scene needs it, since a unit can come and go in every round. */
  sighting: Sighting | undefined;
};

const NONE: readonly never[] = deepFreeze([]);
const NO_CHANGE: Change = deepFreeze({ moves: NONE, losses: NONE, appeared: NONE, vanished: NONE });

/** What one viewer has seen. Scenes and reports are built from this alone, so they hold nothing else. */
export class Knowledge {
  readonly #viewer: Viewer;
  readonly #forces: Forces;
  /** By hex, how many of the viewer's units see it. Undefined if nothing is hidden. */
  readonly #watchers: Uint16Array | undefined;
  /** Where each of those units was counted. */
  readonly #posts = new Map<Piece, number | undefined>();
  readonly #memories = new Map<Piece, Memory>();
  /** The turn of the last look. */
  #turn = 1;
  #rounds: Change[] = [];
  #stages: Partial<Record<Stage, Change>> = {};
  #picture: Pick<Scene, 'units' | 'sightings'>;
  #seen: Seen | undefined;

  constructor(forces: Forces, viewer: Viewer) {
    this.#forces = forces;
    this.#viewer = viewer;
    if (viewer !== 'referee') this.#watchers = new Uint16Array(forces.ground.size);
    this.#look([...forces.pieces.values()].toSorted(byId), 1);
    this.#picture = this.#draw();
  }

  /** As things stood between phases. */
  get picture(): Pick<Scene, 'units' | 'sightings'> {
    return this.#picture;
  }

  /** In the phase that has just ended. */
  get seen(): Seen {
    return this.#seen!;
  }

  /**
   * Call this after each round of movement, and then after losses, retreats, advances and arrivals. `whole` is what
   * the referee saw of that. Where the viewer saw just the same, the two share it: a phase can have 50,000 rounds.
   */
  watch(stage: Stage, changed: readonly Piece[], turn: number, whole?: Change): Change {
    const seen = this.#look(changed, turn);
    const isWhole = whole && seen.moves.length === sizeOf(seen) && seen.moves.length === sizeOf(whole);
    const change = sizeOf(seen) === 0 ? NO_CHANGE : isWhole ? whole : frozenChange(seen);
    // Even the number of rounds would tell how far an unseen enemy had marched.
    if (stage !== 'rounds') this.#stages[stage] = change;
    else if (change !== NO_CHANGE) this.#rounds.push(change);
    return change;
  }

  /** Or the part of one that comes before a choice. */
  endPhase(): void {
    const {
      combat = NO_CHANGE,
      retreats = NO_CHANGE,
      advances = NO_CHANGE,
      arrivals = NO_CHANGE,
    } = this.#stages;
    const rounds = Object.freeze(this.#rounds);
    this.#seen = { before: this.#picture.units, rounds, combat, retreats, advances, arrivals };
    [this.#rounds, this.#stages] = [[], {}];
    this.#picture = this.#draw();
  }

  /** As of the last look. */
  sees(hex: number): boolean {
    return this.#watchers?.[hex] !== 0;
  }

  /** A side's units have been taken off the map between phases. */
  dismiss(side: Seat, changed: readonly Piece[], turn: number): void {
    this.#look(changed, turn);
    for (const piece of this.#memories.keys()) if (piece.side === side) this.#memories.delete(piece);
    this.#picture = this.#draw();
  }

  /** Is told which pieces have changed since the last look, by id, and returns what the viewer saw of that. */
  #look(changed: readonly Piece[], turn: number): Change {
    let moves: Change['moves'][number][] | undefined;
    let losses: Change['losses'][number][] | undefined;
    let appeared: Unit[] | undefined;
    let vanished: number[] | undefined;
    for (const piece of this.#recount(changed)) {
      const { unit } = piece;
      const { id, hex, steps } = unit;
      const memory = this.#memories.get(piece);
      const isVisible = steps > 0 && !piece.exited && this.sees(piece.hex);
      if (memory?.lost === 0) {
        // No unit moves and loses a step at one moment, so this loss happened in sight.
        if (steps < memory.steps) (losses ??= []).push({ unit: id, hex, steps });
        else if (steps > memory.steps && isVisible) (appeared ??= []).push(unit);
        memory.steps = steps;
        if (isVisible) {
          const from = memory.unit.hex;
          if (hex !== from) (moves ??= []).push({ unit: id, from, to: hex });
          memory.unit = unit;
        } else if (steps > 0) {
          (vanished ??= []).push(id);
          memory.lost = this.#turn;
          if (piece.exited) this.#memories.delete(piece);
        } else this.#memories.delete(piece);
      } else if (isVisible) {
        (appeared ??= []).push(unit);
        this.#memories.set(piece, { unit, steps, lost: 0, sighting: undefined });
      }
    }
    this.#turn = turn;
    return {
      moves: moves ?? NONE,
      losses: losses ?? NONE,
      appeared: appeared ?? NONE,
      vanished: vanished ?? NONE,
    };
  }

  /**
   * Moves the viewer's eyes, and returns every piece that it may now see differently, some perhaps twice.
   * They come by id, so that their order tells nothing about unseen units.
   */
  #recount(changed: readonly Piece[]): readonly Piece[] {
    if (!this.#watchers) return changed;
    const affected: Piece[] = [];
    for (const piece of changed) {
      if (piece.side !== this.#viewer) continue;
      const [before, now] = [
        this.#posts.get(piece),
        piece.unit.steps > 0 && !piece.exited ? piece.hex : undefined,
      ];
      if (now === before) continue;
      if (now !== undefined) this.#count(piece, now, 1, affected);
      if (before !== undefined) this.#count(piece, before, -1, affected);
      this.#posts.set(piece, now);
    }
    return affected.length === 0 ? changed : changed.concat(affected).toSorted(byId);
  }

  #count({ kind }: Piece, post: number, by: number, affected: Piece[]): void {
    const { ground, at } = this.#forces;
    const watchers = this.#watchers!;
    eachSeenFrom(ground, post, kind.sight, (hex) => {
      const flips = watchers[hex] === 0 || watchers[hex]! + by === 0;
      watchers[hex]! += by;
      if (flips) for (let piece = at[hex]; piece; piece = piece.under) affected.push(piece);
    });
  }

  #draw(): Pick<Scene, 'units' | 'sightings'> {
    const units: Unit[] = [];
    const sightings: Sighting[] = [];
    for (const memory of this.#memories.values()) {
      const { unit, steps, lost } = memory;
      if (lost === 0) units.push(unit);
      else sightings.push((memory.sighting ??= Object.freeze({ ...unit, steps, turn: lost })));
    }
    return { units: Object.freeze(units.toSorted(byId)), sightings: Object.freeze(sightings.toSorted(byId)) };
  }
}

function sizeOf({ moves, losses, appeared, vanished }: Change): number {
  return moves.length + losses.length + appeared.length + vanished.length;
}

/** The same as `deepFreeze`, which has to ask what each part is, and is several times slower. */
function frozenChange(change: Change): Change {
  const { moves, losses, appeared, vanished } = change;
  for (const move of moves) Object.freeze(move);
  for (const loss of losses) Object.freeze(loss);
  for (const list of [moves, losses, appeared, vanished]) if (list !== NONE) Object.freeze(list);
  return Object.freeze(change);
}
