// The course of a game between phases: whose phase comes next, arrivals, objectives, scores and the end.
import type { Seat } from '../../../../core/contract.ts';
import { deepFreeze } from '../../../../core/json.ts';
import { arrive, unitFrom } from '../movement/arrivals.ts';
import { exitAt } from '../movement/exits.ts';
import { byId, Forces, type Piece } from '../board/forces.ts';
import { groundOf } from '../board/ground.ts';
import { isIdle } from './idleness.ts';
import type { Phase } from '../mechanics.ts';
import { isFor, isInTurn, phasesOf } from '../phases.ts';
import { replacementsOf } from '../armies/replacements.ts';
import type { Objective, Placement, Scenario } from '../scenario.ts';
import type { Ending, Report, Scene } from '../scene.ts';
import {
  breakingPoint,
  capturesOf,
  type Contender,
  type Deeds,
  heldBy,
  scoreOf,
  verdictOf,
} from './victory.ts';

type Army = Deeds & { readonly seat: Seat; out: boolean };

export class Campaign {
  readonly forces: Forces;
  readonly armies: readonly Army[];
  objectives: readonly Objective[];
  /** Reinforcements that have yet to arrive. */
  waiting: readonly Placement[];
  turn = 1;
  /** The place of this phase in the turn's list. */
  step: number;
  verdict: Omit<Ending, 'key'> | undefined;
  readonly #scenario: Scenario;
  readonly #phases: readonly Phase[];
  /** Those that came onto the map as this turn began. */
  #arrived: readonly Placement[];

  constructor(scenario: Scenario) {
    const ground = groundOf(scenario);
    const placements = scenario.units.toSorted(byId);
    this.#scenario = scenario;
    this.#phases = phasesOf(scenario);
    this.#arrived = placements.filter(({ turn = 1 }) => turn === 1);
    this.forces = new Forces(
      ground,
      this.#arrived.map((each) => unitFrom(ground, each)),
    );
    this.armies = scenario.sides.map((_, seat) => ({
      seat,
      out: false,
      taken: 0,
      lost: 0,
      earned: 0,
      exits: [],
    }));
    this.objectives = scenario.objectives;
    this.waiting = placements.filter(({ turn = 1 }) => turn > 1);
    this.step = this.#phases.findIndex((phase) => isInTurn(phase, 1));
  }

  get phase(): Phase {
    return this.#phases[this.step]!;
  }

  /** What a side may place in this phase, and what it could bring back. Most scenarios have neither. */
  reservesOf(side: Seat): Pick<Scene, 'deployable' | 'fallen'> {
    const deployable = (): NonNullable<Scene['deployable']> =>
      this.#arrived.flatMap(({ id, area, side: owner }) =>
        owner === side && area !== undefined && this.forces.pieces.has(id) ? [{ unit: id, area }] : [],
      );
    const fallen = (): Piece[] =>
      [...this.forces.fallen.values()].filter((piece) => piece.side === side).toSorted(byId);
    return {
      ...(this.phase.activity === 'deploy' && { deployable: deployable() }),
      ...(replacementsOf(this.#scenario.rules, side, this.turn).area !== undefined && {
        fallen: fallen().map(({ unit }) => unit),
      }),
    };
  }

  credit(by: Seat, of: Seat, steps: number): void {
    this.armies[by]!.taken += steps;
    this.armies[of]!.lost += steps;
  }

  noteExits(pieces: readonly Piece[]): void {
    for (const { exited, side, hex } of pieces)
      if (exited) this.armies[side]!.exits.push(exitAt(this.forces.ground, side, hex)!);
  }

  /** Passes to the next phase that takes orders, or ends the game. Armies that have `broken` are still on the map. */
  moveOn(): { captures: Report['captures']; broken: Seat[] } {
    const present = new Set([...this.forces.pieces.values(), ...this.waiting].map(({ side }) => side));
    const broken = this.#breaking();
    for (const army of this.armies)
      army.out ||= broken.includes(army) || !(present.has(army.seat) || army.exits.length > 0);

    const captures: Report['captures'][number][] = [];
    for (let after = this.step; ;) {
      const next = this.#phases.findIndex((phase, step) => step > after && this.#isHeld(phase));
      if (next < 0) captures.push(...this.#capture());
      this.verdict = verdictOf(this.#scenario, this.contenders(), next < 0 ? this.turn : undefined);
      if (this.verdict) break;
      after = next;
      if (next < 0) this.#beginTurn();
      else {
        this.step = next;
        if (this.phase.activity === 'score') captures.push(...this.#score());
        else if (!this.#isSkipped()) break;
      }
    }
    if (broken.length > 0 && this.verdict?.reason === 'last-side')
      this.verdict = { ...this.verdict, reason: 'broken' };
    return { captures, broken: broken.map(({ seat }) => seat) };
  }

  resign(side: Seat): void {
    this.armies[side]!.out = true;
    this.verdict = verdictOf(this.#scenario, this.contenders());
  }

  /** Takes a side that is out off the map. */
  disband(side: Seat): void {
    this.waiting = this.waiting.filter((placement) => placement.side !== side);
    for (const piece of this.forces.pieces.values())
      if (piece.side === side) this.forces.weaken(piece, Infinity);
  }

  contender(seat: Seat): Contender {
    const [army, held] = [this.armies[seat]!, heldBy(this.objectives, seat)];
    return { seat, held, score: scoreOf(this.#scenario, seat, held, army), exits: army.exits };
  }

  contenders(): Contender[] {
    return this.armies.filter(({ out }) => !out).map(({ seat }) => this.contender(seat));
  }

  /** If all would break at once, the one with the most points holds on. */
  #breaking(): Army[] {
    const standing = this.armies.filter(({ out }) => !out);
    const spent = standing.filter(
      ({ seat, lost }) => lost >= (breakingPoint(this.#scenario.rules, seat) ?? Infinity),
    );
    if (spent.length < standing.length) return spent;
    const pointsOf = ({ seat }: Army): number => this.contender(seat).score;
    return spent.filter((army) => spent.some((other) => other !== army && pointsOf(other) >= pointsOf(army)));
  }

  #isHeld(phase: Phase): boolean {
    return isInTurn(phase, this.turn) && (phase.side === null || !this.armies[phase.side]!.out);
  }

  #sidesOfPhase(): Army[] {
    return this.armies.filter(({ seat, out }) => !out && isFor(this.phase, seat));
  }

  /** A scenario's own phase is skipped if nobody could act in it. In fog that would tell the others something. */
  #isSkipped(): boolean {
    const { map, rules } = this.#scenario;
    if (!rules.phases || rules.fog) return false;
    const units = Array.from(this.forces.pieces.values(), ({ unit }) => unit);
    return this.#sidesOfPhase().every(({ seat }) =>
      isIdle({ map, rules, units, turn: this.turn, ...this.reservesOf(seat) }, seat, this.phase),
    );
  }

  #beginTurn(): void {
    const due = this.waiting;
    this.waiting = arrive(this.forces, due, ++this.turn);
    this.#arrived = due.filter(({ id }) => this.forces.pieces.has(id));
  }

  #score(): Report['captures'] {
    const captures = this.#capture();
    for (const army of this.#sidesOfPhase()) army.earned += heldBy(this.objectives, army.seat);
    return captures;
  }

  #capture(): Report['captures'] {
    const captures = capturesOf(this.forces, this.objectives);
    const owners = new Map(captures.map(({ hex, to }) => [hex, to]));
    this.objectives = deepFreeze(
      this.objectives.map((each) =>
        owners.has(each.hex) ? { ...each, owner: owners.get(each.hex)! } : each,
      ),
    );
    return captures;
  }
}
