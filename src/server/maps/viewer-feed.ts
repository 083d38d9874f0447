import { setTimeout as pause } from 'node:timers/promises';
import type { MapDown } from '../../protocol/maps.ts';
import type { Socket } from '../base/http/sockets.ts';
import type { Workers } from '../base/work/workers.ts';
import type { Outlook, Step } from './following.ts';
import { measureMap, rowsAfter, rowsBeyond } from './history.ts';
import { imagesOf } from './images.ts';
import type { Listed } from './jobs.ts';
import type { MapKeeper } from './keeper.ts';
import type { Rights } from './rights.ts';
import { bufferOf } from './rows.ts';
import type { Views } from './views.ts';

/** After each step it rests for as long as that took, within these. */
const REST_MS = { least: 30, most: 1000 };

/** `origin` names the state of the map that it holds. It has been told nothing yet while `isNew`. */
type Viewer = { origin: string; isNew: boolean; image?: string | undefined };

/**
 * Keeps one map's viewers on this process up to date. They never get an edit, which names its author and what it
 * replaced: they get the difference between what was shown and what now is. That follows from the stored map alone,
 * so any process can take over from any other.
 */
export class ViewerFeed {
  /** Undefined while no viewer is watching. */
  outlook: Outlook | undefined;
  /** Called after each step. */
  onStep = (): void => {};
  readonly #keeper: MapKeeper;
  readonly #views: Views;
  readonly #following: Pick<Workers, 'run'>;
  readonly #map: Rights['map'];
  readonly #viewers = new Map<Socket, Viewer>();
  /** That of the last step. */
  #revision = 0;
  /** The last step's records, once the map has been found too large to follow. */
  #listed: Listed | undefined;
  #isDue = false;
  #isRunning = false;

  constructor(keeper: MapKeeper, views: Views, following: Pick<Workers, 'run'>, map: Rights['map']) {
    this.#keeper = keeper;
    this.#views = views;
    this.#following = following;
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
    if (this.#viewers.size === 0) this.outlook = undefined;
    if (!this.#isRunning) void this.#run();
  }

  /** Call it every few seconds, as a party may rest for minutes between moves. */
  keepReady(): void {
    if (this.#viewers.size === 0 || this.#listed || this.#isRunning) return;
    // If it fails, the next step is only slower.
    this.#following.run(this.#map.playerId, 'keepFollowing', this.#map.id).catch(() => undefined);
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
    if (this.#isDue) this.outlook = undefined;
    this.#isRunning = false;
  }

  async #tellAll(): Promise<void> {
    // One who comes meanwhile may hold a later state than this, and waits for the next.
    const viewers = [...this.#viewers];
    const origins = viewers.map(([, { origin }]) => origin);
    const { from, changes, all, ...now } =
      (!this.#listed && (await this.#follow(origins))) || (await this.#compare());
    const stored = now.guide ? await imagesOf(this.#keeper.store.read, this.#map.id) : [];
    const image = stored.find((hash) => hash === now.guide);

    const message = (parts: { all?: string; changes?: string }): string =>
      JSON.stringify({ type: 'shown', origin: now.origin, image, ...parts } satisfies MapDown);
    let [whole, step]: (string | undefined)[] = [];
    for (const [socket, viewer] of viewers) {
      if (viewer.origin === now.origin) {
        // An edit to what is hidden leaves no trace.
        if (viewer.isNew || viewer.image !== image) socket.send(message({}));
      } else if (changes && viewer.origin === from)
        socket.send((step ??= message({ changes: bufferOf(changes).toString('base64') })));
      else socket.send((whole ??= message({ all: bufferOf(all!).toString('base64') })));
      Object.assign(viewer, { origin: now.origin, isNew: false, image });
    }
    this.outlook = now;
    this.onStep();
  }

  /** Undefined if the worker that follows maps has no room for this one. */
  async #follow(origins: readonly string[]): Promise<Step | undefined> {
    const [{ id, playerId }, { read }, since] = [this.#map, this.#keeper.store, this.#revision];
    const bytes = await measureMap(read, id);
    for (let whole = since === 0; ; whole = true) {
      const rows = await (whole ? rowsBeyond(read, id) : rowsAfter(read, id, since));
      const step = await this.#following.run(playerId, 'followMap', {
        id,
        bytes,
        since,
        rows,
        whole,
        origins,
      });
      if (step === 'lost') continue;
      this.#revision = rows.at(-1)?.revision ?? since;
      return step === 'full' ? undefined : step;
    }
  }

  /** The same step, by reading the whole map afresh. */
  async #compare(): Promise<Step> {
    const [before, now] = [this.#listed, await this.#views.shownRecords(this.#map)];
    const changes =
      before && before.origin !== now.origin
        ? await this.#keeper.work(this.#map.playerId, 'shownChanges', before.body, now.body)
        : undefined;
    this.#listed = now;
    const { body, ...outlook } = now;
    return { ...outlook, from: before?.origin, changes, all: body };
  }
}
