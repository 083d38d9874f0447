// The page's side: when to make a round, and what came of the last. It loads once the device has a profile.
import { computed, signal } from '@preact/signals';
import { proxy } from 'comlink';
import { messageOf } from '../../../core/bad-input.ts';
import { onChange } from '../../base/on-change.ts';
import { isHostReachable } from '../../base/host.ts';
import { route } from '../../base/page/router.ts';
import type { Site } from '../../base/site.ts';
import type { Workers } from '../../base/work/workers.ts';
import { findServer } from '../../base/client/api.ts';
import { noteSignedOut } from '../../base/client/signed-out.ts';
import { profile } from '../../base/client/profile.ts';
import { UNREACHABLE } from '../../base/client/transport.ts';
import { heldLevels } from './held-levels.ts';
import type { Holders } from './ledger.ts';
import type { Report } from './job.ts';

const WAIT_MS = {
  soon: 300,
  /** At a table or in a designer, where things change all the time. */
  busy: 15_000,
  idle: 60_000,
  anotherTab: 1000,
  firstRetry: 2000,
};

type Settled = Exclude<Report, { outcome: 'another tab' }> & { readonly at: number };

/** Keeps this device in step with its player's profile. */
class Follower {
  /** Undefined until a round has ended for this player. */
  readonly last = signal<Settled>();
  /** Whether something here has changed that the server may not have yet. */
  readonly behind = signal(true);
  readonly #workers: Workers;
  readonly #levels: Holders['level'];
  #signedOut = new AbortController();
  #timer: number | undefined;
  #dueAt = Infinity;
  #changes = 0;
  #retryMs = WAIT_MS.firstRetry;
  #rounds: Promise<unknown> = Promise.resolve();

  constructor({ plays, levels, workers }: Site) {
    // A round must not take the worker that is kept warm for the next deal.
    this.#workers = workers.another();
    this.#levels = heldLevels(levels);
    const soon = (): void => this.#within(WAIT_MS.soon);
    for (const store of [plays, levels]) onChange(store.revision, () => this.#changed());
    onChange(route, () => (this.behind.peek() || route.peek().path === '') && soon());
    addEventListener('online', soon);
    document.addEventListener(
      'visibilitychange',
      () => (this.behind.peek() || !document.hidden) && this.#within(0),
    );
    computed(() => profile.value?.token).subscribe(() => {
      // A round that waits for a busy server would otherwise send the next person's games as the last one's.
      this.#signedOut.abort();
      this.#signedOut = new AbortController();
      this.last.value = undefined;
      this.behind.value = true;
      soon();
    });
  }

  /** Resolves after a round that began no sooner than this call. It never rejects. */
  now(thorough = false): Promise<unknown> {
    return (this.#rounds = this.#rounds.then(() => this.#round(thorough)));
  }

  #changed(): void {
    this.#changes++;
    this.behind.value = true;
    const isBusy = !/^(|daily|profile|settings|scores\/.*)$/.test(route.peek().path);
    this.#within(document.hidden ? 0 : isBusy ? WAIT_MS.busy : WAIT_MS.soon);
  }

  #within(ms: number): void {
    if (performance.now() + ms >= this.#dueAt) return;
    clearTimeout(this.#timer);
    this.#dueAt = performance.now() + ms;
    this.#timer = window.setTimeout(() => void this.now(), ms);
  }

  async #round(thorough: boolean): Promise<void> {
    clearTimeout(this.#timer);
    this.#dueAt = Infinity;
    const [player, changes] = [profile.peek(), this.#changes];
    if (!player) return;
    const report = await this.#run(player.id, player.token, thorough);
    if (profile.peek()?.token !== player.token) return;
    if (report.outcome === 'another tab') {
      await new Promise((resume) => setTimeout(resume, WAIT_MS.anotherTab));
      return this.#round(thorough);
    }
    this.last.value = { ...report, at: Date.now() };
    if (report.outcome === 'done') {
      this.behind.value = changes !== this.#changes;
      this.#retryMs = WAIT_MS.firstRetry;
      if (!document.hidden) this.#within(WAIT_MS.idle);
    } else if (report.status === 401) noteSignedOut(player.token);
    else {
      this.#within(this.#retryMs);
      this.#retryMs = Math.min(WAIT_MS.idle, this.#retryMs * 2);
    }
  }

  async #run(playerId: string, token: string, thorough: boolean): Promise<Report> {
    const signedOut = this.#signedOut.signal;
    const server = (await isHostReachable()) && (await findServer().catch(() => undefined));
    if (!server) return { outcome: 'failed', why: UNREACHABLE, status: 0 };
    const request = { base: document.baseURI, token, playerId, thorough };
    return this.#workers
      .run((jobs) => jobs.keepInStep(request, proxy(this.#levels)), signedOut)
      .catch((error: unknown) => ({ outcome: 'failed', why: messageOf(error) }));
  }
}

let follower: Follower | undefined;

/** Starts following, the first time that it is called. */
export function follow(site: Site): Follower {
  return (follower ??= new Follower(site));
}
