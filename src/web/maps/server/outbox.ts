// Sends the edits of maps that were closed before the server had them, from whatever page is open.
import { signal } from '@preact/signals';
import { request, ServerFault } from '../../base/client/api.ts';
import { profile } from '../../base/client/profile.ts';
import { newId } from '../../base/random.ts';
import { isHostReachable } from '../../base/host.ts';
import type { Site } from '../../base/site.ts';
import { quietly } from '../../base/storage/local-storage.ts';
import type { Workers } from '../../base/work/workers.ts';
import { pendingEdits } from '../storage/pending-edits.ts';
import { keepLink, linkOf } from './links.ts';
import { UNSENT, unsentMaps } from './unsent.ts';

const RETRY_MS = { first: 3000, longest: 60_000 };

/** The maps whose edits are waiting, as this tab last saw. */
export const waiting = signal<readonly string[]>(unsentMaps());
/** Those that are open in this tab, which see to their own. */
const open = new Set<string>();
let outbox: Outbox | undefined;

export function noteUnsent(mapId: string, isUnsent: boolean): void {
  // Each note is different, so that a round can tell if more edits were made while it ran.
  quietly(() =>
    isUnsent ? localStorage.setItem(UNSENT + mapId, newId()) : localStorage.removeItem(UNSENT + mapId),
  );
  waiting.value = unsentMaps();
}

/** Tries now, and goes on trying until nothing is waiting. */
export function sendUnsent(site: Site): void {
  (outbox ??= new Outbox(site)).soon();
}

/** Leaves a map to its editor, until the function that it returns is called. */
export function leaveToEditor(site: Site, mapId: string): () => void {
  open.add(mapId);
  return () => {
    open.delete(mapId);
    sendUnsent(site);
  };
}

class Outbox {
  readonly #workers: Workers;
  #rounds = Promise.resolve();
  #timer: number | undefined;
  #retryMs = RETRY_MS.first;

  constructor({ workers }: Site) {
    // A round must not take the worker that is kept warm for the next deal.
    this.#workers = workers.another();
    addEventListener('online', () => this.soon());
  }

  soon(): void {
    this.#retryMs = RETRY_MS.first;
    this.#after(500);
  }

  #after(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => void (this.#rounds = this.#rounds.then(() => this.#round())), ms);
  }

  async #round(): Promise<void> {
    if (unsentMaps().length === 0 || !(await isHostReachable())) return;
    let isDone = true;
    for (const mapId of unsentMaps()) {
      // A map that is refused says why when it is opened, and is tried again at the next visit.
      if (!open.has(mapId)) isDone = (await this.#send(mapId).catch(isRefusal)) && isDone;
    }
    waiting.value = unsentMaps();
    if (isDone) return;
    this.#after(this.#retryMs);
    this.#retryMs = Math.min(RETRY_MS.longest, 2 * this.#retryMs);
  }

  /** Resolves to false if it is worth trying again. */
  async #send(mapId: string): Promise<boolean> {
    const noteNow = (): unknown => quietly(() => localStorage.getItem(UNSENT + mapId));
    const [link, note] = [linkOf(mapId), noteNow()];
    if (!link?.syncing) {
      noteUnsent(mapId, false);
      return true;
    }
    const token = link.key ?? profile.peek()?.token;
    if (!token) return true;
    // Reading a map is slow, so the server is tried first.
    await request('GET', `maps/${link.id}/access`, undefined, token);
    const pending = pendingEdits(mapId);
    const held = await this.#workers.run((jobs) =>
      jobs.maps.send(mapId, pending, link, { base: document.baseURI, token }),
    );
    if (typeof held === 'string') return held === 'refused';
    const now = linkOf(mapId);
    if (now?.id === link.id) keepLink(mapId, { ...now, ...held });
    if (noteNow() === note) noteUnsent(mapId, false);
    return true;
  }
}

function isRefusal(error: unknown): boolean {
  return error instanceof ServerFault && !error.passing;
}
