import { signal } from '@preact/signals';
import * as Y from 'yjs';
import { updateSince } from '../../../maps/copies/updates.ts';
import { type Clocks, covers } from '../../../maps/document/clocks.ts';
import type { HexMap } from '../../../maps/document/hex-map.ts';
import { writeHexmap } from '../../../maps/document/hexmap-file.ts';
import { quietly } from '../../base/storage/local-storage.ts';
import { factsOf } from './card.ts';
import { applyEdits, ELSEWHERE } from './edits.ts';
import { dropPending, newPendingKey, keepPending, pendingOf } from './pending-edits.ts';
import { addEdits, addMap, type Edit, hasMap, watchMaps } from './store.ts';

/** A stroke makes an update for every move of the pointer. They are written together. */
const GATHER_MS = 150;

/** Edits, or the clocks of a tab that has just opened the map. */
type Message = Edit[] | { readonly has: Clocks };

/** More would slow the next opening. */
const LONGEST_LOG = 200;

export type Opened = {
  readonly id: string;
  readonly map: HexMap;
  readonly state: 'untouched' | 'kept' | 'failed';
  /** What an `untouched` map was read from. */
  readonly file?: Uint8Array;
  readonly logged: number;
  readonly fold: () => void;
};

/** Saves every edit of one open map, and shares it with the other tabs that have that map open. */
export class Autosave {
  readonly id: string;
  /** A map that is `untouched`, or was `deleted` in another tab, is in no list, and gets there with its next edit. */
  readonly state = signal<'untouched' | 'deleted' | 'saving' | 'kept' | 'failed'>('kept');
  readonly #map: HexMap;
  readonly #pendingKey: string;
  /** Pending edits that this tab has taken over, to be dropped once their edits are stored. */
  #takenOver: string[] = [];
  #unsaved: Edit[] = [];
  /** The map before those edits, until it is first stored. Writing it out afresh would stall the first stroke. */
  #file: Uint8Array | undefined;
  #writing: Promise<void> | undefined;
  /** Writes to the log since it was last folded. */
  #logged: number;
  readonly #fold: () => void;

  constructor({ id, map, state, file, logged, fold }: Opened) {
    this.#file = file;
    this.#logged = logged;
    this.#fold = fold;
    this.id = id;
    this.#map = map;
    this.state.value = state;
    this.#pendingKey = newPendingKey(id);
  }

  /** Until the function that it returns is called. */
  follow(): () => void {
    const map = this.#map;
    const ended = new AbortController();
    const tabs = new BroadcastChannel(`pastimery.map.${this.id}`);
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a channel has none.
    const tell = (message: Message): void => tabs.postMessage(message);
    let hearing = false;
    tabs.addEventListener('message', ({ data }: MessageEvent<Message>) => {
      if (Array.isArray(data)) {
        hearing = true;
        applyEdits(map, data, ELSEWHERE);
        hearing = false;
        return;
      }
      const missed = editsSince(map, data.has);
      if (missed.length > 0) tell(missed);
    });
    // An edit that was not stored yet when this tab read the map would hold up all that follow it.
    tell({ has: map.clocks });

    const keep = (edits: Edit[]): void => {
      tell(edits);
      this.#unsaved.push(...edits);
      this.#writing ??= this.#write();
    };
    const stopImages = map.observeImages((image) => hearing || keep([{ image }]));
    let guide = map.meta.guide?.image;
    const take = (update: Uint8Array, origin: unknown): void => {
      // The image goes with a guide that undo brings back too, since a fold may have dropped it.
      const isAnother = guide !== map.meta.guide?.image;
      guide = map.meta.guide?.image;
      if (origin !== ELSEWHERE) keep([...(isAnother ? guideOf(map) : []), { update }]);
    };
    map.doc.on('update', take);
    addEventListener('pagehide', () => this.#keepPending(), { signal: ended.signal });
    addEventListener('visibilitychange', () => this.#keepPending(), { signal: ended.signal });
    addEventListener('beforeunload', (event) => this.state.peek() === 'failed' && event.preventDefault(), {
      signal: ended.signal,
    });
    const stopWatching = watchMaps(() => void this.#checkStored().catch(() => undefined));
    this.#takeOverPending();
    this.#foldIfLong();
    return () => {
      stopWatching();
      ended.abort();
      map.doc.off('update', take);
      stopImages();
      tabs.close();
      this.#keepPending();
    };
  }

  /** Puts the map in the list, if it is not there. */
  adopt(): void {
    if (!this.#isUnlisted) return;
    this.#unsaved.push({ update: joined([]) });
    this.#writing ??= this.#write();
  }

  /** Resolves once all that has been done so far is stored, or cannot be. */
  async stored(): Promise<void> {
    await this.#writing;
  }

  get #isUnlisted(): boolean {
    return ['untouched', 'deleted'].includes(this.state.peek());
  }

  async #checkStored(): Promise<void> {
    const isAtRest = (): boolean => ['kept', 'deleted'].includes(this.state.peek());
    if (!isAtRest()) return;
    const isStored = await hasMap(this.id);
    if (isAtRest()) this.state.value = isStored ? 'kept' : 'deleted';
  }

  async #write(): Promise<void> {
    const isNew = this.#isUnlisted;
    if (this.state.peek() !== 'failed') this.state.value = 'saving';
    try {
      for (let first = true; this.#unsaved.length > 0; first = false) {
        // A new copy is written at once, since pending edits are of no use without it.
        if (!(isNew && first)) await new Promise((resolve) => setTimeout(resolve, GATHER_MS));
        const count = this.#unsaved.length;
        await this.#store(this.#unsaved.slice());
        this.#unsaved.splice(0, count);
        this.#logged++;
        this.#foldIfLong();
      }
      for (const key of this.#takenOver.splice(0)) dropPending(key);
      this.state.value = 'kept';
    } catch {
      // The edits are kept, and the next one tries again.
      this.state.value = 'failed';
    }
    this.#writing = undefined;
  }

  #foldIfLong(): void {
    if (this.#logged <= LONGEST_LOG) return;
    this.#logged = 0;
    this.#fold();
  }

  /** A map that is not in the list, because it is new or another tab has deleted it, is stored whole. */
  async #store(edits: readonly Edit[]): Promise<void> {
    const batch = [...edits.filter((edit) => 'image' in edit), { update: joined(edits) }];
    if (await addEdits(this.id, batch, factsOf(this.#map))) return;
    const card = { ...factsOf(this.#map), preview: new Uint8Array() };
    const whole = this.#file ? { file: this.#file, edits: batch } : { file: writeHexmap(this.#map) };
    await addMap(this.id, { card, ...whole }, true);
    this.#file = undefined;
  }

  #keepPending(): void {
    if (this.#unsaved.length === 0) return;
    keepPending(this.#pendingKey, joined(this.#unsaved));
    this.#takenOver.push(this.#pendingKey);
  }

  #takeOverPending(): void {
    for (const { key, update } of pendingOf(this.id)) {
      if (update) quietly(() => applyEdits(this.#map, [{ update }]));
      if (this.#writing) this.#takenOver.push(key);
      else dropPending(key);
    }
  }
}

function guideOf({ guideImage: image }: HexMap): Edit[] {
  return image ? [{ image }] : [];
}

function editsSince(map: HexMap, theirs: Clocks): Edit[] {
  return covers(theirs, map.clocks) ? [] : [...guideOf(map), { update: updateSince(map, theirs) }];
}

function joined(edits: readonly Edit[]): Uint8Array {
  return Y.mergeUpdates(edits.flatMap((edit) => ('update' in edit ? [edit.update] : [])));
}
