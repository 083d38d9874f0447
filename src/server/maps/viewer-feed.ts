import { setTimeout as pause } from 'node:timers/promises';
import type { MapDown } from '../../protocol/maps.ts';
import type { Socket } from '../base/http/sockets.ts';
import { imagesOf } from './images.ts';
import type { Made } from './jobs.ts';
import type { MapKeeper } from './keeper.ts';
import type { Rights } from './rights.ts';
import { bufferOf } from './rows.ts';
import type { Views } from './views.ts';

/** A worker reads the whole map each time, so it then rests for as long as that took, within these. */
const REST_MS = { least: 30, most: 1000 };

/** `origin` names the state of the map that it holds. It has been told nothing yet while `isNew`. */
type Viewer = { origin: string; isNew: boolean; image?: string | undefined };

/**
 * Keeps one map's viewers on this process up to date. They never get an edit, which names its author and what it
 * replaced: they get the difference between what was shown and what now is. That follows from the stored map alone,
 * so any process can take over from any other.
 */
export class ViewerFeed {
  readonly #keeper: MapKeeper;
  readonly #views: Views;
  readonly #map: Rights['map'];
  readonly #viewers = new Map<Socket, Viewer>();
  #shown: Made | undefined;
  #isDue = false;
  #isRunning = false;

  constructor(keeper: MapKeeper, views: Views, map: Rights['map']) {
    this.#keeper = keeper;
    this.#views = views;
    this.#map = map;
  }

  add(socket: Socket, origin: string): void {
    this.#viewers.set(socket, { origin, isNew: true });
    this.refresh();
  }

  remove(socket: Socket): void {
    this.#viewers.delete(socket);
  }

  /** The map may have changed. */
  refresh(): void {
    this.#isDue = true;
    if (!this.#isRunning) void this.#run();
  }

  async #run(): Promise<void> {
    this.#isRunning = true;
    while (this.#isDue && this.#viewers.size > 0) {
      this.#isDue = false;
      const began = performance.now();
      await this.#tellAll().catch((error: unknown) => {
        for (const socket of this.#viewers.keys()) socket.fail(error);
      });
      const took = performance.now() - began;
      await pause(Math.min(Math.max(took, REST_MS.least), REST_MS.most), undefined, { ref: false });
    }
    this.#isRunning = false;
  }

  async #tellAll(): Promise<void> {
    // One who comes meanwhile may hold a later state than this, and waits for the next.
    const viewers = [...this.#viewers];
    const before = this.#shown;
    const now = await this.#views.shownRecords(this.#map);
    const changes =
      before && before.tag !== now.tag
        ? await this.#keeper.work(this.#map.playerId, 'shownChanges', before.body, now.body)
        : undefined;
    const stored = now.guide ? await imagesOf(this.#keeper.store.read, this.#map.id) : [];
    const image = stored.find((hash) => hash === now.guide);
    this.#shown = now;

    const message = (parts: { all?: string; changes?: string }): string =>
      JSON.stringify({ type: 'shown', origin: now.tag, image, ...parts } satisfies MapDown);
    let [whole, step]: (string | undefined)[] = [];
    for (const [socket, viewer] of viewers) {
      if (viewer.origin === now.tag) {
        // An edit to what is hidden leaves no trace.
        if (viewer.isNew || viewer.image !== image) socket.send(message({}));
      } else if (changes && viewer.origin === before?.tag)
        socket.send((step ??= message({ changes: bufferOf(changes).toString('base64') })));
      else socket.send((whole ??= message({ all: bufferOf(now.body).toString('base64') })));
      Object.assign(viewer, { origin: now.tag, isNew: false, image });
    }
  }
}
