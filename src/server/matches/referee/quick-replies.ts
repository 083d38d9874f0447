// Programs that play each other reply within milliseconds, and then half of all writes to sockets only confirm a move.
// So, as TCP does, the confirmation waits for the reply and goes with it. People never keep up such a pace.
import type { Guest } from './guest.ts';

/** A reply is quick within this long, which is also how long a confirmation waits for one. */
const QUICK_MS = 200;
/** So many quick replies in a row start it. After each wait in vain it takes this many times more, until one pays. */
const STREAK = 8;

/** It reads no clock. */
export class QuickReplies {
  /** When a round must send the confirmation that is waiting. */
  dueAt = Infinity;
  #mover: Guest | undefined;
  #movedAt = 0;
  #hasMoved = false;
  #streak = 0;
  #needed = STREAK;
  #isStopped = false;

  /** Call it for each move that is accepted. */
  moved(guest: Guest, now: number): void {
    const isReply = guest !== this.#mover && now - this.#movedAt <= QUICK_MS;
    if (isReply && this.dueAt < Infinity) this.#needed = STREAK;
    this.#streak = isReply ? this.#streak + 1 : 0;
    this.#mover = guest;
    this.#movedAt = now;
    this.#hasMoved = true;
  }

  /** Call it once in each round. Returns the guest who is to be shown this round with the next. */
  whoWaits(now: number): Guest | undefined {
    if (!this.#hasMoved && now >= this.dueAt) this.#needed *= STREAK;
    const waits = this.#hasMoved && !this.#isStopped && this.#streak >= this.#needed;
    this.#hasMoved = false;
    this.dueAt = waits ? now + QUICK_MS : Infinity;
    return waits ? this.#mover : undefined;
  }

  /** Nobody waits from now on. */
  stop(): void {
    this.#isStopped = true;
  }
}
