import { newId } from '../../base/random.ts';
import type { PlayStore } from '../../base/storage/play-store.ts';
import type { Save } from '../../base/storage/save.ts';
import type { SavedPlay } from '../../base/storage/saved-play.ts';
import { keepPendingSave } from '../../base/storage/pending-saves.ts';

/** Unless a log only grows, each save writes all of it, so a long one is saved less often: once a second at 10,000 moves. */
const MS_PER_MOVE = 0.1;
/** About a frame, so that a move is painted before it is saved. */
const SHORTEST_WAIT_MS = 20;

/** Keeps one play saved as it changes. */
export class Autosave {
  readonly #store: PlayStore | undefined;
  readonly #snapshot: () => SavedPlay;
  readonly #branched: (id: string) => void;
  readonly #onlyGrows: boolean;
  /** The stamp known to be stored, then those sent since, then that of the moves as they are now. */
  #stamps: string[];
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `stamp` is that of the stored play, if there is one yet. With no store, nothing is kept. */
  constructor(
    store: PlayStore | undefined,
    stamp: string | undefined,
    snapshot: () => SavedPlay,
    branched: (id: string) => void,
    onlyGrows: boolean,
  ) {
    this.#store = store;
    this.#stamps = stamp === undefined ? [] : [stamp];
    this.#snapshot = snapshot;
    this.#branched = branched;
    this.#onlyGrows = onlyGrows;
  }

  /** Whether there is anything to save. A play with no move yet is not kept. */
  get begun(): boolean {
    return this.#stamps.length > 0;
  }

  knows(stamp: string): boolean {
    return this.#stamps.includes(stamp);
  }

  changed(moves: number): void {
    // Changes that go out in one save share a stamp.
    if (this.#timer !== undefined) return;
    this.#stamps.push(newId());
    this.#timer = setTimeout(
      () => void this.save(),
      SHORTEST_WAIT_MS + (this.#onlyGrows ? 0 : moves * MS_PER_MOVE),
    );
  }

  /** Saves now. With `closing`, it also leaves a copy that outlives a page that ends before the write does. */
  async save(closing = false): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const stamp = this.#stamps.at(-1);
    if (stamp === undefined || !this.#store) return;
    const save: Save = {
      play: this.#snapshot(),
      stamp,
      follows: [...this.#stamps],
      hasOnlyGrown: this.#onlyGrows,
    };
    // WebKit freezes a page that has been left, and a write that it had begun would lock every other page out of the
    // database. A timer runs only if the page lives on.
    if (closing && keepPendingSave(save)) await new Promise((lives) => setTimeout(lives));

    const saved = await this.#store.save(save);
    if (saved === 'saved' || saved === 'branched') {
      this.#stamps = this.#stamps.slice(Math.max(0, this.#stamps.indexOf(stamp)));
    }
    if (saved === 'branched') this.#branched(stamp);
  }
}
