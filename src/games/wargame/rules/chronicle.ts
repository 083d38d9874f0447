import type { Seat } from '../../../core/contract.ts';
import { Lookout, type Viewer } from './fog.ts';
import type { Forces, Piece } from './forces.ts';
import { frozen } from './frozen.ts';
import type { Change, Report, Scene } from './scene.ts';

/** What the referee knows of a phase, apart from what anyone saw move. */
export type Facts = Pick<Report, 'phase' | 'turn' | 'orders' | 'halts' | 'lapsed' | 'battles' | 'captures'>;

type Picture = Pick<Scene, 'units' | 'sightings' | 'reports'>;

/** Follows the game for one viewer, and writes its reports. */
export class Chronicle {
  readonly #lookout: Lookout;
  readonly #kept: number;
  #picture: Picture;
  #changes: Change[] = [];

  /** It keeps only the last `kept` reports. */
  constructor(forces: Forces, viewer: Viewer, kept: number) {
    this.#lookout = new Lookout(forces, viewer);
    this.#kept = kept;
    this.#picture = this.#draw([]);
  }

  get picture(): Picture {
    return this.#picture;
  }

  /** Call this after each round of movement, and then after losses, retreats, advances and arrivals. */
  watch(changed: readonly Piece[], turn: number): void {
    this.#changes.push(this.#lookout.look(changed, turn));
  }

  /** Ends the phase. `sideOf` knows the removed units too. */
  write(facts: Facts, sideOf: (unit: number) => Seat): void {
    const { viewer } = this.#lookout;
    const isOwn = (unit: number): boolean => viewer === 'referee' || sideOf(unit) === viewer;
    const own = <T extends { unit: number }>(items: readonly T[]): T[] =>
      items.filter(({ unit }) => isOwn(unit));
    const [combat, retreats, advances, arrivals] = this.#changes.splice(-4);
    const report: Report = {
      phase: facts.phase,
      turn: facts.turn,
      before: this.#picture.units,
      orders: own(facts.orders),
      // Even the number of rounds would tell how far an unseen enemy had marched.
      rounds: this.#changes.filter((change) => Object.values(change).some((list) => list.length > 0)),
      halts: own(facts.halts),
      lapsed: own(facts.lapsed),
      battles: facts.battles.filter(({ attackers, defender }) => isOwn(attackers[0]!) || isOwn(defender)),
      combat: combat!,
      retreats: retreats!,
      advances: advances!,
      captures: facts.captures,
      arrivals: arrivals!,
    };
    this.#changes = [];
    this.#picture = this.#draw([...this.#picture.reports, report].slice(-this.#kept));
  }

  /** A side's units have been taken off the map between phases. */
  dismiss(side: Seat, changed: readonly Piece[], turn: number): void {
    this.#lookout.look(changed, turn);
    this.#lookout.forget(side);
    this.#picture = this.#draw(this.#picture.reports);
  }

  #draw(reports: readonly Report[]): Picture {
    return frozen({ units: this.#lookout.units, sightings: this.#lookout.sightings, reports });
  }
}
