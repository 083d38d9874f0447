import { signal } from '@preact/signals';
import { digest } from '../../../core/digest.ts';
import type { Json } from '../../../core/json.ts';
import { t } from '../../../core/language.ts';
import { newId } from '../random.ts';
import { causeOf, committed } from './database.ts';
import {
  headOf,
  LEVEL_STORES,
  type LevelDatabase,
  type LevelHead,
  type LevelTransaction,
  mergeLevel,
  openLevelDatabase,
  writeEdit,
} from './level-database.ts';
import {
  clearOldLevels,
  moveOldLevel,
  type OldLevel,
  oldLevels,
  type PendingEdit,
  keepPendingEdit,
  pendingEdits,
  dropPendingEdit,
} from './pending-levels.ts';
import type { StoredLevel } from './stored-level.ts';

/**
 * The player's levels and drafts. Once a game's are loaded, they are read and edited at once, and the database follows.
 * What it refuses is held in memory, so that it can still be played and exported, and is tried again.
 */
export class LevelStore {
  /** What to tell the player while levels are not being saved. */
  readonly trouble = signal<string>();
  /** Grows whenever any tab changes what is stored. */
  readonly revision = signal(0);
  readonly #tab = newId();
  readonly #tabs = new BroadcastChannel('pastimery.levels');
  readonly #loadedGames = new Set<string>();
  /** What the database has of those games, by id. */
  readonly #known = new Map<string, StoredLevel>();
  /** What the database does not have yet, the earliest first. */
  #edits = pendingEdits();
  /** What release 0.1.0 left, while the database will not take it. */
  #unmoved: OldLevel[] = [];
  #database: Promise<LevelDatabase> | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor() {
    this.#tabs.addEventListener(
      'message',
      ({ data }: MessageEvent<string[]>) => void this.#inTurn(() => this.#reread(data)),
    );
    void this.flush();
  }

  /** Reads one game's levels for `list` and `get`, which from then on follow every tab. Never rejects. */
  async load(game: string): Promise<void> {
    this.#loadedGames.add(game);
    await this.flush();
    await this.#inTurn(async () => {
      const levels = await this.#read((database) => database.getAllFromIndex('levels', 'game', game));
      if (!levels) return;
      for (const stored of this.#known.values()) if (stored.game === game) this.#known.delete(stored.id);
      for (const stored of levels) this.#known.set(stored.id, stored);
    });
  }

  /** Of a game that has been loaded. The latest first. */
  list(game: string): StoredLevel[] {
    return this.#withUnsaved(this.#known.values()).filter((stored) => stored.game === game);
  }

  /** Of a game that has been loaded. */
  get(id: string): StoredLevel | undefined {
    const edit = this.#edits.findLast((one) => one.id === id);
    if (edit) return edit.stored ?? undefined;
    return this.#unmoved.find((old) => old.id === id)?.stored ?? this.#known.get(id);
  }

  /** Of every game, for an export. The latest first. */
  async all(): Promise<StoredLevel[]> {
    await this.flush();
    return this.#inTurn(async () =>
      this.#withUnsaved((await this.#read((database) => database.getAll('levels'))) ?? this.#known.values()),
    );
  }

  /** Of every game, without reading the levels themselves. */
  async heads(): Promise<LevelHead[]> {
    return (await this.savedHeads()) ?? (await this.all()).map(headOf);
  }

  /** The same, but undefined unless the database has them all. */
  async savedHeads(): Promise<LevelHead[] | undefined> {
    return (await this.flush()) ? this.#read((database) => database.getAll('heads')) : undefined;
  }

  /** One level of any game, as the database has it. */
  read(id: string): Promise<StoredLevel | undefined> {
    return this.#read((database) => database.get('levels', id));
  }

  /** If the player had saved this very level, and has replaced or deleted it on any device: the id that it had. */
  async formerId(level: Json): Promise<string | undefined> {
    await this.flush();
    return this.#read((database) => database.get('retired', digest(level)));
  }

  /** For a level that the player has fetched again from elsewhere, and so wants as it is. Never rejects. */
  async forgetFormerId(level: Json): Promise<void> {
    await this.#inTurn(() => this.#read((database) => database.delete('retired', digest(level))));
  }

  /** To change a level, its game must have been loaded. Takes effect at once, and resolves to whether it was saved. */
  put(stored: StoredLevel): Promise<boolean> {
    return this.#edit(stored.id, stored);
  }

  remove(id: string): Promise<boolean> {
    return this.#edit(id, null);
  }

  /** Adds all of the levels or, if it rejects, none. It overwrites none, and resolves to those that were new. */
  async merge(incoming: readonly StoredLevel[]): Promise<StoredLevel[]> {
    const added: StoredLevel[] = [];
    if (incoming.length === 0) return added;
    await this.change(async (transaction) => {
      for (const stored of incoming) {
        const copy = await mergeLevel(transaction, stored);
        if (copy) added.push(copy);
      }
      return added.map(({ id }) => id);
    });
    return added;
  }

  /** Runs `work` as a whole or not at all, after this tab's own edits. It resolves to the ids that it changed. */
  change(work: (transaction: LevelTransaction) => Promise<string[]>): Promise<void> {
    return this.#inTurn(async () => {
      try {
        await this.#saveWaiting();
        await this.#reread(await this.#write(work));
      } catch (error) {
        throw new Error(causeOf(error), { cause: error });
      }
    });
  }

  /** Resolves to whether the database now has everything. If not, `trouble` says why. */
  flush(): Promise<boolean> {
    return this.#inTurn(async () => {
      try {
        await this.#saveWaiting();
        this.trouble.value = undefined;
        return true;
      } catch (error) {
        this.#unmoved = oldLevels();
        this.#warn(error);
        return false;
      }
    });
  }

  #edit(id: string, stored: StoredLevel | null): Promise<boolean> {
    const [seen, waiting] = [this.get(id), this.#edits.filter((edit) => edit.id === id)];
    const follows = [...new Set([...waiting.flatMap((edit) => edit.follows), digest(seen ?? null)])];
    const edit = keepPendingEdit(this.#tab, { id, stored, follows });
    this.#edits = [...this.#edits.filter(({ key }) => key !== edit.key), edit];
    this.revision.value++;
    return this.flush();
  }

  async #saveWaiting(): Promise<void> {
    // A tab of the old release may write at any time.
    const old = oldLevels();
    const isAlone = ({ id }: PendingEdit): boolean =>
      [...old, ...this.#edits].filter((other) => other.id === id).length === 1;
    // Deletions go first and by themselves, since they may make the room that the rest need.
    const deletions = this.#edits.filter((edit) => !edit.stored && isAlone(edit));
    await this.#save([], deletions).catch(() => this.#save([], deletions, true));
    await this.#save(old, this.#edits);
    clearOldLevels(old).catch(() => undefined);
  }

  async #save(old: readonly OldLevel[], edits: readonly PendingEdit[], isFull = false): Promise<void> {
    if (old.length + edits.length === 0) return;
    const changed = await this.#write(async (transaction) => {
      const ids: string[] = [];
      for (const level of old) ids.push(...(await moveOldLevel(transaction, level)));
      for (const edit of edits) ids.push(...(await writeEdit(transaction, edit, isFull)));
      return ids;
    });
    for (const edit of edits) if (this.#edits.includes(edit)) dropPendingEdit(edit);
    await this.#reread([...changed, ...edits.map(({ id }) => id)], () => {
      this.#edits = this.#edits.filter((edit) => !edits.includes(edit));
      if (old.length > 0) this.#unmoved = [];
    });
  }

  async #write(work: (transaction: LevelTransaction) => Promise<string[]>): Promise<string[]> {
    // The copies in localStorage go next, so it must be on the disk.
    const transaction = (await this.#open()).transaction(LEVEL_STORES, 'readwrite', { durability: 'strict' });
    const changed = await committed(transaction, work);
    if (changed.length > 0) this.#tabs.postMessage(changed);
    return changed;
  }

  /** `alongside` runs in the same instant as the levels change. */
  async #reread(ids: readonly string[], alongside?: () => void): Promise<void> {
    const levels = await this.#read((database) => {
      const { store } = database.transaction('levels');
      return Promise.all(this.#loadedGames.size > 0 ? ids.map((id) => store.get(id)) : []);
    });
    for (const [index, stored] of levels?.entries() ?? []) {
      if (stored && this.#loadedGames.has(stored.game)) this.#known.set(stored.id, stored);
      else this.#known.delete(ids[index]!);
    }
    alongside?.();
    if (ids.length > 0) this.revision.value++;
  }

  #withUnsaved(saved: Iterable<StoredLevel>): StoredLevel[] {
    const levels = new Map<string, StoredLevel | null>([...saved].map((stored) => [stored.id, stored]));
    for (const { id, stored } of [...this.#unmoved, ...this.#edits])
      if (stored !== undefined) levels.set(id, stored);
    return [...levels.values()].filter((stored) => stored !== null).toSorted((a, b) => b.savedAt - a.savedAt);
  }

  /** One after another, so that an earlier reading never replaces a later one. */
  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  /** After any failure the next call tries afresh: space may have been freed. */
  #open(): Promise<LevelDatabase> {
    const forget = (): void => (this.#database = undefined);
    this.#database ??= openLevelDatabase(forget).catch((error: unknown) => {
      forget();
      throw error;
    });
    return this.#database;
  }

  async #read<T>(read: (database: LevelDatabase) => Promise<T>): Promise<T | undefined> {
    try {
      return await read(await this.#open());
    } catch (error) {
      this.#warn(error);
      return undefined;
    }
  }

  #warn(error: unknown): void {
    this.trouble.value = t('Your levels are not being saved: {error}. Export to keep them.', {
      error: causeOf(error),
    });
  }
}
