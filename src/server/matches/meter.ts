// Charges players for their moves and chat, a little late and many at a time, so that no move waits for it.
import type { Club } from '../base/club.ts';
import { MAX_STORED_BYTES, quotaFull } from '../base/storage/quota.ts';
import { isOrphan, isOutage } from '../base/storage/trouble.ts';
import { chargeInMatch, settleMatch, unpaidMatches } from './stored/charges.ts';
import type { Save } from './stored/rows.ts';
import { Refused } from '../base/refused.ts';
import { phrase } from '../../core/language.ts';
import type { Message } from './referee/guest.ts';
import { ROW_BYTES } from './match/move-log.ts';

const MB = 1024 * 1024;
/** So that a match can be finished, a player's moves may go this far past their quota, or into the disk's reserve. */
const GRACE_BYTES = { pastQuota: 16 * MB, onFullDisk: MB };

const ROUND_MS = 2000;
/** A tab is charged when it is this large, or this old. */
const DUE = { bytes: 64 * 1024, ms: 60_000 };
const CHARGES_A_WRITE = 20;
/** After this long a player may try again, as they may have made room. */
const STOPPED_MS = 60_000;

type Tab = { readonly code: string; readonly playerId: string; readonly since: number; bytes: number };

export class Meter {
  readonly #club: Pick<Club, 'store' | 'log'>;
  readonly #tabs = new Map<string, Tab>();
  /** By player: what they have added since the disk became full, and until when they are stopped. */
  readonly #onFullDisk = new Map<string, number>();
  readonly #pastQuota = new Map<string, number>();
  readonly #timer: NodeJS.Timeout;
  #round: Promise<void> | undefined;

  constructor(club: Pick<Club, 'store' | 'log'>) {
    this.#club = club;
    this.#timer = setInterval(() => void this.catchUp(Date.now()), ROUND_MS).unref();
  }

  /** Call it with each save, once that is durable. */
  count({ moves, players, chat }: Save): void {
    for (const { matchCode, place, input } of moves) {
      const playerId = players[place];
      if (playerId) this.#add(matchCode, playerId, input ?? '');
    }
    for (const { matchCode, playerId, text } of chat?.added ?? []) this.#add(matchCode, playerId, text);
  }

  /** Why a message may not reach the referee, if it may not. Anyone can leave a match or end it, though they have no room. */
  admit(code: string, playerId: string, message: Message): Refused | undefined {
    if (message.type === 'input') return this.refusal(playerId);
    if (message.type !== 'act' || ['give-up', 'end'].includes(message.action.do)) return undefined;
    const refusal = this.refusal(playerId);
    // A change of places leaves a mark in the log, which does not say whose doing it was.
    if (!refusal && message.action.do !== 'say') this.#add(code, playerId, '');
    return refusal;
  }

  /** Why a player may add nothing more to any match, if that is so. */
  refusal(playerId: string): Refused | undefined {
    if (this.#pastQuota.has(playerId)) return quotaFull();
    if ((this.#onFullDisk.get(playerId) ?? 0) <= GRACE_BYTES.onFullDisk) return undefined;
    return new Refused(507, phrase('the server has no room for more of your moves. Tell whoever runs it'));
  }

  /** Charges the tabs that are due, and deals with the matches that nobody pays for. */
  catchUp(now: number): Promise<void> {
    return (this.#round ??= this.#chargeDue(now)
      .then(() => this.#settle())
      .catch((error: unknown) => {
        if (!isOutage(error) && !isOrphan(error))
          this.#club.log.error({ err: error }, 'matches could not be charged');
      })
      .finally(() => (this.#round = undefined)));
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.#round;
    await this.catchUp(Infinity);
  }

  #add(code: string, playerId: string, text: string): void {
    const [key, bytes] = [code + playerId, ROW_BYTES + Buffer.byteLength(text)];
    const tab = this.#tabs.get(key);
    if (tab) tab.bytes += bytes;
    else this.#tabs.set(key, { code, playerId, since: Date.now(), bytes });
  }

  async #chargeDue(now: number): Promise<void> {
    const { store } = this.#club;
    for (const [playerId, until] of this.#pastQuota) if (now >= until) this.#pastQuota.delete(playerId);
    const due = [...this.#tabs.values()].filter(
      ({ bytes, since }) => bytes >= DUE.bytes || now - since >= DUE.ms,
    );
    if (due.length === 0 && this.#onFullDisk.size === 0) return;
    const isFull = (await store.disk.refusal(1)) !== undefined;
    if (!isFull) this.#onFullDisk.clear();
    while (due.length > 0) {
      // More may be counted meanwhile.
      const some = due.splice(0, CHARGES_A_WRITE).map((tab) => ({ ...tab, tab }));
      const totals = await store.write(async (queries) => {
        const charged = [];
        for (const { code, playerId, bytes } of some)
          charged.push(await chargeInMatch(queries, code, playerId, bytes));
        return charged;
      });
      for (const [index, { tab, code, playerId, bytes }] of some.entries()) {
        this.#tabs.delete(code + playerId);
        if (tab.bytes > bytes)
          this.#tabs.set(code + playerId, { ...tab, since: now, bytes: tab.bytes - bytes });
        if (isFull) this.#onFullDisk.set(playerId, (this.#onFullDisk.get(playerId) ?? 0) + bytes);
        if ((totals[index] ?? 0) > MAX_STORED_BYTES + GRACE_BYTES.pastQuota)
          this.#pastQuota.set(playerId, now + STOPPED_MS);
      }
    }
  }

  async #settle(): Promise<void> {
    const { store } = this.#club;
    for (const code of await unpaidMatches(store.read))
      await store.write((queries) => settleMatch(queries, code));
  }
}
