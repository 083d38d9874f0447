import type { Foresight, Game, Seat } from '../../../core/contract.ts';
import type { Json } from '../../../core/json.ts';
import { stepsDue } from '../../../core/play.ts';
import { GRACE_MS } from '../../../protocol/matches.ts';

/** The clock is put right by running it up to this much faster or slower, which cannot be seen. */
const DRIFT = 0.05;
/** Further out than this, it is simply set. */
const JUMP_MS = 400;
/** With no word from the referee for this long, the play stops rather than be made up. */
const FURTHEST_MS = 1000;
const KEPT_READINGS = 20;

type Timed = { readonly input: Json; readonly at?: number };

/**
 * Shows a real-time play as it will be when an input made now reaches the referee. It plays on from the last scene
 * that came, with this device's own inputs, and starts again from each new one. It reads no clock.
 */
export class LookAhead {
  readonly #foresee: NonNullable<Game['foresee']>;
  readonly #stepMs: number;
  readonly #seat: Seat;
  #known: { readonly scene: Json; readonly time: number };
  #guess: Foresight | undefined;
  #step = 0;
  #applied = new Set<Timed>();
  /** Each is what to add to this device's clock. The greatest was delayed least on its way. */
  #readings: number[] = [];
  #offset: number | undefined;
  #steeredAt = 0;

  constructor(foresee: NonNullable<Game['foresee']>, stepMs: number, seat: Seat, scene: Json, time: number) {
    [this.#foresee, this.#stepMs, this.#seat, this.#known] = [foresee, stepMs, seat, { scene, time }];
  }

  /** `clock` is the referee's as it sent the scene, or undefined if that is standing still. */
  hear(scene: Json, time: number, clock: number | undefined, roundTrip: number, now: number): void {
    this.#known = { scene, time };
    this.#guess = undefined;
    // An input should arrive halfway through the referee's grace, which leaves room for jitter either way.
    this.#readings =
      clock === undefined
        ? []
        : [...this.#readings, clock + roundTrip - GRACE_MS / 2 - now].slice(-KEPT_READINGS);
  }

  /** The time played that is shown. An input that is under way sets a waiting play going. */
  timeAt(now: number, underWay: readonly Timed[]): number {
    const { time } = this.#known;
    if (this.#readings.length === 0) {
      this.#offset = underWay.length > 0 ? (this.#offset ?? time - now) : undefined;
    } else {
      const wanted = Math.max(...this.#readings);
      const [error, most] = [wanted - (this.#offset ?? Infinity), DRIFT * (now - this.#steeredAt)];
      this.#offset =
        Math.abs(error) > JUMP_MS ? wanted : this.#offset! + Math.max(-most, Math.min(most, error));
    }
    this.#steeredAt = now;
    return Math.floor(Math.min(time + FURTHEST_MS, Math.max(time, now + (this.#offset ?? -Infinity))));
  }

  /** Returns whether the scene has changed. Steps are numbered as the referee's are, so a guess is usually exact. */
  advance(time: number, underWay: readonly Timed[]): boolean {
    let changed = !this.#guess;
    if (!this.#guess) {
      this.#guess = this.#foresee(this.#known.scene);
      this.#step = stepsDue(this.#known.time, this.#stepMs);
      this.#applied = new Set();
    }
    for (;;) {
      for (const timed of underWay) {
        if (this.#applied.has(timed) || stepsDue(timed.at ?? 0, this.#stepMs) > this.#step) continue;
        this.#applied.add(timed);
        this.#guess.apply(this.#seat, timed.input);
        changed = true;
      }
      if (this.#step >= stepsDue(time, this.#stepMs) || !this.#guess.step()) return changed;
      this.#step++;
      changed = true;
    }
  }

  /** After `advance`. */
  get scene(): Json {
    return this.#guess!.scene();
  }

  /** How far a time is from the scene's step towards the next. */
  between(time: number): number {
    return Math.max(0, Math.min(1, time / this.#stepMs - this.#step));
  }
}
