import type { Seat } from '../../../core/contract.ts';
import { deepFreeze } from '../../../core/json.ts';
import type { Knowledge, Viewer } from './knowledge.ts';
import type { Report, Scene } from './scene.ts';

/** What the referee knows of a phase, apart from what anyone saw move. */
type Facts = Pick<Report, 'phase' | 'turn' | 'orders' | 'halts' | 'lapsed' | 'battles' | 'captures'>;

/** One viewer's reports: what it saw, and those of the facts that are its own. */
export class ReportWriter {
  readonly knowledge: Knowledge;
  readonly #viewer: Viewer;
  readonly #kept: number;
  #reports: readonly Report[] = deepFreeze([]);

  /** It keeps only the last `kept` reports. */
  constructor(knowledge: Knowledge, viewer: Viewer, kept: number) {
    this.knowledge = knowledge;
    this.#viewer = viewer;
    this.#kept = kept;
  }

  get picture(): Pick<Scene, 'units' | 'sightings' | 'reports'> {
    return { ...this.knowledge.picture, reports: this.#reports };
  }

  /** Call this once its `Knowledge` has ended the phase. `sideOf` knows the removed units too. */
  write(facts: Facts, sideOf: (unit: number) => Seat): void {
    const isOwn = (unit: number): boolean => this.#viewer === 'referee' || sideOf(unit) === this.#viewer;
    const own = <T extends { unit: number }>(items: readonly T[]): T[] =>
      items.filter(({ unit }) => isOwn(unit));
    const { before, rounds, combat, retreats, advances, arrivals } = this.knowledge.seen;
    const report: Report = {
      phase: facts.phase,
      turn: facts.turn,
      before,
      orders: own(facts.orders),
      rounds,
      halts: own(facts.halts),
      lapsed: own(facts.lapsed),
      battles: facts.battles.filter(({ attackers, defender }) => isOwn(attackers[0]!) || isOwn(defender)),
      combat,
      retreats,
      advances,
      captures: facts.captures,
      arrivals,
    };
    this.#reports = deepFreeze([...this.#reports, report].slice(-this.#kept));
  }
}
