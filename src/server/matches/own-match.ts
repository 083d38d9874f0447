import type { LoadGame } from '../../core/contract.ts';
import type { Guest, Message, Running } from './referee/guest.ts';
import type { RefereeThreads } from './relays/heavy-matches.ts';
import { openMatch } from './referee/opening.ts';
import { Referee } from './referee/referee.ts';
import { comeAgain, type RefereeNeeds, refusalFor } from './referee/services.ts';
import { isLarge } from './match/weight.ts';
import type { Meter } from './meter.ts';

/**
 * A match whose lock this process holds. A light one is refereed on the thread that serves, and a heavy one on another.
 * One that turns out to be heavy is moved there, and its guests stay connected.
 */
export class OwnMatch implements Running {
  readonly #code: string;
  readonly #needs: RefereeNeeds;
  readonly #threads: RefereeThreads | undefined;
  readonly #meter: Meter;
  #referee: Running;
  #moving: Promise<void> | undefined;
  /** What has been asked while it moves. */
  readonly #held: (() => void)[] = [];

  private constructor(
    code: string,
    referee: Running,
    needs: RefereeNeeds,
    threads: RefereeThreads | undefined,
    meter: Meter,
  ) {
    this.#code = code;
    [this.#referee, this.#needs, this.#threads, this.#meter] = [referee, needs, threads, meter];
  }

  /** With no `threads`, every match is light. */
  static async open(
    code: string,
    needs: RefereeNeeds,
    loadGame: LoadGame,
    threads: RefereeThreads | undefined,
    meter: Meter,
  ): Promise<OwnMatch> {
    const match = await openMatch(needs.services, loadGame, threads && isLarge);
    return new OwnMatch(
      code,
      match ? new Referee(match, needs) : await threads!.open(needs),
      needs,
      threads,
      meter,
    );
  }

  admit(guest: Guest): void {
    if (this.#moving) this.#held.push(() => this.admit(guest));
    else this.#referee.admit(guest);
  }

  hear(guest: Guest, message: Message): void {
    if (this.#moving) return void this.#held.push(() => this.hear(guest, message));
    const refusal = guest.player && this.#meter.admit(this.#code, guest.player.id, message);
    if (refusal) guest.fail(refusal);
    else this.#referee.hear(guest, message);
  }

  release(guest: Guest): void {
    if (this.#moving) this.#held.push(() => this.release(guest));
    else this.#referee.release(guest);
  }

  async handOver(): Promise<void> {
    await this.#moving;
    await this.#referee.handOver();
  }

  retire(): void {
    if (!this.#moving) return this.#referee.retire();
    this.#needs.retired(comeAgain());
    this.#held.unshift(() => this.retire());
  }

  tick(now: number): void {
    const referee = this.#referee;
    if (this.#moving || !(referee instanceof Referee)) return;
    if (!this.#threads || !referee.isHeavy) return referee.tick(now);
    this.#moving = this.#move(referee, this.#threads).then(() => {
      this.#moving = undefined;
      for (const asked of this.#held.splice(0)) asked();
    });
  }

  async #move(from: Referee, threads: RefereeThreads): Promise<void> {
    const visits = await from.leave();
    if (!visits) return;
    try {
      this.#referee = await threads.open(this.#needs);
    } catch (error) {
      if (!refusalFor(error)) void this.#needs.services.report(error);
      this.#needs.retired(error);
    }
    // If that failed, the old referee turns them away.
    for (const [guest, { following, isHidden }] of visits) {
      this.#referee.admit(guest);
      if (following !== undefined) this.#referee.hear(guest, { type: 'follow', place: following });
      if (isHidden) this.#referee.hear(guest, { type: 'hidden', isHidden });
    }
  }
}
