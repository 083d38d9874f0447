import type { Outcome, Seat } from '../../../core/contract.ts';
import { deepFreeze } from '../../../core/json.ts';
import { hashOfKey } from '../../../kits/chance/secret-key.ts';
import { arrive, unitOf } from './arrivals.ts';
import { ReportWriter } from './reports.ts';
import { applyAdvances, applyLosses, applyRetreats, type Credit, rollBattles } from './combat.ts';
import { roll } from './dice.ts';
import { byId, Forces } from './forces.ts';
import { groundOf } from './ground.ts';
import { Knowledge, type Viewer } from './knowledge.ts';
import { march } from './movement.ts';
import { type Objective, type Placement, type Setup, shownSides, type Side } from './scenario.ts';
import type { Ending, Input, Report, Scene, Standing } from './scene.ts';
import { capturesOf, type Contender, heldBy, scoreOf, verdictOf } from './victory.ts';

const NOTHING_SENT: Scene['sent'] = deepFreeze({ revision: 0, orders: [] });

type Army = {
  readonly seat: Seat;
  readonly reportWriter: ReportWriter;
  sent: Scene['sent'];
  ready: boolean;
  out: boolean;
  /** Steps taken from its enemies. */
  taken: number;
};

/** The referee's state: one game, with all its secrets. */
export class War {
  readonly #setup: Setup;
  readonly #hash: string;
  readonly #sides: readonly Side[];
  readonly #forces: Forces;
  readonly #sideOf: ReadonlyMap<number, Seat>;
  readonly #armies: readonly Army[];
  readonly #spectator: ReportWriter;
  readonly #referee: ReportWriter;
  #objectives: readonly Objective[];
  #waiting: readonly Placement[];
  #turn = 1;
  #phase = 1;
  /** The sides whose orders this phase takes. */
  #movers: readonly Army[];
  #ending: Ending | null = null;

  constructor(setup: Setup) {
    const { scenario, key } = (this.#setup = deepFreeze(setup));
    const ground = groundOf(scenario);
    const placements = scenario.units.toSorted(byId);
    const present = placements.filter(({ turn = 1 }) => turn === 1).map((each) => unitOf(ground, each));
    const forces = (this.#forces = new Forces(ground, present));
    const kept = scenario.rules.order === 'alternating' ? scenario.sides.length : 1;
    this.#hash = hashOfKey(key);
    this.#sides = deepFreeze(shownSides(scenario));
    this.#sideOf = new Map(placements.map(({ id, side }) => [id, side]));
    this.#objectives = scenario.objectives;
    this.#waiting = placements.filter(({ turn = 1 }) => turn > 1);
    // Those from whom nothing is hidden all see the same.
    const allSeeing = new Knowledge(forces, 'referee');
    const reportWriterFor = (viewer: Viewer): ReportWriter => {
      const isFogged = scenario.rules.fog && viewer !== 'referee';
      return new ReportWriter(isFogged ? new Knowledge(forces, viewer) : allSeeing, viewer, kept);
    };
    this.#armies = scenario.sides.map((_, seat) => {
      return {
        seat,
        reportWriter: reportWriterFor(seat),
        sent: NOTHING_SENT,
        ready: false,
        out: false,
        taken: 0,
      };
    });
    this.#spectator = reportWriterFor(setup.lifted ? 'referee' : null);
    this.#referee = new ReportWriter(allSeeing, 'referee', Infinity);
    this.#movers = this.#firstMovers();
  }

  get outcome(): Outcome | undefined {
    if (!this.#ending) return undefined;
    const { winner } = this.#ending;
    const best = this.#contenders().filter(({ seat }) => winner === null || seat === winner);
    return {
      winners: winner === null ? [] : [winner],
      score: Math.max(0, ...best.map(({ score }) => score)),
    };
  }

  scene(seat: Seat | null): Scene {
    const { name, briefing, map, rules, turns, dates } = this.#setup.scenario;
    const sides = this.#sides;
    const own = seat === null ? undefined : this.#armies[seat];
    const knowsAll = this.#ending !== null || (!own && this.#setup.lifted === true);
    const { units, sightings, reports } = (
      this.#ending ? this.#referee : (own?.reportWriter ?? this.#spectator)
    ).picture;
    // With two sides, whatever the other has taken is the viewer's own loss.
    const knows = (army: Army): boolean =>
      knowsAll || army === own || (own !== undefined && sides.length === 2);
    return {
      game: this.#hash,
      seat,
      name,
      briefing,
      map,
      rules,
      sides,
      turns,
      dates,
      turn: this.#turn,
      phase: this.#phase,
      standings: this.#armies.map((army) => this.#standing(army, knows(army))),
      objectives: this.#objectives,
      clear: knowsAll || !rules.fog,
      units,
      sightings,
      reinforcements: this.#waiting.filter(({ side }) => knowsAll || side === seat),
      sent: own?.sent ?? NOTHING_SENT,
      reports,
      ending: this.#ending,
    };
  }

  apply(seat: Seat, input: Input): void {
    const army = this.#armies[seat]!;
    if (input.type === 'resign') this.#resign(army);
    else if (input.type === 'timeout') army.ready = true;
    else {
      army.sent = deepFreeze({ revision: input.revision, orders: input.orders });
      army.ready = input.ready;
    }
    if (!this.#ending && !this.#movers.some((each) => this.#isAwaited(each))) this.#resolve();
  }

  #resolve(): void {
    const { scenario, key } = this.#setup;
    const [forces, turn, phase] = [this.#forces, this.#turn, this.#phase];
    const [allSeeing, ...fogged] = this.#knowledges();
    const watch = (): void => {
      const changed = forces.takeChanges();
      const whole = allSeeing!.watch(changed, this.#turn);
      for (const knowledge of fogged) knowledge.watch(changed, this.#turn, whole);
    };
    const credit: Credit = (side, steps) => void (this.#armies[side]!.taken += steps);
    const orders = this.#movers.flatMap(({ sent }) => sent.orders).toSorted((a, b) => a.unit - b.unit);

    const halts = march(forces, orders, watch);
    const { fights, lapsed } = rollBattles(forces, orders, (side, hex) =>
      roll(key, turn, scenario.sides[side]!.id, hex, scenario.rules.combat.results.length),
    );
    applyLosses(forces, fights, credit);
    watch();
    applyRetreats(forces, fights, credit);
    watch();
    applyAdvances(forces, fights, scenario.objectives);
    watch();
    const captures = this.#moveOn();
    watch();

    const facts = {
      phase,
      turn,
      orders,
      halts,
      lapsed,
      battles: fights.map(({ battle }) => battle),
      captures,
    };
    for (const knowledge of this.#knowledges()) knowledge.endPhase();
    for (const reportWriter of this.#reportWriters())
      reportWriter.write(facts, (unit) => this.#sideOf.get(unit)!);
  }

  /** Passes to the next side or turn, or ends the game. */
  #moveOn(): Report['captures'] {
    const present = new Set([...this.#forces.pieces.values(), ...this.#waiting].map(({ side }) => side));
    for (const army of this.#armies)
      Object.assign(army, { sent: NOTHING_SENT, ready: false, out: !present.has(army.seat) });
    const next = this.#armies.find(({ seat, out }) => !out && seat > this.#movers.at(-1)!.seat);
    const captures = next ? [] : this.#capture();
    this.#judge(next ? undefined : this.#turn);
    if (this.#ending) return captures;

    this.#phase++;
    this.#movers = next ? [next] : this.#firstMovers();
    if (!next) this.#waiting = arrive(this.#forces, this.#waiting, ++this.#turn);
    return captures;
  }

  #capture(): Report['captures'] {
    const captures = capturesOf(this.#forces, this.#objectives);
    const owners = new Map(captures.map(({ hex, to }) => [hex, to]));
    this.#objectives = deepFreeze(
      this.#objectives.map((each) =>
        owners.has(each.hex) ? { ...each, owner: owners.get(each.hex)! } : each,
      ),
    );
    return captures;
  }

  /** If that ends the game, its units stay on the map to be looked at. */
  #resign(army: Army): void {
    Object.assign(army, { sent: NOTHING_SENT, ready: false, out: true });
    this.#judge();
    if (this.#ending) return;
    this.#waiting = this.#waiting.filter(({ side }) => side !== army.seat);
    for (const piece of this.#forces.pieces.values())
      if (piece.side === army.seat) this.#forces.weaken(piece, Infinity);
    const changed = this.#forces.takeChanges();
    for (const knowledge of this.#knowledges()) knowledge.dismiss(army.seat, changed, this.#turn);
  }

  #judge(finished?: number): void {
    const verdict = verdictOf(this.#setup.scenario, this.#contenders(), finished);
    if (verdict) this.#ending = deepFreeze({ ...verdict, key: this.#setup.key });
  }

  #contenders(): Contender[] {
    return this.#armies
      .filter(({ out }) => !out)
      .map(({ seat, taken }) => {
        const held = heldBy(this.#objectives, seat);
        return { seat, held, score: scoreOf(this.#setup.scenario, seat, held, taken) };
      });
  }

  #standing(army: Army, known: boolean): Standing {
    const { seat, ready, out, taken } = army;
    const held = heldBy(this.#objectives, seat);
    const score = known ? scoreOf(this.#setup.scenario, seat, held, taken) : null;
    return { awaited: this.#isAwaited(army), ready, out, held, taken: known ? taken : null, score };
  }

  #isAwaited(army: Army): boolean {
    return !this.#ending && !army.out && !army.ready && this.#movers.includes(army);
  }

  #firstMovers(): Army[] {
    const standing = this.#armies.filter(({ out }) => !out);
    return this.#setup.scenario.rules.order === 'alternating' ? standing.slice(0, 1) : standing;
  }

  #reportWriters(): ReportWriter[] {
    return [...this.#armies.map(({ reportWriter }) => reportWriter), this.#spectator, this.#referee];
  }

  /** The referee's comes first. */
  #knowledges(): Knowledge[] {
    return [...new Set([this.#referee, ...this.#reportWriters()].map(({ knowledge }) => knowledge))];
  }
}
