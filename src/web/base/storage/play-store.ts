import { signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../../core/language.ts';
import type { Cleanup } from '../../../ui/contract.ts';
import { newId } from '../random.ts';
import { causeOf, change, type Database, openDatabase, readPlay, type Stamped, STORES } from './database.ts';
import { mergePlay } from './merge.ts';
import { type Save, type Saved, writeSave } from './save.ts';
import type { SavedPlay, Summary } from './saved-play.ts';
import { pendingSaves, dropPendingSave } from './pending-saves.ts';
import { isIn, latestFirst, readList } from './packs.ts';

/** Another tab has stored this play under this stamp. */
type News = { readonly id: string; readonly stamp: string };
/** Fetches the test for those of some plays that are not to be shown. */
type Hidden = (summaries: readonly Summary[]) => Promise<(summary: Summary) => boolean>;

/** After the page that has asked for a list is up. */
const PACKING_MS = 500;

/** Every play on this device. When the database fails, plays are held in memory, so that they can still be exported. */
export class PlayStore {
  /** What to tell the player while plays are not being saved. */
  readonly trouble = signal<string>();
  /** Grows whenever any tab changes what is stored. */
  readonly revision = signal(0);
  readonly #unsaved = new Map<string, Save>();
  readonly #tabs = new BroadcastChannel('pastimery.plays');
  readonly #recovered: Promise<unknown>;
  #database: Promise<Database> | undefined;
  #hidden: Hidden | undefined;
  readonly #packing = new Set<string>();

  constructor() {
    this.#tabs.addEventListener('message', () => this.revision.value++);
    this.#recovered = Promise.all(pendingSaves().map((save) => this.save(save)));
  }

  /** The latest first, without those of others who share this device. `game` may be `CURRENT`. With none, it is slow. */
  async list(game?: string): Promise<Summary[]> {
    const all = await this.listEveryones(game);
    const isHidden = all.length > 0 && (await this.#hidden?.(all));
    return isHidden ? all.filter((summary) => !isHidden(summary)) : all;
  }

  async get(id: string): Promise<Stamped | undefined> {
    const found = await this.getAnyones(id);
    return found && (await this.#hidden?.([found.play.summary]))?.(found.play.summary) ? undefined : found;
  }

  /** Says which plays `list` and `get` leave out, from now on. */
  hide(hidden: Hidden): void {
    this.#hidden = hidden;
    this.revision.value++;
  }

  async listEveryones(game?: string): Promise<Summary[]> {
    const stored = await this.#read(async (database) => {
      if (game === undefined) return (await database.getAll('summaries')).map(({ summary }) => summary);
      const { summaries, isSlow } = await readList(database.transaction(STORES), game);
      if (isSlow) this.#packSoon(game);
      return summaries;
    });
    const unsaved = [...this.#unsaved.values()].map(({ play }) => play.summary);
    return [
      ...unsaved.filter((summary) => game === undefined || isIn(game, summary)),
      ...(stored ?? []).filter(({ id }) => !this.#unsaved.has(id)),
    ].toSorted(latestFirst);
  }

  async hasAny(): Promise<boolean> {
    const first = await this.#read((database) => database.getAllKeys('summaries', null, 1));
    return this.#unsaved.size > 0 || Boolean(first?.length);
  }

  async getAnyones(id: string): Promise<Stamped | undefined> {
    const stored = await this.#read((database) => readPlay(database.transaction(STORES), id));
    return this.#unsaved.get(id) ?? stored;
  }

  /** Never rejects: a play that could not be stored stays in memory, and `trouble` says why. */
  async save(save: Save): Promise<Saved | 'unsaved'> {
    const { id } = save.play.summary;
    // A play that was opened from memory still follows whatever the database held before.
    const follows = [...new Set([...(this.#unsaved.get(id)?.follows ?? []), ...save.follows])];
    try {
      const saved = await change(await this.#open(), (transaction) =>
        writeSave(transaction, { ...save, follows }),
      );
      dropPendingSave({ ...save, follows });
      this.#unsaved.delete(id);
      if (this.#unsaved.size === 0) this.trouble.value = undefined;
      if (saved === 'saved') this.#tabs.postMessage({ id, stamp: save.stamp } satisfies News);
      return saved;
    } catch (error) {
      this.#unsaved.set(id, { ...save, follows: [...follows, save.stamp] });
      this.trouble.value = troubleOf(error);
      return 'unsaved';
    } finally {
      this.revision.value++;
    }
  }

  async setGivenUp(id: string, givenUp: boolean): Promise<void> {
    const found = await this.get(id);
    if (!found || found.play.summary.finished) return;
    const play = { ...found.play, summary: { ...found.play.summary, givenUp } };
    await this.save({ play, stamp: newId(), follows: [found.stamp] });
  }

  /** Adds all of the plays or, if it rejects, none. Resolves to how many brought something new. */
  async merge(plays: readonly SavedPlay[]): Promise<number> {
    let added = 0;
    try {
      await change(await this.#open(), async (transaction) => {
        for (const play of plays) if (await mergePlay(transaction, play)) added++;
      });
    } catch (error) {
      throw new Error(causeOf(error), { cause: error });
    }
    this.revision.value++;
    return added;
  }

  onOtherTab(listener: (news: News) => void): Cleanup {
    const hear = ({ data }: MessageEvent<News>): void => listener(data);
    this.#tabs.addEventListener('message', hear);
    return () => this.#tabs.removeEventListener('message', hear);
  }

  /** If it fails, lists are only slower. */
  #packSoon(list: string): void {
    if (this.#packing.has(list)) return;
    this.#packing.add(list);
    const pack = async (): Promise<void> => (await import('./packing.ts')).repack(await this.#open(), list);
    setTimeout(
      () =>
        void pack().then(
          () => this.#packing.delete(list),
          () => {},
        ),
      PACKING_MS,
    );
  }

  /** After any failure the next call tries afresh: space may have been freed. */
  #open(): Promise<Database> {
    const forget = (): void => (this.#database = undefined);
    this.#database ??= openDatabase(forget).catch((error: unknown) => {
      forget();
      throw error;
    });
    return this.#database;
  }

  async #read<T>(read: (database: Database) => Promise<T>): Promise<T | undefined> {
    await this.#recovered;
    try {
      return await read(await this.#open());
    } catch (error) {
      this.trouble.value = troubleOf(error);
      return undefined;
    }
  }
}

function troubleOf(error: unknown): string {
  return t('Your games are not being saved: {error}. Export to keep them.', { error: causeOf(error) });
}

/** A game's stored plays or the `CURRENT` ones, the latest first, kept up to date. Undefined until they have been read. */
export function usePlays(store: PlayStore, game: string): Summary[] | undefined {
  const [plays, setPlays] = useState<Summary[]>();
  const revision = store.revision.value;
  useLayoutEffect(() => void store.list(game).then(setPlays), [store, game, revision]);
  return plays;
}
