import { batch, signal } from '@preact/signals';
import type { Recording, Seat } from '../../../core/contract.ts';
import type { Json } from '../../../core/json.ts';
import { Play } from '../../../core/play.ts';
import { Playhead } from '../../../core/replay.ts';
import type { Port } from '../../../ui/contract.ts';
import { Audience, stepFraction } from './audience.ts';
import { historyOf } from './history.ts';
import { Stopwatch } from './stopwatch.ts';

/** What a local play needs from the page round it. */
export interface Surroundings {
  now(): number;
  /** Resolves to undefined if the deal failed or was cancelled. The player has been told. */
  deal(level: Json): Promise<Json | undefined>;
  coach(recording: Recording, question: Json, signal: AbortSignal): Promise<Json>;
  choose(scene: Json, signal: AbortSignal, strength?: string): Promise<Json | undefined>;
  /** The moves or the notes have changed, or the play has ended. */
  changed(): void;
}

export type Beginning = {
  readonly play: Play;
  /** Set while `play` is a stand-in that waits for the move that deals this level. */
  readonly undealt?: Json;
  readonly undone?: readonly Json[];
  readonly notes?: Json | undefined;
};

/** A play on this device: it keeps the time, pauses, undoes and redoes, and gives the view its port. */
export class LocalPlay {
  readonly port: Port;
  readonly paused = signal(false);
  readonly over = signal(false);
  /** Whether the player's time is counting. */
  readonly counting = signal(false);
  /** Whether the game is moving by itself, and so needs `tick`. */
  readonly running = signal(false);
  readonly canUndo = signal(false);
  readonly canRedo = signal(false);
  readonly #surroundings: Surroundings;
  readonly #audience = new Audience((seat) => this.#play.scene(seat));
  readonly #stopwatch: Stopwatch;
  #play: Play;
  #undealt: Json | undefined;
  #dealing: Promise<void> | undefined;
  #undone: Json[];
  #notes: Json | undefined;
  #tickedAt = 0;
  /** Kept until the moves change, so that looking through a long play does not replay it for every step. */
  #past: Playhead | undefined;

  constructor({ play, undealt, undone = [], notes }: Beginning, surroundings: Surroundings) {
    this.#play = play;
    this.#undealt = undealt;
    this.#undone = [...undone];
    this.#notes = notes;
    this.#surroundings = surroundings;
    this.#stopwatch = new Stopwatch(() => surroundings.now(), play.time);
    this.port = {
      seats: Array.from({ length: play.seats }, (_, seat) => seat),
      watch: (seat, listener) => this.#audience.watch(seat, listener),
      send: (seat, input) => this.#send(seat, input),
      time: () => this.time,
      clock: {
        between: () => stepFraction(this.#play.game, this.#tickedAt),
        pace: (rate) => this.#stopwatch.pace(rate),
      },
      ...historyOf(() => this.#play),
      notes: {
        read: () => this.#notes,
        write: (written) => {
          this.#notes = written;
          surroundings.changed();
        },
      },
      help: {
        ask: (question, cancelled) =>
          this.#help(() => surroundings.coach(this.#play.recording(), question, cancelled), cancelled),
        choose: (seat, cancelled, strength) =>
          this.#help(() => surroundings.choose(this.#play.scene(seat), cancelled, strength), cancelled),
        rewind: (inputs) => this.undo(inputs),
        sceneAfter: (seat, inputs) => this.#sceneAfter(seat, inputs),
      },
    };
    this.#refresh();
  }

  get play(): Play {
    return this.#play;
  }

  get dealt(): boolean {
    return this.#undealt === undefined;
  }

  get undone(): readonly Json[] {
    return this.#undone;
  }

  get notes(): Json | undefined {
    return this.#notes;
  }

  /** Milliseconds played, as of this moment. */
  get time(): number {
    return this.#stopwatch.elapsed;
  }

  /** Brings the play up to the present. */
  tick(): void {
    this.#tickedAt = this.time;
    if (this.#play.advance(this.#tickedAt) === 0) return;
    this.running.value &&= this.#play.running;
    if (this.#play.outcome) this.#changed();
    else this.#audience.show();
  }

  /** There is nothing to pause before the time counts, or after the end. */
  pause(): void {
    this.tick();
    if (!this.counting.peek()) return;
    this.paused.value = true;
    this.#refresh();
  }

  resume(): void {
    this.paused.value = false;
    this.#refresh();
  }

  undo(inputs = 1): void {
    this.tick();
    if (!this.canUndo.peek()) return;
    const undone = this.#play.rewind(inputs).map(([, , input]) => input);
    this.#undone = this.#undone.concat(undone.toReversed());
    this.#changed();
  }

  redo(): void {
    this.tick();
    const input = this.#undone.at(-1);
    if (!this.canRedo.peek() || input === undefined || this.#play.send(0, input) !== undefined) return;
    this.#undone.pop();
    this.#changed();
  }

  /** A finished play can no longer be helped. */
  markAssisted(): void {
    if (this.#play.outcome) return;
    this.#play.markAssisted();
    this.#surroundings.changed();
  }

  async #send(seat: Seat, input: Json): Promise<string | undefined> {
    // Inputs made during a deal wait for it, in order. If it comes to nothing, they must not start another.
    if (this.#dealing) {
      await this.#dealing;
      if (!this.dealt) return 'not-dealt';
    }
    if (this.paused.peek()) return 'paused';
    this.tick();

    const level =
      this.#undealt === undefined ? undefined : this.#play.game.lateDeal?.settle(this.#undealt, input);
    if (level !== undefined && this.#play.refusal(seat, input) === undefined) {
      await (this.#dealing = this.#deal(level));
      this.#dealing = undefined;
      if (!this.dealt) return 'not-dealt';
    }

    const refusal = this.#play.send(seat, input);
    if (refusal !== undefined) return refusal;
    this.#undone = [];
    this.#changed();
    return undefined;
  }

  async #deal(level: Json): Promise<void> {
    const setup = await this.#surroundings.deal(level);
    if (setup === undefined) return;
    const play = new Play(this.#play.game, setup);
    const { log, assisted } = this.#play.recording();
    for (const [, seat, input] of log) play.send(seat, input);
    if (assisted) play.markAssisted();
    this.#play = play;
    this.#undealt = undefined;
  }

  /** A paused play may have gone on in another tab, so a question waits until it is resumed. */
  async #help<T>(ask: () => Promise<T>, cancelled: AbortSignal): Promise<T> {
    if (this.paused.peek()) await this.#resumed();
    cancelled.throwIfAborted();
    this.tick();
    this.markAssisted();
    return ask();
  }

  #sceneAfter(seat: Seat, inputs: number): Json {
    this.#past ??= new Playhead(this.#play.game, this.#play.recording());
    return this.#past.seek(Infinity, inputs).scene(seat);
  }

  #resumed(): Promise<void> {
    return new Promise((resolve) => {
      const stop = this.paused.subscribe((paused) => {
        if (paused) return;
        stop();
        resolve();
      });
    });
  }

  #changed(): void {
    this.#past = undefined;
    this.#refresh();
    this.#audience.show();
    this.#surroundings.changed();
  }

  #refresh(): void {
    const { game, outcome, hasUndo, moves, time } = this.#play;
    const paused = this.paused.peek();
    const counting = !outcome && !paused && !game.waiting?.(this.#play.scene(null));
    if (counting) this.#stopwatch.start();
    else this.#stopwatch.stopAt(time);

    // A win stands: taking it back would wipe out a record.
    const won = (outcome?.winners.length ?? 0) > 0;
    batch(() => {
      this.counting.value = counting;
      this.running.value = counting && this.#play.running;
      this.over.value = outcome !== undefined;
      this.canUndo.value = hasUndo && moves > 0 && !won && !paused;
      this.canRedo.value = this.#undone.length > 0 && !outcome && !paused;
    });
  }
}
