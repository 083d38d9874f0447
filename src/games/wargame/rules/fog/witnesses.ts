// All who watch a game: each side, a spectator, and the referee, whose account is shown at the end.
import type { Seat } from '../../../../core/contract.ts';
import { type Forces, forcesOf } from '../board/forces.ts';
import { Knowledge, type Stage, type Viewer } from './knowledge.ts';
import { phasesOf } from '../phases.ts';
import { type Facts, ReportWriter } from './reports.ts';
import type { Scenario, Setup } from '../scenario.ts';

export class Witnesses {
  readonly referee: ReportWriter;
  readonly spectator: ReportWriter;
  /** By seat. */
  readonly sides: readonly ReportWriter[];
  readonly #forces: Forces;
  readonly #scenario: Scenario;
  readonly #sideOf: ReadonlyMap<number, Seat>;
  /** The referee's comes first. */
  readonly #knowledges: readonly Knowledge[];

  constructor({ scenario, lifted }: Setup, forces: Forces) {
    const kept = phasesOf(scenario).length;
    // Those from whom nothing is hidden all see the same.
    const allSeeing = new Knowledge(forces, 'referee');
    const writerFor = (viewer: Viewer): ReportWriter => {
      const isFogged = scenario.rules.fog && viewer !== 'referee';
      return new ReportWriter(isFogged ? new Knowledge(forces, viewer) : allSeeing, viewer, kept);
    };
    this.referee = new ReportWriter(allSeeing, 'referee', Infinity);
    this.sides = scenario.sides.map((_, seat) => writerFor(seat));
    this.spectator = writerFor(lifted ? 'referee' : null);
    this.#forces = forces;
    this.#scenario = scenario;
    this.#sideOf = new Map(scenario.units.map(({ id, side }) => [id, side]));
    this.#knowledges = [...new Set(this.#writers().map(({ knowledge }) => knowledge))];
  }

  /** The forces in the side's scene. */
  seenBy(side: Seat): Forces {
    const { map, rules } = this.#scenario;
    return forcesOf({ map, rules, units: this.sides[side]!.knowledge.picture.units });
  }

  /** Shows everyone what has changed since they last looked. */
  watch(stage: Stage, turn: number): void {
    const changed = this.#forces.takeChanges();
    const [allSeeing, ...fogged] = this.#knowledges;
    const whole = allSeeing!.watch(stage, changed, turn);
    for (const knowledge of fogged) knowledge.watch(stage, changed, turn, whole);
  }

  report(facts: Facts): void {
    for (const knowledge of this.#knowledges) knowledge.endPhase();
    for (const writer of this.#writers()) writer.write(facts, (unit) => this.#sideOf.get(unit)!);
  }

  /** A side's units have been taken off the map between reports. */
  dismiss(side: Seat, turn: number): void {
    const changed = this.#forces.takeChanges();
    for (const knowledge of this.#knowledges) knowledge.dismiss(side, changed, turn);
  }

  #writers(): ReportWriter[] {
    return [this.referee, ...this.sides, this.spectator];
  }
}
