import { about } from './bad-input.ts';
import type { Entry, Game, Outcome, Recording, Rules, Seat } from './contract.ts';
import type { Json } from './json.ts';
import { clamp } from './maths.ts';
import { Past } from './past.ts';
import { MAX_INPUTS, RECORDING_FORMAT, rulesOf } from './recording.ts';

/**
 * One game in progress: a setup, and the inputs applied to it under one version of the rules.
 * It reads no clock. It is told the time, so it runs the same live, in a replay and on a server.
 */
export class Play {
  readonly game: Game;
  readonly setup: Json;
  readonly seats: number;
  readonly #rules: Rules;
  #state: unknown;
  #log: Entry[] = [];
  #past: Past | undefined;
  #time = 0;
  /** Step n of the rules' clock falls at n × stepMs, whether or not the clock was running then. */
  #lastStep = 0;
  #assisted = false;

  /** Throws `BadInput` if the rules do not accept the setup. */
  constructor(game: Game, setup: unknown, version: number = game.rules[0].version) {
    this.game = game;
    this.#rules = rulesOf(game, version);
    try {
      this.setup = this.#rules.parseSetup(setup);
    } catch (error) {
      throw about('setup', ['setup'], error);
    }
    this.seats = this.#rules.seats(this.setup);
    this.#start();
  }

  /** Whole milliseconds played. It stops at the end. */
  get time(): number {
    return this.#time;
  }

  get moves(): number {
    return this.#log.length;
  }

  /** @internal A move cannot be taken back where another seat has seen it. */
  get hasUndo(): boolean {
    return this.game.undo && this.seats === 1;
  }

  get outcome(): Outcome | undefined {
    return this.#rules.outcome(this.#state);
  }

  /** Whether the game is moving by itself, so that passing time changes the scene. */
  get running(): boolean {
    return !this.outcome && (this.#rules.clock?.running(this.#state) ?? false);
  }

  /** What a seat may know; null is a spectator. */
  scene(seat: Seat | null): Json {
    return this.#rules.scene(this.#state, seat);
  }

  /** @internal Whether `sceneAfter` and `lines` may be called. */
  get hasHistory(): boolean {
    return this.#past !== undefined;
  }

  /** @internal What a seat saw when only so many inputs had been made. */
  sceneAfter(seat: Seat | null, inputs: number): Json {
    if (inputs >= this.moves) return this.scene(seat);
    return this.#rules.scene(this.#past!.stateAfter(this.#log, Math.max(0, inputs)), seat);
  }

  /** @internal What a seat may read about some of the inputs. */
  lines(seat: Seat | null, from: number, to: number): readonly Json[] {
    const end = clamp(to, 0, this.moves);
    return this.#rules.history!.lines(this.#state, seat, clamp(from, 0, end), end);
  }

  /** @internal What a seat may see of another's signal, which has been parsed. */
  signalShown(from: Seat, to: Seat | null, signal: Json): Json | undefined {
    return this.#rules.signals?.shown(this.#state, from, to, signal);
  }

  /** Moves time on to `now`, and returns how many clock steps that ran. Time never goes back. */
  advance(now: number): number {
    if (!Number.isFinite(now)) throw new RangeError(`${now} is not a time`);
    const until = Math.floor(now);
    if (until <= this.#time || this.outcome) return 0;
    this.#time = until;
    const { clock } = this.#rules;
    if (!clock) return 0;

    const due = stepsDue(until, clock.stepMs);
    let steps = 0;
    for (; this.#lastStep + steps < due && this.running; steps++) clock.step(this.#state);
    // A play that the clock ends stops at that step, however late the frame came.
    if (this.outcome) this.#time = firstTimeOfStep(this.#lastStep + steps, clock.stepMs);
    this.#lastStep = due;
    return steps;
  }

  /** The reason why an input would be refused now, if it would. Throws `BadInput` on a malformed one. */
  refusal(seat: Seat, input: unknown): string | undefined {
    return this.#refusal(seat, this.#rules.parseInput(input));
  }

  /** Applies an input at the present time, or returns the reason why not. Throws `BadInput` on a malformed one. */
  send(seat: Seat, input: unknown): string | undefined {
    const parsed = this.#rules.parseInput(input);
    const refusal = this.#refusal(seat, parsed);
    if (refusal === undefined) this.#apply(seat, parsed);
    return refusal;
  }

  /**
   * Takes back the last inputs by replaying the rest, and returns them. The time played stays.
   * It counts as help, unless the play has yet to start, as when a flag is set before the first click.
   */
  rewind(inputs: number): readonly Entry[] {
    if (!this.hasUndo) throw new Error(`This play of ${this.game.id} has no undo`);
    const kept = this.#log.slice(0, Math.max(0, this.moves - inputs));
    const undone = this.#log.slice(kept.length);
    if (undone.length === 0) return undone;

    if (!this.game.waiting?.(this.scene(null))) this.markAssisted();
    const time = this.#time;
    this.#start();
    this.#log = [];
    this.#time = 0;
    this.#lastStep = 0;
    for (const [at, seat, input] of kept) {
      this.advance(at);
      this.#apply(seat, input);
    }
    this.advance(time);
    return undone;
  }

  /** @internal For a replay whose rules have a history, and which will make the same inputs again. */
  returnTo(inputs: number): void {
    this.#state = this.#rules.history!.copy(this.#past!.stateAfter(this.#log, inputs));
    this.#log.length = inputs;
    this.#time = this.#log.at(-1)?.[0] ?? 0;
  }

  markAssisted(): void {
    this.#assisted = true;
  }

  recording(): Recording {
    return {
      format: RECORDING_FORMAT,
      game: this.game.id,
      version: this.#rules.version,
      setup: this.setup,
      log: [...this.#log],
      until: this.#time,
      assisted: this.#assisted,
    };
  }

  #start(): void {
    const { history } = this.#rules;
    this.#state = this.#rules.start(this.setup);
    this.#past = history && new Past(this.#rules, history, this.#state);
  }

  #refusal(seat: Seat, input: Json): string | undefined {
    if (!Number.isInteger(seat) || seat < 0 || seat >= this.seats) return 'no-such-seat';
    if (this.outcome) return 'game-over';
    if (this.moves >= MAX_INPUTS) return 'too-many-moves';
    return this.#rules.refuse(this.scene(seat), input);
  }

  #apply(seat: Seat, input: Json): void {
    this.#rules.apply(this.#state, seat, input);
    this.#log.push([this.#time, seat, input]);
    this.#past?.note(this.#state, this.moves);
  }
}

/** The allowance is for rounding: without it, 500 ms would fall just short of 30 steps of 1000 / 60. */
export function stepsDue(time: number, stepMs: number): number {
  return Math.floor(time / stepMs + 1e-6);
}

/** The first whole millisecond at which a step is due. */
export function firstTimeOfStep(step: number, stepMs: number): number {
  let time = Math.floor(step * stepMs) - 1;
  while (stepsDue(time, stepMs) < step) time++;
  return time;
}
