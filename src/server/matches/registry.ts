import type { Club } from '../base/club.ts';
import { isBusy } from '../base/refused.ts';
import { isOutage } from '../base/storage/trouble.ts';
import type { Guest, Host } from './referee/guest.ts';
import { RefereeThreads, type StartThread } from './relays/heavy-matches.ts';
import { OwnMatch } from './own-match.ts';
import { TICK_MS } from './referee/referee.ts';
import { admitFromAfar, Relay } from './relays/relay.ts';
import { desertedMatches, type Save, saverFor } from './stored/rows.ts';
import { comeAgain, type RefereeNeeds, servicesFor } from './referee/services.ts';
import { deleteMatch } from './stored/stored-moves.ts';
import { Meter } from './meter.ts';
import { tellOfTurns } from './turns.ts';

const SWEEP_MS = 1000;
/** The search for matches that a deleted player holds up costs more, and is less urgent. */
const DESERTED_MS = 5000;
const MOST_WOKEN = 100;
const BROKEN_MATCH_MS = 60 * 60 * 1000;

/** All the matches that this process has a hand in. Each is refereed by whichever process holds its lock. */
export class MatchRegistry {
  readonly counts = { moves: 0 };
  readonly meter: Meter;
  readonly #club: Club;
  readonly #save: (save: Save) => Promise<void>;
  readonly #threads: RefereeThreads | undefined;
  readonly #referees = new Map<string, OwnMatch>();
  readonly #relays = new Map<string, Relay>();
  readonly #claims = new Map<string, Promise<OwnMatch | undefined>>();
  /** Those that could not be opened. Only their `wakeAt` has them tried again. */
  readonly #broken = new Set<string>();
  readonly #timers: NodeJS.Timeout[];
  #desertedDueAt = 0;
  #sweeping = false;
  #closed = false;

  /** Without `startThread`, even heavy matches are refereed on this thread. */
  constructor(club: Club, startThread?: StartThread) {
    this.#club = club;
    this.#threads =
      startThread && new RefereeThreads(startThread, club.log, club.settings.memory.refereeThreads);
    this.meter = new Meter(club);
    this.#save = saverFor(club.store, (made) => {
      this.meter.count(made);
      tellOfTurns(club.store, made);
      for (const { input } of made.moves) if (input !== null) this.counts.moves++;
    });
    club.store.peers.onBreak(() => this.#dropAll());
    this.#timers = [
      setInterval(() => this.#tick(), TICK_MS),
      setInterval(() => void this.#sweep(), SWEEP_MS),
    ];
  }

  get size(): number {
    return this.#referees.size;
  }

  /** Seats a guest with the match's referee, wherever that is. */
  async admit(code: string, guest: Guest): Promise<Host> {
    const referee = this.#referees.get(code) ?? (await this.#claim(code));
    const host =
      referee ?? this.#relays.get(code) ?? this.#relays.set(code, new Relay(this.#club, code)).get(code)!;
    host.admit(guest);
    return host;
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const timer of this.#timers) clearInterval(timer);
    await Promise.allSettled(this.#claims.values());
    await Promise.all([...this.#referees.values()].map((referee) => referee.handOver()));
    this.#dropAll();
    await this.meter.close();
  }

  #dropAll(): void {
    for (const host of [...this.#referees.values(), ...this.#relays.values()]) host.retire();
  }

  #tick(): void {
    const now = Date.now();
    for (const referee of this.#referees.values()) referee.tick(now);
    for (const [code, relay] of this.#relays) {
      if (relay.isEmpty) this.#relays.delete(code);
      else if (relay.tick(now)) this.#claim(code).catch(() => relay.retire());
    }
  }

  /** Resolves to undefined if another process has it. */
  #claim(code: string): Promise<OwnMatch | undefined> {
    const claim = this.#claims.get(code) ?? this.#takeUp(code).finally(() => this.#claims.delete(code));
    this.#claims.set(code, claim);
    return claim;
  }

  async #takeUp(code: string): Promise<OwnMatch | undefined> {
    const [club, key] = [this.#club, `match ${code}`];
    const { peers } = club.store;
    if (this.#closed) throw comeAgain();
    if (this.#referees.has(code) || !(await peers.claim(key))) return this.#referees.get(code);

    let isHeld = true;
    let closeDoor: (() => void) | undefined = undefined;
    const letGo = (): void => {
      if (!isHeld) return;
      isHeld = false;
      closeDoor?.();
      this.#referees.delete(code);
      peers.release(key);
    };
    const needs: RefereeNeeds = {
      services: servicesFor(club, code, this.#save, () => isHeld),
      isPaced: club.settings.rateLimit > 0,
      listen: (topic, listener) => peers.listen(topic, listener),
      retired: letGo,
    };
    const stopWatching = peers.onBreak(() => (isHeld = false));
    let referee: OwnMatch;
    try {
      referee = await OwnMatch.open(code, needs, club.loadGame, this.#threads, this.meter);
    } catch (error) {
      letGo();
      throw error;
    } finally {
      stopWatching();
    }
    if (!isHeld) {
      referee.retire();
      throw comeAgain();
    }
    closeDoor = admitFromAfar(club, code, referee);
    this.#referees.set(code, referee);
    this.#relays.get(code)?.retire();
    return referee;
  }

  /**
   * Takes up the matches that need a referee although nobody is there: a deadline has passed, they are stale, or a
   * player has been deleted.
   */
  async #sweep(): Promise<void> {
    if (this.#sweeping) return;
    this.#sweeping = true;
    const { store, log } = this.#club;
    try {
      const due = await store.read
        .selectFrom('matches')
        .select(['code', 'phase'])
        .where('wakeAt', '<=', Date.now())
        .orderBy('wakeAt')
        .limit(MOST_WOKEN)
        .execute();
      for (const { code, phase } of due) {
        if (this.#closed) break;
        if (phase !== 'over') await this.#wake(code);
        else await store.write((queries) => deleteMatch(queries, code));
      }
      if (Date.now() >= this.#desertedDueAt) await this.#wakeDeserted();
    } catch (error) {
      if (!isOutage(error) && !isBusy(error) && !this.#closed)
        log.error({ err: error }, 'matches could not be woken');
    }
    this.#sweeping = false;
  }

  async #wakeDeserted(): Promise<void> {
    this.#desertedDueAt = Date.now() + DESERTED_MS;
    for (const code of await desertedMatches(this.#club.store.read))
      if (!this.#closed && !this.#broken.has(code)) await this.#wake(code);
  }

  async #wake(code: string): Promise<void> {
    const { store, log } = this.#club;
    try {
      await this.#claim(code);
    } catch (error) {
      if (isOutage(error) || isBusy(error) || this.#closed || !store.peers.connected) throw error;
      // Its game may no longer be installed. It must not hold up the others.
      log.error({ err: error }, 'a match could not be opened');
      this.#broken.add(code);
      const wakeAt = Date.now() + BROKEN_MATCH_MS;
      await store.write((queries) =>
        queries.updateTable('matches').set({ wakeAt }).where('code', '=', code).execute(),
      );
    }
  }
}
