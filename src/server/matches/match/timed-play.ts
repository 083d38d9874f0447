import type { Game, Seat } from '../../../core/contract.ts';
import type { Json } from '../../../core/json.ts';
import { Play } from '../../../core/play.ts';
import { rulesOf } from '../../../core/recording.ts';
import { GRACE_MS, REAL_TIME_STEP_MS } from '../../../protocol/matches.ts';
import { judge, type Judged } from '../../scores/judged.ts';

/**
 * A play with the server's clock on it. A real-time play stands still while none of its players is there. Any other
 * follows the wall clock, even across a restart, or a player could disconnect to think.
 */
export class TimedPlay {
  readonly play: Play;
  readonly realTime: boolean;
  /** It has an outcome, or has been given up. */
  ended = false;
  /** Grows whenever its scenes may have changed. */
  stirs = 0;
  /** Whether the time waits for the first move, as it does on a player's own device. */
  #waiting: boolean;
  #judged: Judged | undefined;
  #played = 0;
  /** When the clock read `#played`, if it is running. */
  #since: number | undefined;

  constructor(game: Game, setup: Json, version: number, mayWait: boolean) {
    this.play = new Play(game, setup, version);
    this.realTime = (rulesOf(game, version).clock?.stepMs ?? Infinity) <= REAL_TIME_STEP_MS;
    this.#waiting = mayWait && this.#wouldWait();
  }

  get counting(): boolean {
    return this.#since !== undefined;
  }

  get moving(): boolean {
    return this.counting && this.play.running;
  }

  /** For a play that has ended. */
  get judged(): Judged {
    return (this.#judged ??= judge(this.play));
  }

  timeAt(now: number): number {
    return this.#played + (this.#since === undefined ? 0 : Math.max(0, now - this.#since));
  }

  /** Starts or stops the clock, as the play and its players now stand. */
  attend(now: number, attended: boolean): void {
    const counts = !this.ended && !this.#waiting && (attended || !this.realTime);
    if (counts === this.counting) return;
    this.#played = this.ended ? this.play.time : this.timeAt(now);
    this.#since = counts ? now : undefined;
  }

  /** Runs the steps that are due, and returns whether there were any. */
  passTime(now: number): boolean {
    return this.moving && this.play.advance(this.timeAt(now) - (this.realTime ? GRACE_MS : 0)) > 0;
  }

  /** `at` is when the player says that it was made, which is believed within the grace. */
  send(seat: Seat, input: Json, now: number, at: number | undefined): string | undefined {
    const latest = this.timeAt(now);
    const isBelieved = this.realTime && at !== undefined;
    this.play.advance(isBelieved ? Math.min(latest, Math.max(at, latest - GRACE_MS)) : latest);
    const refusal = this.play.send(seat, input);
    this.#waiting &&= this.#wouldWait();
    return refusal;
  }

  /** Does again what the log says was done at `madeAt`. A null input only marks the time. */
  recall(seat: Seat, input: Json | undefined, at: number, madeAt: number): void {
    this.play.advance(at);
    const refusal = input === undefined ? undefined : this.play.send(seat, input);
    if (refusal !== undefined) throw new Error(`A stored move is refused: ${refusal}`);
    this.#waiting &&= this.#wouldWait();
    [this.#played, this.#since] = [at, undefined];
    this.attend(madeAt, false);
  }

  #wouldWait(): boolean {
    return this.play.game.waiting?.(this.play.scene(null)) ?? false;
  }
}
