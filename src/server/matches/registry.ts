import type { Club } from '../base/club.ts';
import { found } from '../base/refused.ts';
import { isOutage } from '../base/storage/trouble.ts';
import type { Guest, Host } from './guest.ts';
import { Match } from './match.ts';
import { desertedMatches, readMatch, type Save, saverFor } from './rows.ts';
import { comeAgain, Referee } from './referee.ts';
import { admitFromAfar, Relay } from './relay.ts';

/** Real-time plays are shown this often. Browsers draw the frames between by themselves. */
const TICK_MS = 50;
const SWEEP_MS = 1000;
/** The search for matches that a deleted player holds up costs more, and is less urgent. */
const DESERTED_MS = 5000;
const MOST_WOKEN = 100;
/** A long log is replayed in slices, between which other matches go on. */
const SLICE_MS = 10;
const BROKEN_MATCH_MS = 60 * 60 * 1000;

/** All the matches that this process has a hand in. Each is refereed by whichever process holds its lock. */
export class MatchRegistry {
  readonly counts = { moves: 0 };
  readonly #club: Club;
  readonly #save: (save: Save) => Promise<void>;
  readonly #referees = new Map<string, Referee>();
  readonly #relays = new Map<string, Relay>();
  readonly #claims = new Map<string, Promise<Referee | undefined>>();
  /** Those that could not be opened. Only their `wakeAt` has them tried again. */
  readonly #broken = new Set<string>();
  readonly #timers: NodeJS.Timeout[];
  #desertedDueAt = 0;
  #sweeping = false;
  #closed = false;

  constructor(club: Club) {
    this.#club = club;
    this.#save = saverFor(club.store);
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
  #claim(code: string): Promise<Referee | undefined> {
    const claim = this.#claims.get(code) ?? this.#takeUp(code).finally(() => this.#claims.delete(code));
    this.#claims.set(code, claim);
    return claim;
  }

  async #takeUp(code: string): Promise<Referee | undefined> {
    const [club, key] = [this.#club, `match ${code}`];
    const { peers } = club.store;
    if (this.#closed) throw comeAgain();
    if (this.#referees.has(code) || !(await peers.claim(key))) return this.#referees.get(code);

    let isLost = false;
    const stopWatching = peers.onBreak(() => (isLost = true));
    let match: Match;
    try {
      match = await this.#read(code);
      if (isLost) throw comeAgain();
    } catch (error) {
      if (!isLost) peers.release(key);
      throw error;
    } finally {
      stopWatching();
    }

    const referee = new Referee(match, {
      club,
      save: async (save) => {
        await this.#save(save);
        for (const { input } of save.moves) if (input !== null) this.counts.moves++;
      },
      retired: () => {
        closeDoor();
        this.#referees.delete(code);
        peers.release(key);
      },
    });
    const closeDoor = admitFromAfar(club, code, referee);
    this.#referees.set(code, referee);
    this.#relays.get(code)?.retire();
    return referee;
  }

  async #read(code: string): Promise<Match> {
    const { row, places, moves, chat } = found(await readMatch(this.#club.store.read, code), 'match');
    const match = new Match(await this.#club.loadGame(row.game), row, places, chat);
    let sliceEnd = performance.now() + SLICE_MS;
    for (const move of moves) {
      match.recall(move);
      if (performance.now() < sliceEnd) continue;
      await new Promise(setImmediate);
      sliceEnd = performance.now() + SLICE_MS;
    }
    match.recalled();
    return match;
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
        else await store.write((queries) => queries.deleteFrom('matches').where('code', '=', code).execute());
      }
      if (Date.now() >= this.#desertedDueAt) await this.#wakeDeserted();
    } catch (error) {
      if (!isOutage(error) && !this.#closed) log.error({ err: error }, 'matches could not be woken');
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
      if (isOutage(error) || this.#closed || !store.peers.connected) throw error;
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
