import type { Outcome, Seat } from '../../../../core/contract.ts';
import { deepFreeze } from '../../../../core/json.ts';
import { hashOfKey } from '../../../../kits/chance/secret-key.ts';
import { Campaign } from './campaign.ts';
import { aftermathOf, carryOut, type Doings, NO_DOINGS, type PhaseContext } from './carrying-out.ts';
import { type Asking, type Question, USUAL_ORDERS } from '../combat/choices.ts';
import { hasChoices, isFor } from '../phases.ts';
import { type Setup, shownSides, type Side } from '../scenario.ts';
import type { Choice, Input, Option, Report, Scene, Standing, StandingOrders } from '../scene.ts';
import { breakingPoint } from './victory.ts';
import { Witnesses } from '../fog/witnesses.ts';

const NOTHING_SENT: Scene['sent'] = deepFreeze({ revision: 0, orders: [] });
const STAGES = { loss: 'combat', retreat: 'retreats', advance: 'advances' } as const;

/** What a side has told the referee. */
type SideInputs = { sent: Scene['sent']; ready: boolean; standing: StandingOrders };

/** A phase that is being carried out. `doings` are those that no report has told yet. */
type Underway = { readonly rest: Asking; doings: Doings; continues: boolean };

/** The referee's state: one game, with all its secrets. It takes the sides' inputs, and gives each its scene. */
export class War {
  readonly #setup: Setup;
  readonly #hash: string;
  readonly #sides: readonly Side[];
  readonly #campaign: Campaign;
  readonly #witnesses: Witnesses;
  readonly #inputs: readonly SideInputs[];
  /** Counts each time that orders or a choice are due. */
  #phase = 1;
  #underway: Underway | undefined;
  #question: Question | undefined;

  constructor(setup: Setup) {
    const { scenario, key } = (this.#setup = deepFreeze(setup));
    this.#hash = hashOfKey(key);
    this.#sides = deepFreeze(shownSides(scenario));
    this.#campaign = new Campaign(scenario);
    this.#witnesses = new Witnesses(setup, this.#campaign.forces);
    this.#inputs = scenario.sides.map(() => ({ sent: NOTHING_SENT, ready: false, standing: USUAL_ORDERS }));
  }

  get outcome(): Outcome | undefined {
    const { verdict } = this.#campaign;
    if (!verdict) return undefined;
    const best = this.#campaign.contenders().filter(({ seat }) => (verdict.winner ?? seat) === seat);
    return {
      winners: verdict.winner === null ? [] : [verdict.winner],
      score: Math.max(0, ...best.map(({ score }) => score)),
    };
  }

  scene(seat: Seat | null): Scene {
    const { name, briefing, map, rules, turns, dates } = this.#setup.scenario;
    const { verdict, turn, step, objectives, waiting } = this.#campaign;
    const { referee, spectator, sides } = this.#witnesses;
    const given = seat === null ? undefined : this.#inputs[seat];
    const knowsAll = verdict !== undefined || (!given && this.#setup.lifted === true);
    const { units, sightings, reports } = (verdict ? referee : given ? sides[seat!]! : spectator).picture;
    return {
      game: this.#hash,
      seat,
      name,
      briefing,
      map,
      rules,
      sides: this.#sides,
      turns,
      dates,
      turn,
      phase: this.#phase,
      ...(rules.phases && { step }),
      ...(this.#question &&
        !verdict && { choice: this.#choiceFor(seat, this.#question, knowsAll || !rules.fog) }),
      ...(given && hasChoices(rules) && { standing: given.standing }),
      ...(given && this.#campaign.reservesOf(seat!)),
      standings: this.#inputs.map((_, side) => this.#standingOf(side, given && seat!, knowsAll)),
      objectives,
      clear: knowsAll || !rules.fog,
      units,
      sightings,
      reinforcements: waiting.filter(({ side }) => knowsAll || side === seat),
      sent: given?.sent ?? NOTHING_SENT,
      reports,
      ending: verdict ? { ...verdict, key: this.#setup.key } : null,
    };
  }

  apply(seat: Seat, input: Input): void {
    const given = this.#inputs[seat]!;
    let answer: Option | undefined;
    if (input.type === 'resign') this.#resign(seat);
    else if (input.type === 'answer') answer = input;
    else if (input.type === 'timeout') given.ready = !this.#question;
    else if (input.type === 'standing') {
      const { type: _type, ...standing } = input;
      given.standing = deepFreeze(standing);
    } else {
      given.sent = deepFreeze({ revision: input.revision, orders: input.orders });
      given.ready = input.ready;
    }
    if (this.#campaign.verdict) return;
    const question = this.#question;
    if (!question) {
      if (!this.#inputs.some((_, side) => this.#isAwaited(side))) this.#begin();
    } else if (
      answer ||
      input.type === 'timeout' ||
      !this.#asks(question) ||
      this.#optionsOf(question).length === 0
    ) {
      this.#phase++;
      this.#goOn(answer);
    }
  }

  #begin(): void {
    const campaign = this.#campaign;
    const context: PhaseContext = {
      setup: this.#setup,
      forces: campaign.forces,
      phase: campaign.phase,
      turn: campaign.turn,
      ...(this.#setup.scenario.rules.phases && { step: campaign.step }),
      witnesses: this.#witnesses,
      ordersOf: (side) => this.#inputs[side]!.standing,
      credit: (by, of, steps) => campaign.credit(by, of, steps),
    };
    const orders = this.#inputs.flatMap(({ sent }) => sent.orders).toSorted((a, b) => a.unit - b.unit);
    for (const given of this.#inputs) Object.assign(given, { sent: NOTHING_SENT, ready: false });
    const leavers = orders.flatMap(({ unit, exit }) => (exit ? [campaign.forces.pieces.get(unit)!] : []));
    const doings = carryOut(context, orders);
    campaign.noteExits(leavers);
    this.#underway = { rest: aftermathOf(context, doings), doings, continues: false };
    this.#phase++;
    this.#goOn(undefined);
  }

  /** Up to the next choice that a side wants to make itself, or else into the next phase. */
  #goOn(answer: Option | undefined): void {
    const [campaign, { rest }] = [this.#campaign, this.#underway!];
    const { turn, step } = campaign;
    this.#question = undefined;
    for (let next = rest.next(answer); !next.done; next = rest.next(undefined)) {
      const question = next.value;
      // In fog, passing over a choice would tell the others how hemmed in the unit is.
      const isOpen = (): boolean =>
        campaign.forces.ground.rules.fog || question.options(campaign.forces).length > 1;
      if (!this.#asks(question) || !isOpen()) continue;
      this.#witnesses.watch(STAGES[question.about], turn);
      this.#report(turn, step, []);
      if (this.#optionsOf(question).length > 0) return void (this.#question = question);
      this.#phase++;
    }
    const { captures, broken } = campaign.moveOn();
    this.#witnesses.watch('arrivals', campaign.turn);
    this.#report(turn, step, captures);
    if (campaign.verdict) this.#phase--;
    else for (const side of broken) this.#dismiss(side);
  }

  /** A report has the number of the orders or the choice that led to it. */
  #report(turn: number, step: number, captures: Report['captures']): void {
    const underway = this.#underway!;
    this.#witnesses.report({
      ...underway.doings,
      phase: this.#phase - 1,
      turn,
      ...(this.#setup.scenario.rules.phases && { step }),
      ...(underway.continues && { continues: true }),
      captures,
    });
    Object.assign(underway, { doings: NO_DOINGS, continues: true });
  }

  #asks({ side }: Question): boolean {
    return this.#inputs[side]!.standing.ask && !this.#campaign.armies[side]!.out;
  }

  #optionsOf(question: Question): Option[] {
    return question.options(this.#witnesses.seenBy(question.side));
  }

  #choiceFor(seat: Seat | null, question: Question, isClear: boolean): Choice {
    const {
      side,
      about,
      owed,
      fight: { battle, defenders },
    } = question;
    const isKnown = isClear || seat === battle.side || seat === defenders[0]!.side;
    const own =
      seat === side
        ? { ...(owed && { owed: { ...owed } }), options: this.#optionsOf(question) }
        : { options: [] };
    return { side, about, ...(isKnown && { hex: battle.hex }), ...own };
  }

  /** If that ends the game, its units stay on the map to be looked at. */
  #resign(side: Seat): void {
    Object.assign(this.#inputs[side]!, { sent: NOTHING_SENT, ready: false });
    this.#campaign.resign(side);
    if (!this.#campaign.verdict) this.#dismiss(side);
  }

  #dismiss(side: Seat): void {
    this.#campaign.disband(side);
    this.#witnesses.dismiss(side, this.#campaign.turn);
  }

  #standingOf(side: Seat, viewer: Seat | undefined, knowsAll: boolean): Standing {
    const { rules } = this.#setup.scenario;
    const { out, taken, lost, exits } = this.#campaign.armies[side]!;
    const { held, score } = this.#campaign.contender(side);
    const isOwn = knowsAll || viewer === side;
    // With two sides, whatever the other has taken is the viewer's own loss.
    const knowsLosses = isOwn || (viewer !== undefined && this.#sides.length === 2);
    const canExit = rules.exits?.some((exit) => exit.side === side) ?? false;
    const knowsExits = isOwn || !rules.fog || !canExit;
    return {
      awaited: this.#isAwaited(side),
      ready: this.#inputs[side]!.ready,
      out,
      held,
      taken: knowsLosses ? taken : null,
      score: knowsLosses && knowsExits ? score : null,
      ...(breakingPoint(rules, side) !== undefined && { lost: knowsLosses || !rules.fog ? lost : null }),
      ...(canExit && { exited: knowsExits ? exits.length : null }),
    };
  }

  #isAwaited(side: Seat): boolean {
    const { verdict, armies, phase } = this.#campaign;
    if (verdict || armies[side]!.out) return false;
    return this.#question ? this.#question.side === side : !this.#inputs[side]!.ready && isFor(phase, side);
  }
}
