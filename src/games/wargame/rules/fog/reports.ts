import type { Seat } from '../../../../core/contract.ts';
import { deepFreeze } from '../../../../core/json.ts';
import type { Fight } from '../combat/battles.ts';
import { totalOf } from '../combat/odds.ts';
import type { Knowledge, Viewer } from './knowledge.ts';
import type { Battle, Report, Scene } from '../scene.ts';

/** What the referee knows of a phase, apart from what anyone saw move. */
export type Facts = Pick<
  Report,
  'phase' | 'turn' | 'step' | 'continues' | 'orders' | 'halts' | 'lapsed' | 'captures'
> & {
  readonly fights: readonly Fight[];
};

/** One viewer's reports: what it saw, and those of the facts that are its own. */
export class ReportWriter {
  readonly knowledge: Knowledge;
  readonly #viewer: Viewer;
  readonly #kept: number;
  #reports: readonly Report[] = deepFreeze([]);

  /** It keeps the reports of only the last `kept` phases. */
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
      ...(facts.step !== undefined && { step: facts.step }),
      ...(facts.continues && { continues: true }),
      before: facts.continues ? [] : before,
      orders: own(facts.orders),
      rounds,
      halts: own(facts.halts),
      lapsed: own(facts.lapsed),
      battles: facts.fights.flatMap(({ battle, unseen }) =>
        isOwn(battle.attackers[0]!) ? [battle] : isOwn(battle.defender) ? [without(battle, unseen)] : [],
      ),
      combat,
      retreats,
      advances,
      captures: facts.captures,
      arrivals,
    };
    const reports = [...this.#reports, report];
    const first = reports.filter(({ continues }) => !continues).slice(-this.#kept)[0]!;
    this.#reports = deepFreeze(reports.slice(reports.indexOf(first)));
  }
}

/** The defender feels the fire of guns that it cannot see, and learns no more of them. */
function without(battle: Battle, unseen: readonly number[]): Battle {
  const { sums } = battle;
  if (unseen.length === 0 || !sums) return battle;
  const hidden = sums.attackers.filter(({ unit }) => unseen.includes(unit!));
  const fire = { unit: null, strength: totalOf(hidden) / 100, factors: [], afar: true } as const;
  return {
    ...battle,
    attackers: battle.attackers.filter((unit) => !unseen.includes(unit)),
    sums: { ...sums, attackers: [...sums.attackers.filter((share) => !hidden.includes(share)), fire] },
  };
}
